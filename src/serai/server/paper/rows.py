"""The queries that dealers, pads and results have in common."""

from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, delete, select

from serai.games.vegas.editions.model import VegasEdition
from serai.games.vegas.rules.setup import Setup
from serai.server.paper.text import PaperRefused


class Opened(NamedTuple):
    """What a dealer and a pad both begin with."""

    host_id: str
    edition: str
    """All its figures as JSON, so that nothing that happens to a saved edition changes the game."""
    rated: bool
    players: int


def find(connection: Connection, table: Table, row_id: str, missing: str, *, lock: bool = False) -> Row[Any]:
    """The row of this id, or the refusal `missing`. With `lock`, changes to it take turns."""
    query = select(table).where(table.c.id == row_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise PaperRefused(missing)
    return row


def keep_latest(connection: Connection, table: Table, host_id: str | None, count: int) -> None:
    """Delete a host's oldest dealers or pads, so that only so many are left."""
    older = select(table.c.id).where(table.c.host_id == host_id).order_by(table.c.created_at.desc()).offset(count)
    connection.execute(delete(table).where(table.c.id.in_(older)))


@lru_cache(maxsize=64)
def setup_of(stored_edition: str) -> Setup:
    """Every follower asks again and again, so a stored edition is read once."""
    return Setup(VegasEdition.model_validate_json(stored_edition))
