"""A player's notes, holidays and muted players, for their archive."""

from typing import Any

from sqlalchemy import Connection, select

from serai.server.slow.mutes import muted_by
from serai.server.storage.clock import Clock
from serai.server.storage.schema import holidays, notes


def contents(connection: Connection, player_id: str, clock: Clock) -> dict[str, Any]:
    written = select(notes.c.table_id, notes.c.seat, notes.c.text).where(notes.c.player_id == player_id)
    taken = select(holidays).where(holidays.c.player_id == player_id).order_by(holidays.c.starts_at)
    return {
        "notes": [dict(row) for row in connection.execute(written).mappings() if row["text"]],
        "holidays": [{"from": clock.on_the_wall(row.starts_at), "days": row.days} for row in connection.execute(taken)],
        "muted": muted_by(connection, player_id),
    }
