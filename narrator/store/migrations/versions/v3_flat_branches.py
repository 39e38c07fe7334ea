"""Format 3: the branches within a branch stand in one list, where each had been inside the last."""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import JSON, Text, cast, column, select, table, update

revision = "3"
down_revision = "2"

Json = dict[str, Any]

entries = table("entries", column("table_id"), column("id"), column("entry", JSON))


def upgrade() -> None:
    db, text = op.get_bind(), cast(entries.c.entry, Text)
    nested = select(entries.c.table_id, entries.c.id, text).where(text.like('%"played"%"played"%'))
    for table_id, entry_id, saved in db.execute(nested).all():
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):  # Damage stays as it is.
            entry = json.loads(saved)
            if inner := _taken_out(entry["branch"], depth=1):
                entry["branch"]["inner"] = inner
                this = (entries.c.table_id == table_id) & (entries.c.id == entry_id)
                db.execute(update(entries).where(this).values(entry=entry))


def _taken_out(branch: Json, depth: int) -> list[Json]:
    inner = []
    for entry in branch["entries"]:
        if line := entry.get("branch"):
            entry["branch"] = None
            inner += [{"depth": depth, "marker": entry["id"], "line": line}, *_taken_out(line, depth + 1)]
    return inner
