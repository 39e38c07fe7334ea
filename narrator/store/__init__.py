"""Saved games, in SQLite through SQLAlchemy. The database is the truth; all else is a cache."""

from narrator.store.store import Conflict, Heading, Move, Saved, Store

__all__ = ["Conflict", "Heading", "Move", "Saved", "Store"]
