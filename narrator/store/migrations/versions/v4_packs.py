"""Format 4: a game keeps its own copy of what was brought to it from the shelf."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, String

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("key", String, primary_key=True),
        Column("pack", JSON, nullable=False),
        if_not_exists=True,
    )
