"""Forgets a player. The others' games stay whole, under a neutral name."""

from collections.abc import Callable

from sqlalchemy import Connection, delete

from serai.server.club import Club
from serai.server.editions import store as editions
from serai.server.paper import belongings as paper
from serai.server.players import references
from serai.server.players.store import Player
from serai.server.storage import engines, pubsub
from serai.server.storage.schema import players
from serai.server.tables import erasure

Permit = Callable[[Connection], object]
"""Runs first in the transaction that deletes the player. It locks them, and raises if they are not to go after all."""


async def forget(club: Club, player: Player, permit: Permit) -> None:
    """If it fails half way, the player has left their tables but is still signed in, and it can be asked again."""
    table_ids = await erasure.leave_all(club.database, club.tables, player)
    try:
        await club.database.write(_delete, player, permit, table_ids)
    finally:
        club.tokens.invalidate(player.id)
        club.sockets.invalidate(player.id)
        for table_id in table_ids:
            club.tables.invalidate(table_id, None)
    await club.database.read(_empty_log)


def _delete(connection: Connection, player: Player, permit: Permit, table_ids: list[str]) -> None:
    permit(connection)
    erasure.erase(connection, player, table_ids)
    engines.one_at_a_time(connection)  # A game that is being rated would write the rating back.
    editions.forget(connection, player.id)
    references.remove(connection, player.id)
    paper.delete_unowned(connection)
    connection.execute(delete(players).where(players.c.id == player.id))
    pubsub.publish(connection, "revoked", [[player.id]])


def _empty_log(connection: Connection) -> None:
    """SQLite's write-ahead log holds the pages as they were."""
    if engines.is_sqlite(connection.engine.url):
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
