"""The club has a key for Web Push, players can ask for alerts, and those wait in an outbox."""

import secrets

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    push_key = op.create_table("push_key", Column("private_key", Text, primary_key=True))
    op.bulk_insert(push_key, [{"private_key": secrets.token_urlsafe(32)}])
    op.create_table(
        "push_subscriptions",
        Column("device", Text, ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("endpoint", "p256dh", "auth", "language", "site")),
        Column("renewed_at", Double, nullable=False),
    )
    op.create_table(
        "channel_players", Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
    )
    op.create_table(
        "outbox",
        Column("id", Text, primary_key=True),
        Column("medium", Text, nullable=False),
        Column("address", Text, nullable=False, index=True),
        *(Column(name, Text) for name in ("table_id", "kind", "thread", "note")),
        Column("created_at", Double, nullable=False),
        Column("due_at", Double, nullable=False, index=True),
        Column("failures", Integer, nullable=False),
    )
