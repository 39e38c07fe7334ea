"""Reading and writing tables. Whoever would change one holds it first, so the database puts all moves in order."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Text, bindparam, cast, delete, func, insert, select, update

from narrator.core.log import Entry
from narrator.core.match import Match, Snapshot
from narrator.errors import NarratorError
from narrator.store.database import Damaged, Database
from narrator.store.rows import fits, parsed
from narrator.store.schema import entries, moves, tables, tellings
from narrator.store.shelf import Shelf
from narrator.store.sqlite import FILE, Sqlite

Json = dict[str, Any]

MOST_TABLES = 10_000
_LATEST_DATE = 2.0**33

# Those that every turn runs are built once.
_THIS_TABLE = tables.c.id == bindparam("table")
_HOLD = select(tables.c.revision).where(_THIS_TABLE).with_for_update()
_UPDATE = update(tables).where(_THIS_TABLE, tables.c.revision == bindparam("was"))
_ERASE_ENTRY = delete(entries).where(entries.c.table_id == bindparam("table"), entries.c.id == bindparam("entry"))
_ERASE_TELLING = delete(tellings).where(
    tellings.c.table_id == bindparam("table"), tellings.c.entry_id == bindparam("entry")
)
_ADD_MOVE, _ADD_ENTRY, _ADD_TELLING = insert(moves), insert(entries), insert(tellings)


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
    pending: Json | None = None
    rewritten: int = 0
    """The revision at which earlier moves were last taken back or rewritten."""


@dataclass(frozen=True)
class Saved:
    heading: Heading
    snapshot: Snapshot | None
    moves: list[Move]
    entries: list[Entry]
    whole: bool
    """If not, these are only the moves and entries that its reader lacked."""


class Store:
    def __init__(self, data_dir: Path, url: str | None = None) -> None:
        self.shelf = Shelf(data_dir)
        self.database: Database
        if url:
            from narrator.store.postgres import Postgres

            self.database = Postgres(url)
        else:
            self.database = Sqlite(data_dir / FILE)
        self.database.migrate()

    def close(self) -> None:
        self.database.close()

    def create(self, table_id: str, slug: str, party: Json) -> None:
        with self.database.transaction(writing=True) as db:
            require_room(db)
            db.execute(insert(tables).values(id=table_id, slug=slug, revision=0, updated=time.time(), party=party))

    def delete(self, table_id: str) -> None:
        with self.database.transaction(writing=True) as db:
            db.execute(delete(tables).where(tables.c.id == table_id))
            self.database.announce()
        self.scrub()

    def scrub(self) -> bool:
        """Take what has been struck or deleted out of the database's files. Call it once the transaction has ended.

        It never fails, and waits for a moment at most. Gives false if the work is still going on by itself.
        """
        return self.database.scrub()

    def headings(self, most: int | None = None) -> list[Heading]:
        """The latest first. Whatever cannot be read of one is left blank."""
        columns = [*(tables.c[name] for name in ("id", "slug", "revision", "updated", "head", "ending"))]
        query = select(*columns, cast(tables.c.party, Text).label("party")).order_by(tables.c.updated.desc())
        with self.database.transaction(writing=False) as db:
            rows = db.execute(query.limit(most)).mappings().all()
        return [_readable({**row, "party": parsed(row["party"])}) for row in rows if isinstance(row["id"], str)]

    def slug_of(self, table_id: str) -> str | None:
        with self.database.transaction(writing=False) as db:
            slug: str | None = db.scalar(select(tables.c.slug).where(tables.c.id == table_id))
        if not fits(tables.c.slug, slug):
            raise Damaged
        return slug

    def revisions(self, table_ids: Collection[str]) -> dict[str, int]:
        with self.database.transaction(writing=False) as db:
            rows = db.execute(select(tables.c.id, tables.c.revision).where(tables.c.id.in_(table_ids)))
            return {row.id: row.revision for row in rows}

    def load(self, table_id: str, revision: int = -1, step: int = 0) -> Saved | None:
        """For a reader who has the table as it was at this revision and step, or else has nothing."""
        with self.database.transaction(writing=False) as db:
            row = db.execute(select(tables).where(tables.c.id == table_id)).mappings().first()
            if row is None:
                return None
            if not all(fits(tables.c[name], value) for name, value in row.items()):
                raise Damaged
            if whole := row["rewritten"] > revision:
                revision, step = -1, 0
            new_moves = (moves.c.table_id == table_id) & (moves.c.step > step)
            log = (
                select(entries.c.entry, tellings.c.telling)
                .outerjoin(tellings, (tellings.c.table_id == table_id) & (tellings.c.entry_id == entries.c.id))
                .where(entries.c.table_id == table_id, entries.c.revision > revision)
            )
            changed = (Entry(**entry, telling=telling) for entry, telling in db.execute(log))
            return Saved(
                Heading(**row),
                db.scalar(select(moves.c.snapshot).where(new_moves, moves.c.step == row["head"])),
                [Move(**move) for move in db.scalars(select(moves.c.move).where(new_moves).order_by(moves.c.step))],
                sorted(changed, key=lambda entry: entry.id),
                whole,
            )

    def snapshots(self, table_id: str, since: int = 0, most: int | None = None) -> dict[int, Snapshot]:
        """The game after each of its steps."""
        with self.database.transaction(writing=False) as db:
            wanted = (moves.c.table_id == table_id) & (moves.c.step >= since)
            rows = db.execute(select(moves.c.step, moves.c.snapshot).where(wanted).order_by(moves.c.step).limit(most))
            return {row.step: row.snapshot for row in rows}

    @contextmanager
    def holding(self, table_id: str) -> Iterator[int | None]:
        """One transaction, during which nobody else changes the table. Gives its revision, unless it is gone."""
        with self.database.transaction(writing=True) as db:
            yield db.scalar(_HOLD, {"table": table_id})

    def commit(
        self,
        table_id: str,
        revision: int,
        *,
        party: Json | None = None,
        pending: Json | None = None,
        played: Sequence[tuple[Move, Match]] = (),
        logged: Sequence[Entry] = (),
        rewritten: Sequence[tuple[Move, Snapshot]] = (),
        keep: int | None = None,
    ) -> int:
        """Write it all or nothing, and return the new revision.

        `rewritten` replaces the moves and snapshots of its steps. With `keep`, only so many entries stay, and `played`
        takes the place of every move from its first step on.
        """
        changes: Json = {"revision": revision + 1} | ({"party": party} if party else {})
        changes |= {"updated": time.time()} if pending is None else {"pending": pending}
        if played:
            head = played[-1][1]
            changes |= {"head": head.step, "ending": head.game.ending}
        if rewritten or keep is not None:
            changes["rewritten"] = revision + 1
        with self.database.transaction(writing=True) as db:
            if not db.execute(_UPDATE, changes | {"table": table_id, "was": revision}).rowcount:
                raise Conflict("This table has just changed elsewhere. Try that again.")
            for move, snapshot in rewritten:
                this = (moves.c.table_id == table_id) & (moves.c.step == move.step)
                db.execute(update(moves).where(this).values(move=move.model_dump(mode="json"), snapshot=snapshot))
            if keep is not None:
                db.execute(delete(moves).where(moves.c.table_id == table_id, moves.c.step >= played[0][1].step))
                db.execute(delete(entries).where(entries.c.table_id == table_id, entries.c.id > keep))
                db.execute(delete(tellings).where(tellings.c.table_id == table_id, tellings.c.entry_id > keep))
            for move, match in played:
                row = {"step": match.step, "parent": match.step - 1 or None, "snapshot": match.snapshot()}
                db.execute(_ADD_MOVE, row | {"table_id": table_id, "move": move.model_dump(mode="json")})
            if logged:
                _write_entries(db, table_id, revision + 1, logged)
            self.database.announce()
        return revision + 1


def require_room(db: Connection) -> None:
    if (db.scalar(select(func.count()).select_from(tables)) or 0) >= MOST_TABLES:
        raise NarratorError(f"Narrator keeps up to {MOST_TABLES:,} games. Export or delete an old one first.")


def _readable(row: Json) -> Heading:
    blank: Json = {"slug": "", "revision": 0, "updated": 0.0, "party": {}, "head": None, "ending": None}
    sound = {name: value for name, value in row.items() if value is not None and fits(tables.c[name], value)}
    heading = Heading(**blank | sound)
    party = heading.party if isinstance(heading.party, dict) else {}
    return replace(heading, party=party, updated=min(max(0.0, heading.updated), _LATEST_DATE))


def _write_entries(db: Connection, table_id: str, revision: int, logged: Sequence[Entry]) -> None:
    places = [{"table": table_id, "entry": entry.id} for entry in logged]
    db.execute(_ERASE_ENTRY, places)
    db.execute(_ERASE_TELLING, places)
    rows: list[Json] = [
        {"table_id": table_id, "id": entry.id, "entry": entry.model_dump(mode="json")} for entry in logged
    ]
    told = [
        {"table_id": table_id, "entry_id": row["id"], "telling": telling}
        for row in rows
        if (telling := row["entry"].pop("telling")) is not None
    ]
    db.execute(_ADD_ENTRY, [row | {"revision": revision} for row in rows])
    if told:
        db.execute(_ADD_TELLING, told)
