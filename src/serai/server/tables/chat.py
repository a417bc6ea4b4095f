"""A table's chat."""

import time

from serai.server.players.store import Player
from serai.server.tables.table import Table
from serai.server.text import Refused


def say(table: Table, player: Player, text: str) -> None:
    if player.id in table.info.removed:
        raise Refused("removed")
    if player.id in table.info.muted:
        raise Refused("muted")
    name = table.info.name_of(player.id) or table.free_name(player.name, player.id)
    table.add_chat(player.id, name, text, time.time())
