"""Format 2: what is in progress at a table, and enough to tell another process what has changed."""

from alembic import op
from sqlalchemy import JSON, Column, Integer

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("pending", JSON))
    op.add_column("tables", Column("rewritten", Integer, nullable=False, server_default="0"))
    op.add_column("entries", Column("revision", Integer, nullable=False, server_default="0"))
    op.create_index("entries_by_revision", "entries", ["table_id", "revision"])
