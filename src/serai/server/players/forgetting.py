"""Forgets a player. The others' games stay whole, under a neutral name."""

from sqlalchemy import Connection, delete

from serai.server.club import Club
from serai.server.editions import store as editions
from serai.server.paper import belongings as paper
from serai.server.players import references, store
from serai.server.players.store import Device, Player
from serai.server.storage import engines, pubsub
from serai.server.storage.schema import players
from serai.server.tables import erasure


async def forget(club: Club, player: Player, caller: Device) -> None:
    """If it fails half way, the player has left their tables but is still signed in, and can ask again."""
    table_ids = await erasure.leave_all(club.database, club.tables, player)
    try:
        await club.database.write(_delete, player, caller, table_ids)
    finally:
        for table_id in table_ids:
            club.tables.invalidate(table_id, None)
    await club.database.read(_empty_log)


def _delete(connection: Connection, player: Player, caller: Device, table_ids: list[str]) -> None:
    store.lock_as(connection, caller)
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
