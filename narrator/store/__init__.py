"""Saved games, in SQLite or PostgreSQL through SQLAlchemy. The database is the truth; all else is a cache."""

from narrator.store.database import Damaged, Unreachable
from narrator.store.store import Conflict, Heading, Move, Saved, Store

__all__ = ["Conflict", "Damaged", "Heading", "Move", "Saved", "Store", "Unreachable"]
