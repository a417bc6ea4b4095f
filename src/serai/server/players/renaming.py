"""Carries a player's new name to their unfinished tables."""

from contextlib import suppress

from serai.server.club import Club
from serai.server.players.store import Player
from serai.server.tables import lobby
from serai.server.tables.store import unfinished_of
from serai.server.text import Refused


async def rename_seats(club: Club, player: Player) -> None:
    for row in await club.database.read(unfinished_of, player.id):
        with suppress(Refused):
            await club.tables.change(row.id, lobby.rename, player)
