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
    limit = table.settings.limits.chat_lines_per_table
    if table.chat.count(table.info.is_spectator(player.id)) >= limit:
        raise Refused("chat_full", limit=limit)
    name = table.info.name_of(player.id) or table.free_name(player.name, player.id)
    table.add_chat(player.id, name, text, time.time())
