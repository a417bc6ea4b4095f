"""Whose chat a player does not want to read, at any table. The muted player is not told."""

from sqlalchemy import Connection, delete, insert, select

from serai.server.api.slow import MutedPlayer
from serai.server.players import store
from serai.server.players.store import Device
from serai.server.slow.text import SlowRefused
from serai.server.storage.schema import mutes, players


def muted_by(connection: Connection, player_id: str) -> list[MutedPlayer]:
    """A player who has been merged with one whom they muted is not among them."""
    query = select(players.c.id, players.c.name).join(mutes, mutes.c.muted_id == players.c.id)
    found = query.where(mutes.c.player_id == player_id, players.c.id != player_id).order_by(
        players.c.name, players.c.id
    )
    return [{"id": row.id, "name": row.name} for row in connection.execute(found)]


def mute(connection: Connection, device: Device, other: str, limit: int) -> None:
    store.lock_as(connection, device)
    known = select(players.c.id).where(players.c.id == other).with_for_update(read=True, key_share=True)
    if other == device.player_id or connection.scalar(known) is None:
        raise SlowRefused("nobody_to_mute")
    muted = [each["id"] for each in muted_by(connection, device.player_id)]
    if other not in muted:
        if len(muted) >= limit:
            raise SlowRefused("too_many_muted", limit=limit)
        connection.execute(insert(mutes), {"player_id": device.player_id, "muted_id": other})


def unmute(connection: Connection, player_id: str, other: str) -> None:
    connection.execute(delete(mutes).where(mutes.c.player_id == player_id, mutes.c.muted_id == other))
