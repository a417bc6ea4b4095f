"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    _players()
    _tables()
    _results()
    _reviews()


def _key(name: str, kind: Any, *references: ForeignKey) -> Column[Any]:
    return Column(name, kind, *references, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _players() -> None:
    op.create_table(
        "players",
        _key("id", Text),
        *_required(Text, "name"),
        *_required(Boolean, "bot"),
        *_required(Double, "created_at"),
    )
    op.create_table(
        "links",
        _key("id", Text),
        Column("digest", Text, nullable=False, unique=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        *_required(Double, "created_at"),
    )
    op.create_table(
        "tokens",
        _key("digest", Text),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False),
        Column("link_id", Text, ForeignKey("links.id", ondelete="CASCADE"), index=True),
    )


def _tables() -> None:
    op.create_table(
        "tables",
        _key("id", Text),
        *_required(Integer, "version", "journal_length"),
        Column("listed", Boolean, nullable=False, index=True),
        Column("due_at", Double, index=True),
        *_required(Double, "changed_at"),
        *_required(Text, "sitting", "origin"),
    )
    op.create_table(
        "journal",
        _key("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE")),
        _key("number", Integer),
        *_required(Text, "kind", "data"),
    )
    op.create_table(
        "members",
        _key("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE")),
        _key("player_id", Text, ForeignKey("players.id")),
        Column("ended_at", Double),
    )
    op.create_index("ix_members_player", "members", ["player_id", "ended_at"])
    pulse = op.create_table("pulse", _key("id", Integer), *_required(Double, "beat_at", "downtime"))
    op.bulk_insert(pulse, [{"id": 1, "beat_at": 0, "downtime": 0}])


def _results() -> None:
    op.create_table(
        "results",
        _key("table_id", Text),
        _key("seat", Integer),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False),
        *_required(Text, "game"),
        *_required(Integer, "players", "score", "rank"),
        *_required(Boolean, "resigned", "rated", "comparable"),
        *_required(Double, "ended_at"),
    )
    op.create_index("ix_results_latest", "results", ["player_id", "ended_at"])
    op.create_index("ix_results_best", "results", ["player_id", "game", "comparable", "score"])
    op.create_table(
        "ratings",
        _key("game", Text),
        _key("contender", Text),
        *_required(Double, "mu", "sigma"),
        *_required(Integer, "games", "best"),
    )


def _reviews() -> None:
    op.create_table(
        "uploads",
        _key("id", Text),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        *_required(Text, "digest"),
        *_required(Double, "created_at"),
        *_required(Text, "summary", "record"),
    )
    op.create_table(
        "reviews",
        _key("id", Text),
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        Column("upload_id", Text, ForeignKey("uploads.id", ondelete="CASCADE"), index=True),
        Column("asked_at", Double, index=True),
        Column("asker", Text),
        Column("lease", Text),
        Column("leased_until", Double),
        *_required(Integer, "failures"),
        *_required(Double, "progress"),
        Column("report", Text),
    )
