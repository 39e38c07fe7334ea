"""Alembic migrations, run whenever the database is opened."""
