"""Group commit: the changes that arrive while the disk is busy share its next flush."""

import asyncio

from serai.server.storage.database import Database
from serai.server.tables import store
from serai.server.tables.events import Listeners


class GroupCommit:
    def __init__(self, database: Database, listeners: Listeners) -> None:
        self._listeners = listeners
        self._database = database
        self._waiting: list[store.Change] = []
        self._next_flush: asyncio.Task[set[str]] | None = None
        self._disk = asyncio.Lock()

    async def save(self, change: store.Change) -> bool:
        """Return once the change is on disk, or with False if another server changed the table first."""
        self._waiting.append(change)
        if self._next_flush is None:
            self._next_flush = asyncio.create_task(self._flush())
        return change.table_id in await asyncio.shield(self._next_flush)

    async def _flush(self) -> set[str]:
        async with self._disk:
            changes, self._waiting, self._next_flush = self._waiting, [], None
            return await self._database.write(store.save, changes, self._listeners)
