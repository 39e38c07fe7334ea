"""Format 1: tables, their moves, their log and its tellings."""

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String

revision = "1"
down_revision = None


def upgrade() -> None:
    def table_id() -> Column[str]:
        return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)

    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("slug", String, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("updated", Float, nullable=False),
        Column("party", JSON, nullable=False),
        Column("head", Integer),
        Column("ending", String),
    )
    op.create_table(
        "moves",
        table_id(),
        Column("step", Integer, primary_key=True),
        Column("parent", Integer),
        Column("move", JSON, nullable=False),
        Column("snapshot", JSON, nullable=False),
    )
    op.create_table(
        "entries", table_id(), Column("id", Integer, primary_key=True), Column("entry", JSON, nullable=False)
    )
    op.create_table(
        "tellings", table_id(), Column("entry_id", Integer, primary_key=True), Column("telling", JSON, nullable=False)
    )
