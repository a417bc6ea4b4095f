"""Results say what they counted for, and a player can drop a table from their own list."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("members", Column("dropped", Boolean, nullable=False, server_default=false()))
    op.add_column("results", Column("forfeited", Boolean))
    op.add_column("results", Column("place", Integer))
    op.add_column("results", Column("ending", Text))
