"""Players save editions, and a result names its edition."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Text, text

revision = "0008"
down_revision = "0007"

SERAI_1 = {"asara": "2bd36d479c56f062", "vegas": "829e138c3f7ad852"}
"""The digests of the only editions on which a stored score could be a best."""


def upgrade() -> None:
    op.create_table(
        "editions",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), index=True),
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("digest", Text, nullable=False),
        Column("figures", Text, nullable=False),
        Column("checked", Text, nullable=False),
        Column("official", Boolean, nullable=False, index=True),
        Column("saved_at", Double, nullable=False),
    )
    op.add_column("results", Column("edition", Text))
    op.add_column("results", Column("edition_name", Text))
    op.add_column("results", Column("private_best", Boolean))
    op.create_index("ix_results_edition", "results", ["game", "edition", "score"])
    mark = text("UPDATE results SET edition = :digest, edition_name = 'serai-1' WHERE game = :game AND comparable")
    for game, digest in SERAI_1.items():
        op.execute(mark.bindparams(game=game, digest=digest))
