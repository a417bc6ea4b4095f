"""The bots are tuned for official editions."""

from alembic import op
from sqlalchemy import Column, Double, LargeBinary, Text

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "tunings",
        Column("digest", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("inputs", Text, nullable=False),
        Column("held_until", Double, nullable=False),
        Column("win_share", Double),
        Column("weights", LargeBinary),
    )
