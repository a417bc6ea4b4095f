"""Passes a table's changes on to its sockets. One pass works out all their news, and sends what it can at once."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from serai.server.live.feed import Feed
from serai.server.tables import answers
from serai.server.tables.cache import TableCache
from serai.server.tables.snapshots import Public


class Relay:
    """Watches one table for all of its sockets at this server."""

    def __init__(self, tables: TableCache, table_id: str) -> None:
        self.feeds: set[Feed] = set()
        self._tables = tables
        self._table_id = table_id
        self._is_due = False

    def set(self) -> None:
        """The table may have changed."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._pass_on)

    def _pass_on(self) -> None:
        """A feed that is left behind catches up in its socket's own task, which may wait, and can report a failure."""
        self._is_due = False
        table = self._tables.current(self._table_id)
        public: Public | None = None
        for feed in self.feeds:
            feed.is_behind = True
            if table and not feed.unsent:
                try:
                    public = public or answers.public_of(table)
                    feed.catch_up(table, public)
                except Exception:
                    feed.is_behind = True
            if feed.is_behind or feed.unsent:
                feed.socket.changed.set()
        if public:
            public.forget_comparisons()


class Relays:
    def __init__(self, tables: TableCache) -> None:
        self._tables = tables
        self._relays: dict[str, tuple[Relay, ExitStack]] = {}

    @contextmanager
    def feeding(self, table_id: str, feed: Feed) -> Iterator[None]:
        if table_id not in self._relays:
            relay, watching = self._relays[table_id] = Relay(self._tables, table_id), ExitStack()
            watching.enter_context(self._tables.watch(table_id, relay))
        relay, watching = self._relays[table_id]
        relay.feeds.add(feed)
        try:
            yield
        finally:
            relay.feeds.remove(feed)
            if not relay.feeds:
                del self._relays[table_id]
                watching.close()
