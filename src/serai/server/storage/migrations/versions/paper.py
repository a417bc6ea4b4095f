"""Games at a real table: their dealers, their shared score pads and their results."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("results", Column("real_table", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "paper_results",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("edition", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("recorder_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("created_at", Double, nullable=False),
        Column("confirmed_by", Text),
    )
    op.create_table(
        "paper_seats",
        Column("result_id", Text, ForeignKey("paper_results.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("name", Text),
        Column("score", Integer, nullable=False),
        Column("rank", Integer, nullable=False),
        Column("breakdown", Text),
        Column("agrees", Boolean),
    )
    op.create_table(
        "pads",
        Column("id", Text, primary_key=True),
        Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("edition", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("players", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("result_id", Text, ForeignKey("paper_results.id", ondelete="SET NULL"), index=True),
    )
    op.create_table(
        "pad_entries",
        Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("sheets", Text, nullable=False),
    )
    op.create_table(
        "dealers",
        Column("id", Text, primary_key=True),
        Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("deputy_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("edition", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("players", Integer, nullable=False),
        Column("seed", Text, nullable=False),
        Column("round", Integer, nullable=False),
        Column("furthest", Integer, nullable=False),
        Column("won", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("pad_id", Text, ForeignKey("pads.id", ondelete="SET NULL"), index=True),
    )
