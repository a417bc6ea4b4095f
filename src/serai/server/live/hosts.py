"""Passes the host's role on when guests are kept waiting by a host who has vanished."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.tables import hosting
from serai.server.tables.cache import TableCache
from serai.server.tables.table import Table
from serai.server.text import Refused


class HostWatch:
    """A host is there while they have a socket at the table, or go on asking about it, on any server."""

    def __init__(self, tables: TableCache, settings: Settings, clock: Clock) -> None:
        self._tables = tables
        self._seconds = settings.host_away_seconds
        self._clock = clock
        self._connected: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
        self._missed_since: dict[str, float] = {}
        self._seen_here: set[str] = set()

    @contextmanager
    def connected(self, table_id: str, player: str | None) -> Iterator[None]:
        self._connected[table_id][player] += 1
        try:
            yield
        finally:
            self._connected[table_id] -= Counter([player])
            if not self._connected[table_id]:
                del self._connected[table_id]

    def see(self, table: Table, player: str | None) -> None:
        """Note that a player is at a table, which matters if it needs them as its host."""
        if player == table.info.host and table.info.needs_its_host:
            self._seen_here.add(table.id)

    def seen_elsewhere(self, table_id: str) -> None:
        self._missed_since.pop(table_id, None)

    async def check(self) -> set[str]:
        """Replace the hosts who have been missed for too long, and return the tables whose hosts were seen here."""
        now, waiting = self._clock.now(), {}
        for table_id, players in self._connected.items():
            table = self._tables.peek(table_id)
            if table and table.info.needs_its_host:
                people = {seat.player for seat in table.info.seats if not seat.program} & table.info.playing()
                if table.info.host in players:
                    self._seen_here.add(table_id)
                elif guest := next((player for player in players if player in people), None):
                    waiting[table_id] = table.info.host, guest
        seen, self._seen_here = self._seen_here, set()
        self._missed_since = {table_id: self._missed_since.get(table_id, now) for table_id in waiting.keys() - seen}
        for table_id in [table_id for table_id, since in self._missed_since.items() if now - since >= self._seconds]:
            self._missed_since.pop(table_id, None)
            with suppress(Refused):
                await self._tables.change(table_id, hosting.replace_missing_host, *waiting[table_id])
        return seen
