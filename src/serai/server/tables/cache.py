"""The tables that this server has in memory. Each has one queue: store, then answer, then tell the others."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, Protocol, TypeAlias

from serai.server import keys
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.storage.database import Database
from serai.server.tables import journal, lobby, store
from serai.server.tables.commit import GroupCommit
from serai.server.tables.events import Listeners
from serai.server.tables.info import INFO, Origin, TableInfo
from serai.server.tables.table import Table
from serai.server.text import Refused

IDLE_SECONDS = 300
MOST_IDLE_TABLES = 200

P = ParamSpec("P")
Action: TypeAlias = Callable[Concatenate[Table, P], None]
"""A function that changes the table that is its first argument, or raises a refusal."""

log = logging.getLogger(__name__)


class Watcher(Protocol):
    """Such as an `asyncio.Event`."""

    def set(self) -> None: ...


@dataclass
class Slot:
    """One table's place in the cache, with the lock that queues its changes and the sockets that watch it."""

    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    is_stale: bool = False
    """The database may hold a later version."""
    users: int = 0
    used_at: float = 0

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class TableCache:
    """Reads and changes tables, and keeps those in use in memory.

    A table that it returns shows only what is on disk until the caller's next `await`, so read it before then.
    """

    def __init__(self, database: Database, settings: Settings, clock: Clock, listeners: Listeners) -> None:
        self.on_saved: list[Callable[[Table], None]] = []
        self._database = database
        self._settings = settings
        self._clock = clock
        self._commit = GroupCommit(database, listeners)
        self._slots: dict[str, Slot] = {}

    async def get(self, table_id: str, *, cached: bool = False) -> Table:
        """The table as the database has it. With `cached`, no query is made unless it is known to be stale."""
        if cached and (table := self.current(table_id)):
            return table
        with self._using(table_id) as slot:
            async with slot.lock:
                return await self._refresh(table_id, slot, cached)

    async def change(self, table_id: str, action: Action[P], *args: P.args, **kwargs: P.kwargs) -> Table:
        """Apply an action and store it, wholly or not at all. It is run again if another server got there first."""
        with self._using(table_id) as slot:
            async with slot.lock:
                while True:
                    table = await self._refresh(table_id, slot, cached=not self._database.is_shared)
                    try:
                        await _apply(table, action, *args, **kwargs)
                    except BaseException as error:
                        if not isinstance(error, ValueError) or table.change():
                            slot.table = None  # It is half changed, so it will be read again.
                        raise
                    if await self._store(slot, table):
                        return table

    async def create(self, info: TableInfo, origin: Origin, table_id: str | None = None) -> Table:
        """If a table has the given id already, as when two servers open it at once, that one is returned."""
        table = Table(table_id or keys.new_id(), info, origin, self._settings, self._clock)
        await _apply(table, lobby.settle)
        with self._using(table.id) as slot:
            async with slot.lock:
                return table if await self._store(slot, table) else await self._refresh(table.id, slot, cached=False)

    async def delete(self, table_id: str, player: str) -> None:
        """A finished game in which other people played leaves only its host's list.

        It does not read the game, so that a damaged table can be deleted too.
        """
        while row := await self._database.read(store.row_of, table_id):
            with _damage_refused(table_id):
                info = INFO.validate_json(row.info)
            info.require_host(player)
            if info.status == "over" and any(seat.player not in (None, player) for seat in info.seats):
                return await self._database.write(store.set_dropped, table_id, player, True)
            if await self._database.write(store.remove, table_id, row.version):
                return self.invalidate(table_id, None)
        raise Refused("no_table")

    def current(self, table_id: str) -> Table | None:
        """The table, if it is in memory, is not known to be stale, and is not being changed."""
        slot = self._slots.get(table_id)
        return slot.table if slot and not (slot.is_stale or slot.lock.locked()) else None

    def peek(self, table_id: str) -> Table | None:
        """The table if it is in memory, where it may be out of date."""
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    @contextmanager
    def watch(self, table_id: str, watcher: Watcher) -> Iterator[None]:
        """Set the watcher whenever the table may have changed."""
        with self._using(table_id) as slot:
            slot.watchers.add(watcher)
            try:
                yield
            finally:
                slot.watchers.remove(watcher)

    def invalidate(self, table_id: str, version: int | None) -> None:
        """Note that a table has reached a version, or with None that anything may have happened to it."""
        slot = self._slots.get(table_id)
        if slot and (version is None or slot.table is None or slot.table.version < version):
            slot.is_stale = True
            slot.wake()

    def invalidate_all(self) -> None:
        for table_id in self._slots:
            self.invalidate(table_id, None)

    def wake(self, table_id: str | None = None) -> None:
        """Wake one table's watchers, or everyone."""
        for slot in self._slots.values() if table_id is None else filter(None, [self._slots.get(table_id)]):
            slot.wake()

    def forget_idle(self) -> None:
        idle = sorted((slot.used_at, table_id) for table_id, slot in self._slots.items() if not slot.users)
        for place, (used_at, table_id) in enumerate(reversed(idle)):
            if place >= MOST_IDLE_TABLES or used_at < time.monotonic() - IDLE_SECONDS:
                del self._slots[table_id]

    @contextmanager
    def _using(self, table_id: str) -> Iterator[Slot]:
        slot = self._slots.get(table_id) or self._slots.setdefault(table_id, Slot())
        slot.users += 1
        try:
            yield slot
        finally:
            slot.users -= 1
            slot.used_at = time.monotonic()
            if not slot.users and slot.table is None:
                del self._slots[table_id]

    async def _refresh(self, table_id: str, slot: Slot, cached: bool) -> Table:
        if cached and slot.table and not slot.is_stale:
            return slot.table
        slot.is_stale = False
        try:
            if slot.table is None or slot.table.version != await self._database.read_one(store.version, table_id):
                known, slot.table = slot.table, None
                slot.table = await self._load(table_id, known)
                slot.wake()
        except BaseException:
            slot.is_stale = True
            raise
        return slot.table

    async def _load(self, table_id: str, known: Table | None) -> Table:
        with _damage_refused(table_id):
            stored = await self._database.read(store.load, table_id, known.journal_length if known else 0)
            if stored is None:
                raise Refused("no_table")
            if known is None:
                known = await asyncio.to_thread(Table.restored, table_id, stored, self._settings, self._clock)
            elif INFO.validate_json(stored.info).erasures != known.info.erasures:
                return await self._load(table_id, None)
            elif journal.needs_replay(stored.entries):
                await asyncio.to_thread(known.catch_up, stored)
            else:
                known.catch_up(stored)
                return known
            await asyncio.to_thread(known.write_log)
            return known

    async def _store(self, slot: Slot, table: Table) -> bool:
        """Store the table's change and wake its sockets. False means that another server changed the table first."""
        change = table.change()
        if change is None:
            return True
        slot.table = None  # Until the change is on disk, the table in memory is not the stored one.
        if not await self._commit.save(change):
            return False
        table.mark_saved(change)
        slot.table = table
        slot.wake()
        for listener in self.on_saved:
            listener(table)
        return True


async def _apply(table: Table, action: Action[P], *args: P.args, **kwargs: P.kwargs) -> None:
    """Run an action and what follows from it. Where that may replay a whole record, it runs in a thread."""
    if table.origin.planned or (table.origin.opening and table.info.status == "waiting"):
        await asyncio.to_thread(action, table, *args, **kwargs)
        await asyncio.to_thread(lobby.settle, table)
        await asyncio.to_thread(table.write_log)
    else:
        action(table, *args, **kwargs)
        lobby.settle(table)


@contextmanager
def _damage_refused(table_id: str) -> Iterator[None]:
    """The cause may name a hidden card, so it goes to the log alone."""
    try:
        yield
    except Refused:
        raise
    except (ValueError, LookupError, TypeError) as cause:
        log.error("The table %s cannot be read: %s", table_id, cause)
        raise Refused("damaged") from None
