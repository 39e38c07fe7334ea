"""Today's tables. Any change here needs a migration."""

import json
from contextlib import suppress

from sqlalchemy import JSON, Column, Dialect, Float, ForeignKey, Index, Integer, MetaData, String, Table, TypeDecorator

metadata = MetaData()


class AnyText(TypeDecorator[str]):
    """Text that a database in any encoding can hold: unless it is plain ASCII, it is kept as a JSON string."""

    impl = String
    cache_ok = True

    @property
    def python_type(self) -> type[str]:
        return str

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        as_it_is = value is None or (value.isascii() and value.isprintable() and not value.startswith('"'))
        return value if as_it_is else json.dumps(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        if isinstance(value, str) and value.startswith('"'):
            with suppress(ValueError):
                return str(json.loads(value))
        return value


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("slug", AnyText, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated", Float, nullable=False),
    Column("party", JSON, nullable=False),
    Column("head", Integer),
    Column("ending", AnyText),
    Column("pending", JSON),
    Column("rewritten", Integer, nullable=False, server_default="0"),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("step", Integer, primary_key=True),
    Column("parent", Integer),
    Column("move", JSON, nullable=False),
    Column("snapshot", JSON, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    _table_id(),
    Column("id", Integer, primary_key=True),
    Column("entry", JSON, nullable=False),
    Column("revision", Integer, nullable=False, server_default="0"),
    Index("entries_by_revision", "table_id", "revision"),
)

tellings = Table(
    "tellings",
    metadata,
    _table_id(),
    Column("entry_id", Integer, primary_key=True),
    Column("telling", JSON, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    _table_id(),
    Column("key", String, primary_key=True),
    Column("pack", JSON, nullable=False),
)
