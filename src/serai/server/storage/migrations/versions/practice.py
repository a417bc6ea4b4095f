"""Reviews leave lessons, and players solve puzzles."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "lessons",
        Column("review_id", Text, ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("losses", Text, nullable=False),
        Column("puzzles", Text, nullable=False),
    )
    op.create_table(
        "puzzle_tries",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("review_id", Text, ForeignKey("reviews.id", ondelete="CASCADE"), index=True),
        Column("solved", Boolean, nullable=False),
        Column("tried_at", Double, nullable=False),
    )
