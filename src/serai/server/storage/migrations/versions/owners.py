"""A club has owners, members, invitations, settings of its own, a log of its owners' acts, and a list of backups."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Text, false, true

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("players", Column("owner", Boolean, nullable=False, server_default=false()))
    op.add_column("players", Column("member", Boolean, nullable=False, server_default=true()))
    op.add_column("players", Column("banned_at", Double))
    op.add_column("links", Column("expires_at", Double))
    op.create_table(
        "club_settings",
        Column("section", Text, primary_key=True),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "invitations",
        Column("id", Text, primary_key=True),
        Column("digest", Text, nullable=False, unique=True),
        Column("role", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "owner_log",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False, index=True),
        Column("by_operator", Boolean, nullable=False),
        Column("owner_id", Text, ForeignKey("players.id")),
        Column("player_id", Text, ForeignKey("players.id")),
        Column("table_id", Text),
        Column("act", Text, nullable=False),
    )
    op.create_table(
        "backups",
        Column("file", Text, primary_key=True),
        Column("started_at", Double, nullable=False),
        Column("size", BigInteger),
        Column("failure", Text),
    )
