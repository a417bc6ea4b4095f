"""The one way to a replay, which lets no unfinished game through. A replay's id is a table's or an upload's."""

import asyncio
from collections import OrderedDict
from typing import NamedTuple

from serai.server.reviews import uploads
from serai.server.reviews.replay import Replay
from serai.server.storage.database import Database
from serai.server.tables.cache import TableCache
from serai.server.tables.table import Table
from serai.server.text import Refused

MOST_KEPT = 32


class Found(NamedTuple):
    replay: Replay
    table: Table | None
    """None for an upload."""


class ReplayCache:
    def __init__(self, database: Database, tables: TableCache) -> None:
        self._database = database
        self._tables = tables
        self._kept: OrderedDict[str, Replay] = OrderedDict()

    async def get(self, replay_id: str) -> Found:
        table = await self.source(replay_id)
        replay = self._kept.get(replay_id)
        if replay is None or (table and replay.record["names"] != table.names()):  # A player was forgotten.
            record = table.record() if table else await self._database.read(uploads.load, replay_id)
            replay = await asyncio.to_thread(Replay, record)
        self._kept[replay_id] = replay
        self._kept.move_to_end(replay_id)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return Found(replay, table)

    async def source(self, replay_id: str) -> Table | None:
        """The finished table, or None for an upload. It asks the database, as either may have been deleted."""
        if await self._database.read_one(uploads.exists, replay_id):
            return None
        try:
            table = await self._tables.get(replay_id)
        except Refused as refusal:
            raise (Refused("no_replay") if refusal.code == "server.no_table" else refusal) from None
        if table.info.status != "over":
            raise Refused("record_hidden")
        return table
