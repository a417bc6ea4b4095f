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
    table.add_chat(player.id, player.name, text, time.time())
