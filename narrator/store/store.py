"""Reading and writing tables. Each write is one transaction, conditional on the table's revision."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from narrator.core.log import Entry
from narrator.core.match import Match, Snapshot
from narrator.errors import NarratorError
from narrator.store.database import open_database
from narrator.store.schema import entries, moves, tables, tellings

Json = dict[str, Any]


class Conflict(NarratorError):
    """The table was changed or deleted by someone else since it was read."""


class Move(BaseModel, frozen=True):
    step: int
    by: Literal["person", "ai", "quick start", "clock", "table"]
    seat: str | None = None
    name: str = ""
    label: str = ""
    values: Json = {}


@dataclass(frozen=True)
class Heading:
    id: str
    slug: str
    revision: int
    updated: float
    party: Json
    head: int | None
    ending: str | None


@dataclass(frozen=True)
class Saved:
    heading: Heading
    snapshot: Snapshot | None
    moves: list[Move]
    entries: list[Entry]


class Store:
    def __init__(self, data_dir: Path) -> None:
        self._engine = open_database(data_dir / "saves.sqlite")

    def close(self) -> None:
        self._engine.dispose()

    def create(self, table_id: str, slug: str, party: Json) -> None:
        with self.transaction() as db:
            db.execute(insert(tables).values(id=table_id, slug=slug, revision=0, updated=time.time(), party=party))

    def delete(self, table_id: str) -> None:
        with self.transaction() as db:
            db.execute(delete(tables).where(tables.c.id == table_id))

    def headings(self) -> list[Heading]:
        with self.transaction() as db:
            return [Heading(**row) for row in db.execute(select(tables).order_by(tables.c.updated.desc())).mappings()]

    def slug_of(self, table_id: str) -> str | None:
        with self.transaction() as db:
            slug: str | None = db.scalar(select(tables.c.slug).where(tables.c.id == table_id))
            return slug

    def load(self, table_id: str) -> Saved | None:
        with self.transaction() as db:
            row = db.execute(select(tables).where(tables.c.id == table_id)).mappings().first()
            if row is None:
                return None
            of_table = moves.c.table_id == table_id
            log = (
                select(entries.c.entry, tellings.c.telling)
                .outerjoin(tellings, (tellings.c.table_id == table_id) & (tellings.c.entry_id == entries.c.id))
                .where(entries.c.table_id == table_id)
                .order_by(entries.c.id)
            )
            return Saved(
                Heading(**row),
                db.scalar(select(moves.c.snapshot).where(of_table, moves.c.step == row["head"])),
                [Move(**move) for move in db.scalars(select(moves.c.move).where(of_table).order_by(moves.c.step))],
                [Entry(**entry, telling=telling) for entry, telling in db.execute(log)],
            )

    def snapshots(self, table_id: str, since: int = 0) -> dict[int, Snapshot]:
        """The game after each of its steps."""
        with self.transaction() as db:
            wanted = (moves.c.table_id == table_id) & (moves.c.step >= since)
            rows = db.execute(select(moves.c.step, moves.c.snapshot).where(wanted))
            return {row.step: row.snapshot for row in rows}

    def commit(
        self,
        table_id: str,
        revision: int,
        *,
        party: Json | None = None,
        played: Sequence[tuple[Move, Match]] = (),
        logged: Sequence[Entry] = (),
        redact: Callable[[Json], Json] | None = None,
        keep: int | None = None,
    ) -> int:
        """Write it all or nothing, and return the new revision.

        `redact` rewrites every move and snapshot so far. With `keep`, only so many entries stay, and `played` takes
        the place of every move from its first step on.
        """
        changes: Json = {"revision": revision + 1, "updated": time.time()} | ({"party": party} if party else {})
        if played:
            head = played[-1][1]
            changes |= {"head": head.step, "ending": head.game.ending}
        with self.transaction() as db:
            unchanged = (tables.c.id == table_id) & (tables.c.revision == revision)
            if not db.execute(update(tables).where(unchanged).values(changes)).rowcount:
                raise Conflict("This table has just changed elsewhere. Try that again.")
            if redact:
                _redact(db, table_id, redact)
            if keep is not None:
                db.execute(delete(moves).where(moves.c.table_id == table_id, moves.c.step >= played[0][1].step))
                db.execute(delete(entries).where(entries.c.table_id == table_id, entries.c.id > keep))
                db.execute(delete(tellings).where(tellings.c.table_id == table_id, tellings.c.entry_id > keep))
            for move, match in played:
                row = {"step": match.step, "parent": match.step - 1 or None, "snapshot": match.snapshot()}
                db.execute(insert(moves), row | {"table_id": table_id, "move": move.model_dump(mode="json")})
            if logged:
                _write_entries(db, table_id, logged)
        return revision + 1

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise NarratorError(f"The saved games cannot be reached ({error.orig}), so nothing was changed.") from error


def _write_entries(db: Connection, table_id: str, logged: Sequence[Entry]) -> None:
    ids = [entry.id for entry in logged]
    db.execute(delete(entries).where(entries.c.table_id == table_id, entries.c.id.in_(ids)))
    db.execute(delete(tellings).where(tellings.c.table_id == table_id, tellings.c.entry_id.in_(ids)))
    for entry in logged:
        data = entry.model_dump(mode="json")
        if (telling := data.pop("telling")) is not None:
            db.execute(insert(tellings), {"table_id": table_id, "entry_id": entry.id, "telling": telling})
        db.execute(insert(entries), {"table_id": table_id, "id": entry.id, "entry": data})


def _redact(db: Connection, table_id: str, redact: Callable[[Json], Json]) -> None:
    for row in db.execute(select(moves).where(moves.c.table_id == table_id)).all():
        move = row.move | redact({key: row.move[key] for key in ("label", "values")})
        snapshot = row.snapshot | redact({key: row.snapshot[key] for key in ("state", "tickets")})
        if (move, snapshot) != (row.move, row.snapshot):
            this = (moves.c.table_id == table_id) & (moves.c.step == row.step)
            db.execute(update(moves).where(this).values(move=move, snapshot=snapshot))
