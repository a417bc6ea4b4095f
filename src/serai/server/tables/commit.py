"""Group commit: the changes that arrive while the disk is busy share its next flush."""

import asyncio

from serai.server.storage.database import Database
from serai.server.tables import store
from serai.server.tables.events import Listeners

Waiting = list[tuple[store.Change, asyncio.Future[bool]]]


class GroupCommit:
    def __init__(self, database: Database, listeners: Listeners) -> None:
        self._listeners = listeners
        self._database = database
        self._waiting: Waiting = []
        self._flushing: asyncio.Task[None] | None = None

    async def save(self, change: store.Change) -> bool:
        """Return once the change is on disk, or with False if another server changed the table first."""
        loop = asyncio.get_running_loop()
        is_saved: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((change, is_saved))
        if self._flushing is None or self._flushing.done():
            self._flushing = loop.create_task(self._flush_all())
        return await is_saved

    async def _flush_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                saved = await self._database.write(store.save, [change for change, _ in group], self._listeners)
            except Exception as error:
                for _, is_saved in group:
                    if not is_saved.done():
                        is_saved.set_exception(error)
            except asyncio.CancelledError:
                for _, is_saved in group + self._waiting:
                    is_saved.cancel()
                raise
            else:
                for change, is_saved in group:
                    if not is_saved.done():
                        is_saved.set_result(change.table_id in saved)
