"""One saved game as a file: its rows in every table of the schema, as gzipped JSON."""

import gzip
import json
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import starmap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import URL, MetaData, create_engine
from sqlalchemy.exc import SQLAlchemyError

from narrator.errors import NarratorError
from narrator.nesting import nests_deeper
from narrator.plain import plain_data
from narrator.store.database import Damaged, revisions, upgrade
from narrator.store.mending import mend
from narrator.store.rows import Rows, fits, read_rows, write_rows
from narrator.store.schema import tables
from narrator.store.sqlite import FILE
from narrator.store.store import Json, Store, require_room

LARGEST_FILE = 16 * 2**20
LARGEST_UNPACKED = 64 * 2**20
MOST_ROWS = 100_000
DEEPEST = 200  # Up to format 2, each undo in a row went three levels further in.
DAMAGED = "This file is damaged, or is not a Narrator save. Nothing was imported."


class _File(BaseModel):
    format: Literal["narrator-save"] = "narrator-save"
    revision: str
    """The migration that the rows fit."""
    rows: Rows
    game: tuple[str, str] | None = None
    """The rulebook and the rules page, unless the game is bundled or written in Python."""


def pack(store: Store, table_id: str, censor: Callable[[Json], Json], game: tuple[str, str] | None = None) -> bytes:
    """`censor` is given the party, and returns what may leave of it."""
    rows = _read(store, table_id)
    (heading,) = rows[tables.name]
    heading["party"] = censor(heading["party"])
    file = _File(revision=revisions()[0], rows=plain_data(rows), game=game)
    content = {key: value for key, value in file if value}
    text = json.dumps(content, separators=(",", ":")).encode()
    data = gzip.compress(text, compresslevel=6)
    too_large = len(text) > LARGEST_UNPACKED or len(data) > LARGEST_FILE or _count(rows) > MOST_ROWS
    if too_large or nests_deeper(content, DEEPEST):
        raise NarratorError("This game is too long to be imported again. `narrator backup` takes a game of any length.")
    return data


@contextmanager
def unpacked(data: bytes, table_id: str) -> Iterator[tuple[Store, tuple[str, str] | None]]:
    """A scratch store that holds the file's table under this id, migrated to today's format, and any `game`."""
    file = _parse(data)
    with TemporaryDirectory(prefix="narrator-import-") as name:
        folder = Path(name)
        try:
            _rebuild(folder / FILE, file, table_id)
            store = Store(folder)
        except (SQLAlchemyError, ValueError, LookupError, TypeError, OverflowError) as error:
            raise NarratorError(DAMAGED) from error
        with closing(store):
            yield store, file.game


def copy(table_id: str, source: Store, target: Store, slug: str) -> None:
    """All of a table or none of it, as one of the game called `slug`. It becomes the target's latest."""
    try:
        rows = _read(source, table_id)
    except Damaged as error:
        raise NarratorError(DAMAGED) from error
    rows[tables.name][0] |= {"updated": time.time(), "slug": slug}
    with target.database.transaction(writing=True) as db:
        require_room(db)
        write_rows(db, table_id, rows)


def _parse(data: bytes) -> _File:
    if len(data) > LARGEST_FILE:
        raise NarratorError(f"A save may be at most {LARGEST_FILE >> 20} MB.")
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as stream:
            text = stream.read(LARGEST_UNPACKED + 1)
        if len(text) > LARGEST_UNPACKED:
            raise NarratorError(f"A save may unpack to at most {LARGEST_UNPACKED >> 20} MB.")
        content = json.loads(text)
        if content["format"] == "narrator-save" and content["revision"] not in revisions():
            raise NarratorError("This game was saved by a newer Narrator. Upgrade to import it.")
        if nests_deeper(content, DEEPEST):
            raise NarratorError(f"A save may nest at most {DEEPEST} deep.")
        json.dumps(content, allow_nan=False, ensure_ascii=False).encode()  # Python reads more than can be shown.
        file = _File.model_validate(plain_data(content))
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, RecursionError) as error:
        raise NarratorError(DAMAGED) from error
    if _count(file.rows) > MOST_ROWS:
        raise NarratorError(f"A save may hold at most {MOST_ROWS:,} rows.")
    return file


def _rebuild(path: Path, file: _File, table_id: str) -> None:
    """A database as the release that wrote the file would have made it."""
    engine, schema = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True), MetaData()
    try:
        with engine.begin() as db:
            upgrade(db, file.revision)
            schema.reflect(db, only=lambda name, _: name != "alembic_version")
            if file.rows.keys() != schema.tables.keys() or len(file.rows[tables.name]) != 1:
                raise NarratorError(DAMAGED)
            cells = (
                (schema.tables[name].c[key], value)
                for name, rows in file.rows.items()
                for row in rows
                for key, value in row.items()
            )
            if not all(starmap(fits, cells)):
                raise NarratorError(DAMAGED)
            write_rows(db, table_id, file.rows, schema)
    finally:
        engine.dispose()


def _read(store: Store, table_id: str) -> Rows:
    with store.database.transaction(writing=False) as db:
        rows = read_rows(db, table_id)
    if not any(rows.values()):
        raise NarratorError("This table has been deleted.")
    if mend(rows):
        raise Damaged
    rows[tables.name][0]["pending"] = None  # It has people's unsent words.
    return rows


def _count(rows: Rows) -> int:
    return sum(map(len, rows.values()))
