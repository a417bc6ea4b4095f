"""Bots stay online, and can be invited."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "listening_bots",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("games", Text, nullable=False),
        Column("most_tables", Integer, nullable=False),
        Column("seen_at", Double, nullable=False),
    )
