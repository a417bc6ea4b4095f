"""The daily deal."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Text

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        Column("game", Text, primary_key=True),
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("seed", Text, nullable=False),
        Column("edition", Text, nullable=False),
        Column("rivals", Text, nullable=False),
        Column("ends_at", Double, nullable=False),
        Column("master_score", Integer),
        Column("master_rank", Integer),
        Column("master_due", Double, index=True),
        Column("master_failures", Integer, nullable=False),
    )
    op.create_table(
        "daily_tries",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("table_id", Text, index=True),
        Column("status", Text, nullable=False),
        Column("score", Integer),
        Column("rank", Integer),
        Column("ended_at", Double),
        Index("ix_daily_tries_deal", "game", "day"),
    )
