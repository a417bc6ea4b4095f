"""A result keeps its table's seal, as it outlives the table."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("results", Column("seal", Text))
