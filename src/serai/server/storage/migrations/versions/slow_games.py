"""Players have holidays, private notes, and others whom they have muted."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "holidays",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("starts_at", Double, primary_key=True),
        Column("ends_at", Double, nullable=False),
        Column("days", Integer, nullable=False),
    )
    op.create_table(
        "notes",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("text", Text, nullable=False),
        Column("revision", Integer, nullable=False),
    )
    op.create_table(
        "mutes",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("muted_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    )
