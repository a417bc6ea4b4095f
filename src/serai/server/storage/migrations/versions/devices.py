"""The database has an id, a token says which device it is, a link where it came from, and a player can be recovered."""

import secrets

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    database_id = op.create_table("database_id", Column("id", Text, primary_key=True))
    op.bulk_insert(database_id, [{"id": secrets.token_hex(6)}])
    op.add_column("links", Column("parent_id", Text))
    op.add_column("tokens", Column("user_agent", Text))
    op.add_column("tokens", Column("used_at", Double))
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
    op.create_table(
        "recovery_codes",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("digest", Text, nullable=False, unique=True),
        Column("link_id", Text, ForeignKey("links.id", ondelete="CASCADE"), index=True),
        Column("created_at", Double, nullable=False),
    )
