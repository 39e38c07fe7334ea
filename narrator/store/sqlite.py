"""Saved games in a file of the data folder."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from narrator.errors import NarratorError
from narrator.store.chore import Chore
from narrator.store.database import IF_DAMAGED, IF_FULL, Damaged, Database, Sighting, Unreachable

FILE = "saves.sqlite"
BUSY_SECONDS = 30
POLL_SECONDS = 0.25
"""SQLite cannot call out, so this is how long a second process on the folder takes to see a change."""
SCRUB_BUSY_SECONDS = 0.5
"""Play waits while a scrub waits for a reader, so it soon gives up and comes back."""

_IF_READ_ONLY = (
    "To play, make the data folder and its files writable, or copy it to where they are and name the copy with "
    "--data-dir. `narrator saves`, `narrator export` and `narrator backup` need only read it."
)
_ADVICE = {
    sqlite3.SQLITE_READONLY: _IF_READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _IF_READ_ONLY,
    sqlite3.SQLITE_FULL: IF_FULL,
    sqlite3.SQLITE_IOERR: "The disk may be full or failing.",
    sqlite3.SQLITE_BUSY: "Another program is writing to the file. Close it, and try again.",
}
_PRAGMAS = (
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
        engine = create_engine(
            url, hide_parameters=True, json_deserializer=_parse, connect_args={"timeout": BUSY_SECONDS}
        )
        event.listen(engine, "connect", _prepare)
        super().__init__(engine, str(path), Chore("scrub", self._rebuild_file, self._empty_log))
        self._path = path
        self._scrub_owed = path.with_name(f"{path.name}-scrub")  # For the next process, should this one not finish.
        self._writer = threading.Lock()  # Threads queue here, as SQLite's own wait is a series of sleeps.

    def migrate(self, revision: str = "head") -> None:
        super().migrate(revision)
        if self._scrub_owed.exists():
            self.scrub()

    def scrub(self) -> bool:
        with suppress(OSError):
            self._scrub_owed.touch()
        return super().scrub()

    def announce(self, sighting: Sighting | None = None) -> None:
        """The others look for themselves."""

    def await_news(self) -> list[Sighting]:
        self._closed.wait(POLL_SECONDS)
        return []

    def _advice(self, error: BaseException) -> str:
        return f"The file is damaged. {IF_DAMAGED}" if is_damage(error) else _ADVICE.get(_code(error), "")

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

    def _rebuild_file(self) -> bool:
        """`secure_delete` misses the copies that a row leaves behind when it moves from one page to another."""
        with suppress(sqlite3.Error), self._alone() as connection:
            connection.execute("VACUUM")
            return True
        return False

    def _empty_log(self) -> bool:
        with suppress(sqlite3.Error, OSError), self._alone() as connection:
            blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not blocked:
                self._scrub_owed.unlink(missing_ok=True)
                return True
        return False

    @contextmanager
    def _alone(self) -> Iterator[sqlite3.Connection]:
        with self._writer, closing(sqlite3.connect(self._path, timeout=SCRUB_BUSY_SECONDS)) as connection:
            _prepare(connection, None)
            yield connection


def as_text(data: bytes) -> str:
    """A damaged byte spoils one letter, where the driver would refuse the whole row and quote it."""
    return data.decode(errors="replace")


def is_damage(error: BaseException) -> bool:
    """The driver fails to decode SQLite's own message if that quotes a garbled schema."""
    return isinstance(error, UnicodeDecodeError) or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_sound(path: Path) -> bool:
    """False only if it is known to be damaged."""
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return not is_damage(error)


def move(path: Path, folder: Path) -> None:
    """With its log, into a new folder. A process that had it open would go on saving there, unnoticed."""
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise NarratorError(f"{path} is damaged, and in use. Stop Narrator, and try again.") from error
    folder.mkdir()
    for each in path.parent.glob(f"{path.name}-*"):
        each.rename(folder / each.name)
    path.rename(folder / path.name)


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _parse(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Damaged from error


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself the driver opens no transaction for a read or a change of schema.
    connection.isolation_level = None
    connection.text_factory = as_text
    _use_write_ahead_log(connection)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Of two that switch a new file at once, SQLite refuses one without waiting, as each has a lock the other needs."""
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
