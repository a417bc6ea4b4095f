"""Delivers one alert: it finds the address, decides what is still worth saying, and sends that in a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from serai.server.alerts import channels, destinations, occasions, push, services, subscriptions
from serai.server.alerts.failures import Gone
from serai.server.alerts.notes import Note
from serai.server.alerts.occasions import Decision, Later, Scene
from serai.server.alerts.outbox import Alert, Occasion
from serai.server.live.presence import PresenceTracker
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.storage.database import Database
from serai.server.tables import store
from serai.server.tables.cache import TableCache
from serai.server.tables.info import INFO, TableInfo

PUSHES_AT_ONCE = 8


class Delivery:
    def __init__(
        self,
        database: Database,
        tables: TableCache,
        settings: Settings,
        clock: Clock,
        presence: PresenceTracker,
        site: Callable[[], str | None],
    ) -> None:
        self._database = database
        self._tables = tables
        self._settings = settings
        self._clock = clock
        self._presence = presence
        self._site = site
        self._push_threads = ThreadPoolExecutor(PUSHES_AT_ONCE)
        self._channel_thread = ThreadPoolExecutor(1)

    async def attempt(self, alert: Alert) -> Later | None:
        """None means that the alert needs nothing more. It raises `NotDelivered` if sending fails."""
        return await (self._push(alert) if alert.medium == "push" else self._post(alert))

    def close(self) -> None:
        for threads in self._push_threads, self._channel_thread:
            threads.shutdown(wait=False, cancel_futures=True)

    async def _push(self, alert: Alert) -> Later | None:
        found = await self._database.read_one(subscriptions.of_device, alert.address)
        if found is None:
            return None
        player, subscription = found
        note: Decision | Occasion = alert.subject
        if isinstance(note, Occasion):
            scene = await self._scene(note.table_id)
            note = scene and occasions.for_player(note.kind, scene, player)
        if not isinstance(note, Note):
            return note
        allowed = await self._database.read(destinations.in_force, self._settings)
        if not services.allows(allowed.push_services, subscription.endpoint):
            return None
        key, awaiting = (
            await self._database.read(subscriptions.private_key),
            await self._database.read(_awaiting, player),
        )
        try:
            await asyncio.wrap_future(self._push_threads.submit(push.send, key, subscription, note, awaiting))
        except Gone:
            await self._database.write(subscriptions.drop, subscription.endpoint)
        return None

    async def _post(self, alert: Alert) -> Later | None:
        note: Decision | Occasion = alert.subject
        if isinstance(note, Occasion):
            scene = await self._stored_scene(note.table_id)
            willing = await self._database.read(subscriptions.named_in_channel, scene.info.playing() if scene else ())
            note = scene and occasions.for_channel(note.kind, scene, willing)
        if not isinstance(note, Note):
            return note
        allowed = await self._database.read(destinations.in_force, self._settings)
        if url := allowed.channels_by_id().get(alert.address):
            sending = self._channel_thread.submit(channels.send, url, note, allowed.language, self._site())
            await asyncio.wrap_future(sending)
        return None

    async def _scene(self, table_id: str) -> Scene | None:
        """A lone server can take it from its memory, where it holds until the caller's next `await`."""
        table = None if self._database.is_shared else self._tables.current(table_id)
        if table is None or table.info.rematch:
            return await self._stored_scene(table_id)
        return Scene(table_id, table.info, self._clock.now(), self._presence.looking_at(table_id), None)

    async def _stored_scene(self, table_id: str) -> Scene | None:
        info = await self._database.read(info_of, table_id)
        if info is None:
            return None
        rematch = await self._database.read(info_of, info.rematch) if info.rematch else None
        return Scene(table_id, info, self._clock.now(), self._presence.looking_at(table_id), rematch)


def info_of(connection: Connection, table_id: str) -> TableInfo | None:
    row = store.row_of(connection, table_id)
    return _readable(row) if row else None


def _awaiting(connection: Connection, player_id: str) -> int:
    infos = filter(None, map(_readable, store.unfinished_of(connection, player_id)))
    return sum(info.awaits(player_id) for info in infos)


def _readable(row: store.TableRow) -> TableInfo | None:
    with suppress(ValidationError):
        return INFO.validate_json(row.info)
    return None
