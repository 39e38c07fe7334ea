"""A copy of all that can be read of the saves, taken at one moment and without writing to them."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from narrator.errors import NarratorError
from narrator.store.database import NEWER, Unreachable, revisions
from narrator.store.mending import mend
from narrator.store.rows import game_ids, read_rows, write_rows
from narrator.store.sqlite import FILE, Sqlite, as_text, is_damage
from narrator.store.store import Store

_LAST_ROWID = 2**63 - 1
_IF_UNMARKED = "2"
"""For a file whose format cannot be read: the first with all of today's columns. Later migrations can be run twice."""

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Copy:
    folder: Path
    """A data folder that holds nothing but the games, in today's format."""
    games: list[str]
    torn: bool
    """Some of the file could not be read, so more may be lost than is known."""
    losses: dict[str, list[str]]
    """By the game's id. The gaps have been filled."""

    def damage(self, table_id: str | None = None) -> list[str]:
        """A sentence for each fault, of one game or of all."""
        lost = [
            f"Game {game} has lost {'; '.join(what)}." for game, what in self.losses.items() if table_id in (None, game)
        ]
        return ["A part of the file cannot be read, so passages or whole games may be missing."] * self.torn + lost


@contextmanager
def readable_copy(data_dir: Path, url: str | None = None) -> Iterator[Copy]:
    with TemporaryDirectory(prefix="narrator-copy-") as name:
        folder, torn = Path(name), False
        if url:
            _copy_postgres(data_dir, url, folder)
        elif (data_dir / FILE).exists():
            torn = _copy_sqlite(data_dir / FILE, folder)
        losses = {}
        with closing(Store(folder)) as store, store.database.transaction(writing=True) as db:
            for table_id in (games := game_ids(db)):
                if lost := mend(rows := read_rows(db, table_id)):
                    losses[table_id] = lost
                    write_rows(db, table_id, rows)
        yield Copy(folder, games, torn, losses)


def _copy_postgres(data_dir: Path, url: str, folder: Path) -> None:
    with (
        closing(Store(data_dir, url)) as source,
        closing(Store(folder)) as target,
        source.database.transaction(writing=False) as reading,
        target.database.transaction(writing=True) as writing,
    ):
        for table_id in game_ids(reading):
            write_rows(writing, table_id, read_rows(reading, table_id))


def _copy_sqlite(path: Path, folder: Path) -> bool:
    """Row by row into a new file, so that no damaged page, no index and no erased word comes along."""
    try:
        with _reading(path) as source:
            listed = [name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            with closing(Sqlite(folder / FILE)) as new:
                new.migrate(_revision(source, path, listed) if listed else "head")
            with closing(sqlite3.connect(folder / FILE)) as target, target:
                query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
                names = [name for (name,) in target.execute(query)] if listed else []
                torn = [name for name in names if _copy_table(source, target, name)]
                return bool(torn)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        advice = " `narrator restore FILE --force` brings a backup back." if is_damage(error) else ""
        raise Unreachable(f"Nothing can be copied from {path}: {error}.{advice}") from error


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(_at_one_moment(path))
        except sqlite3.OperationalError:
            # SQLite must make a file beside the database even to read it. As there was none, nobody is writing.
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="narrator-copy-")))
            for each in (path, path.with_name(f"{path.name}-wal")):
                if each.exists():
                    shutil.copyfile(each, folder / each.name)
            connection = stack.enter_context(_at_one_moment(folder / path.name))
        yield connection


@contextmanager
def _at_one_moment(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, isolation_level=None)) as connection:
        connection.text_factory = as_text
        connection.execute("PRAGMA writable_schema = ON")  # Or a file that was cut short is refused outright.
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield connection


def _revision(source: sqlite3.Connection, path: Path, tables: list[str]) -> str:
    with suppress(sqlite3.DatabaseError):
        for (revision,) in source.execute("SELECT version_num FROM alembic_version NOT INDEXED"):
            if revision not in revisions():
                raise NarratorError(NEWER.format(path))
            return str(revision)
    return "4" if "packs" in tables else _IF_UNMARKED


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> bool:
    """Whether any of it was unreadable."""
    ours, theirs = ([row[1] for row in each.execute(f"PRAGMA table_info({table})")] for each in (target, source))
    columns = [name for name in ours if name in theirs]
    if not columns:
        return True
    add = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    torn = False
    for row in _readable_rows(source, f"SELECT rowid, {', '.join(columns)} FROM {table}"):
        torn |= row is None or not target.execute(add, row[1:]).rowcount
    return torn


def _readable_rows(source: sqlite3.Connection, query: str) -> Iterator[Row | None]:
    """With `None` for each place that cannot be read.

    A scan ends at the first bad page, so each row is sought by its number. Past a fault the strides grow, and from the
    next good row the search walks back over any that it skipped.
    """

    def seek(least: int, most: int, order: str) -> Row | None:
        found = source.execute(f"{query} WHERE rowid BETWEEN ? AND ? ORDER BY rowid {order} LIMIT 1", (least, most))
        row: Row | None = found.fetchone()
        return row

    last, start = 0, 1
    while start <= _LAST_ROWID:
        try:
            row = seek(start, _LAST_ROWID, "ASC")
        except sqlite3.DatabaseError:
            yield None
            start += 1 + (start - last) // 16
            continue
        before = start
        with suppress(sqlite3.DatabaseError):
            while before > last + 1 and (skipped := seek(last + 1, before - 1, "DESC")):
                yield skipped
                before = skipped[0]
        if row is None:
            return
        yield row
        last, start = row[0], row[0] + 1
