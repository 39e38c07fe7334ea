"""Reaching the database, and bringing it up to today's format."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from narrator.errors import NarratorError
from narrator.store.chore import Chore

SCRUB_SECONDS = 2
"""How long a caller waits for a scrub."""

NEWER = "The games in {} were saved by a newer Narrator. Upgrade to open them; they are untouched."
IF_DAMAGED = (
    "`narrator saves` and `narrator export` still give what can be read. To play on, run "
    "`narrator restore FILE --force` on a backup, or on what `narrator backup FILE --salvage` writes."
)
IF_FULL = "Make room on the disk, and try again."

_MIGRATING = threading.Lock()  # Alembic keeps its context in globals.

Sighting = tuple[str, str]
"""A table, and a person who is looking at it."""


class Unreachable(NarratorError):
    """The database cannot be read or written just now."""


class Damaged(NarratorError):
    """One game cannot be read as it was saved."""

    def __init__(self, crashed_at: str = "") -> None:
        where = f": they crash at {crashed_at}" * bool(crashed_at)
        super().__init__(f"This saved game is damaged, or does not fit its rules any more{where}. {IF_DAMAGED}")


class Database(ABC):
    """Whatever a thread reads or writes while it has a transaction open is part of that transaction."""

    def __init__(self, engine: Engine, name: str, scrubbing: Chore) -> None:
        self.engine, self._name, self._scrubbing = engine, name, scrubbing
        self._open = threading.local()
        self._closed = threading.Event()

    def migrate(self, revision: str = "head") -> None:
        try:
            with self._write() as connection:
                self._lock_schema(connection)
                upgrade(connection, revision)
        except CommandError as error:
            raise NarratorError(NEWER.format(self._name)) from error
        except SQLAlchemyError as error:
            raise self._failure(f"The saved games in {self._name} cannot be opened: {_cause(error)}.", error) from error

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
            doing = "written" if writing else "read"
            what = f"The saved games cannot be {doing} just now ({_cause(error)}), so nothing was changed."
            raise self._failure(what, error) from error

    def scrub(self) -> bool:
        return self._scrubbing.do(SCRUB_SECONDS)

    def close(self) -> None:
        self._closed.set()
        self._scrubbing.stop()
        self.engine.dispose()

    @abstractmethod
    def announce(self, sighting: Sighting | None = None) -> None:
        """Tell the other processes of a change, or of a sighting."""

    @abstractmethod
    def await_news(self) -> list[Sighting]:
        """Return when another process may have changed a table. One thread alone calls this."""

    def _failure(self, what: str, error: SQLAlchemyError) -> Unreachable:
        advice = self._advice(error.orig) if isinstance(error, DBAPIError) and error.orig else ""
        return Unreachable(f"{what} {advice}".strip())

    @abstractmethod
    def _advice(self, error: BaseException) -> str:
        """What can be done about an error of the driver's, if that is known."""

    @abstractmethod
    def _write(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one moment, and neither waits for a writer nor holds one up."""

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None:
        """Two processes may start at once."""


def upgrade(connection: Connection, revision: str) -> None:
    with _MIGRATING:
        command.upgrade(_migrations(connection), revision)


def revisions() -> list[str]:
    """The latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_migrations()).walk_revisions()]


def _migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "narrator.store:migrations")
    return config


def _cause(error: SQLAlchemyError) -> str:
    """The driver's first line. The later ones may quote a row."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0].rstrip(".")
