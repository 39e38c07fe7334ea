"""Saved games in a file of the data folder."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from narrator.store.database import Database, Sighting, Unreachable

BUSY_SECONDS = 30
POLL_SECONDS = 0.25
"""SQLite cannot call out, so this is how long a second process on the folder takes to see a change."""

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # What has been shown outlives a power cut too.
    "foreign_keys = ON",
    "secure_delete = ON",  # What is struck or deleted is overwritten, not merely unlinked.
)


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Unreachable(f"The saved games in {path} cannot be opened: {error.strerror}.") from error
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
        event.listen(engine, "connect", _prepare)
        super().__init__(engine, str(path))
        self._writer = threading.Lock()  # Threads queue here, as SQLite's own wait is a series of sleeps.

    def announce(self, sighting: Sighting | None = None) -> None:
        """The others look for themselves."""

    def await_news(self) -> list[Sighting]:
        self._closed.wait(POLL_SECONDS)
        return []

    @contextmanager
    def _write(self) -> Iterator[Connection]:
        with self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _read(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    def _lock_schema(self, connection: Connection) -> None:
        """A writer has the whole file already."""


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself the driver opens no transaction for a read or a change of schema.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
