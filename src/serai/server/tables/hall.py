"""The tables that this server has in memory. Each has one queue: store, then answer, then tell the others."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from serai.server import keys
from serai.server.settings import Settings
from serai.server.storage import tables
from serai.server.storage.clock import Clock
from serai.server.storage.database import Database
from serai.server.storage.scribe import Scribe
from serai.server.tables import changes, lobby
from serai.server.tables.sitting import SITTING, Origin, Sitting
from serai.server.tables.table import Table
from serai.server.text import Refused

IDLE_SECONDS = 300
MOST_IDLE_TABLES = 200

log = logging.getLogger(__name__)


@dataclass
class Room:
    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[asyncio.Event] = field(default_factory=set)
    is_doubted: bool = False
    """The database may hold a later version."""
    visitors: int = 0
    left_at: float = 0

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class Hall:
    """A table that it returns shows only what is on disk until the caller's next `await`, so read it before then."""

    def __init__(self, database: Database, settings: Settings, clock: Clock) -> None:
        self.on_saved: list[Callable[[Table], None]] = []
        self._database = database
        self._settings = settings
        self._clock = clock
        self._scribe = Scribe(database)
        self._rooms: dict[str, Room] = {}

    async def get(self, table_id: str, *, trust_news: bool = False) -> Table:
        """The table as the database has it. With `trust_news`, as it was last heard of, which needs no query."""
        with self._visit(table_id) as room:
            async with room.lock:
                return await self._refresh(table_id, room, trust_news)

    async def change(self, table_id: str, action: Callable[[Table], None]) -> Table:
        """Apply an action and store it, wholly or not at all. It is run again if another server got there first."""
        with self._visit(table_id) as room:
            async with room.lock:
                while True:
                    table = await self._refresh(table_id, room, trust_news=not self._database.is_shared)
                    if await self._attempt(room, table, action):
                        return table

    async def create(self, sitting: Sitting, origin: Origin) -> Table:
        table = Table(keys.new_id(), sitting, origin, self._settings, self._clock)
        with self._visit(table.id) as room:
            await self._attempt(room, table, lambda _: None)
        return table

    async def delete(self, table_id: str, player: str) -> None:
        """It does not read the game, so that a damaged table can be deleted too."""
        outline = await self._database.read(tables.outline, table_id)
        if outline is None:
            raise Refused("no_table")
        with _damage_refused(table_id):
            SITTING.validate_json(outline.sitting).require_host(player)
        await self._database.write(tables.remove, table_id)
        self.hear(table_id, None)

    @contextmanager
    def watch(self, table_id: str, watcher: asyncio.Event) -> Iterator[None]:
        """Set the event whenever the table may have changed."""
        with self._visit(table_id) as room:
            room.watchers.add(watcher)
            try:
                yield
            finally:
                room.watchers.remove(watcher)

    def hear(self, table_id: str, version: int | None) -> None:
        """News that a table has reached a version, or with None that anything may have happened to it."""
        room = self._rooms.get(table_id)
        if room and (version is None or room.table is None or room.table.version < version):
            room.is_doubted = True
            room.wake()

    def doubt_all(self) -> None:
        for table_id in self._rooms:
            self.hear(table_id, None)

    def wake(self, table_id: str | None = None) -> None:
        """Wake one table's watchers, or everyone."""
        for room in self._rooms.values() if table_id is None else filter(None, [self._rooms.get(table_id)]):
            room.wake()

    def forget_idle(self) -> None:
        idle = sorted((room.left_at, table_id) for table_id, room in self._rooms.items() if not room.visitors)
        for place, (left_at, table_id) in enumerate(reversed(idle)):
            if place >= MOST_IDLE_TABLES or left_at < time.monotonic() - IDLE_SECONDS:
                del self._rooms[table_id]

    @contextmanager
    def _visit(self, table_id: str) -> Iterator[Room]:
        room = self._rooms.get(table_id) or self._rooms.setdefault(table_id, Room())
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.left_at = time.monotonic()
            if not room.visitors and room.table is None:
                del self._rooms[table_id]

    async def _refresh(self, table_id: str, room: Room, trust_news: bool) -> Table:
        if trust_news and room.table and not room.is_doubted:
            return room.table
        room.is_doubted = False
        try:
            if room.table is None or room.table.version != await self._database.glance(tables.version, table_id):
                known, room.table = room.table, None
                room.table = await self._load(table_id, known)
                room.wake()
        except BaseException:
            room.is_doubted = True
            raise
        return room.table

    async def _load(self, table_id: str, known: Table | None) -> Table:
        with _damage_refused(table_id):
            stored = await self._database.read(tables.load, table_id, known.journal_length if known else 0)
            if stored is None:
                raise Refused("no_table")
            if known is None:
                return Table.restored(table_id, stored, self._settings, self._clock)
            known.catch_up(stored)
            return known

    async def _attempt(self, room: Room, table: Table, action: Callable[[Table], None]) -> bool:
        """False if another server changed the table first. A table that differs from the database is forgotten."""
        members = table.sitting.members() if table.version else set()
        was_over = table.sitting.status == "over"
        try:
            action(table)
            lobby.start_if_full(table)
        except Exception as error:
            if not isinstance(error, ValueError) or changes.has_changed(table):
                room.table = None
            raise
        change = changes.change_to(table, members, was_over)
        if not change.entries and change.sitting == table.saved_sitting:
            return True
        room.table = None
        if not await self._scribe.save(change):
            return False
        changes.mark_saved(table, change)
        room.table = table
        room.wake()
        for listener in self.on_saved:
            listener(table)
        return True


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
