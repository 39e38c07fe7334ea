"""Today's tables. Any change here needs a migration."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Index, Integer, MetaData, String, Table

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("slug", String, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated", Float, nullable=False),
    Column("party", JSON, nullable=False),
    Column("head", Integer),
    Column("ending", String),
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
