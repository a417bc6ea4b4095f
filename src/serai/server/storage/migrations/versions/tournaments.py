"""Tournaments, with their entrants, rounds and games."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("organiser_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("terms", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("status", Text, nullable=False),
        Column("schedule", Text),
        Column("next_round_at", Double, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "entrants",
        Column("id", Text, primary_key=True),
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("name", Text),
        Column("attendance", Text, nullable=False),
        Column("joined_at", Double, nullable=False),
    )
    op.create_table(
        "tournament_rounds",
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("final", Boolean, nullable=False),
        Column("seed", Text),
        Column("byes", Text, nullable=False),
    )
    op.create_table(
        "tournament_games",
        Column("id", Text, primary_key=True),
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("round", Integer, nullable=False),
        Column("number", Integer, nullable=False),
        Column("seats", Text, nullable=False),
        Column("awaits_table", Boolean, nullable=False, index=True),
        Column("played", Text),
        Column("entered", Text),
    )
