"""Reaching the database, and bringing it up to today's format."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from narrator.errors import NarratorError

Sighting = tuple[str, str]
"""A table, and a person who is looking at it."""


class Unreachable(NarratorError):
    """The database cannot be read or written just now."""


class Database(ABC):
    """Whatever a thread reads or writes while it has a transaction open is part of that transaction."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine, self._name = engine, name
        self._open = threading.local()
        self._closed = threading.Event()

    def migrate(self) -> None:
        try:
            with self._write() as connection:
                self._lock_schema(connection)
                command.upgrade(migrations(connection), "head")
        except CommandError as error:
            raise NarratorError(
                f"The games in {self._name} were saved by a newer Narrator. Upgrade to open them; they are untouched."
            ) from error
        except SQLAlchemyError as error:
            raise Unreachable(f"The saved games in {self._name} cannot be opened: {_cause(error)}.") from error

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Connection]:
        try:
            if joined := getattr(self._open, "connection", None):
                yield joined
                return
            with self._write() if writing else self._read() as connection:
                self._open.connection = connection
                try:
                    yield connection
                finally:
                    self._open.connection = None
        except SQLAlchemyError as error:
            raise Unreachable(
                f"The saved games cannot be {'written' if writing else 'read'} just now ({_cause(error)}), "
                "so nothing was changed."
            ) from error

    def close(self) -> None:
        self._closed.set()
        self.engine.dispose()

    @abstractmethod
    def announce(self, sighting: Sighting | None = None) -> None:
        """Tell the other processes of a change, or of a sighting."""

    @abstractmethod
    def await_news(self) -> list[Sighting]:
        """Return when another process may have changed a table. One thread alone calls this."""

    @abstractmethod
    def _write(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one moment, and neither waits for a writer nor holds one up."""

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None:
        """Two processes may start at once."""


def migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "narrator.store:migrations")
    return config


def _cause(error: SQLAlchemyError) -> str:
    """The driver's first line. The later ones may quote a row."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0].rstrip(".")
