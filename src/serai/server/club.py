"""One running server: its parts, how they are joined, and the work that goes on in the background."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from sqlalchemy import Engine

from serai.server.alerts.alerter import Alerter
from serai.server.alerts.courier import Courier
from serai.server.alerts.delivery import Delivery
from serai.server.bots.driver import BotDriver
from serai.server.bots.pool import BotPool
from serai.server.daily.master import Master
from serai.server.daily.tries import Tries
from serai.server.editions import bests
from serai.server.live.hosts import HostWatch
from serai.server.live.presence import PresenceTracker
from serai.server.live.relay import Relays
from serai.server.live.sockets import SocketRegistry
from serai.server.owners import log as owner_log
from serai.server.owners.backups import Backups
from serai.server.owners.events import OwnerActed
from serai.server.players.tokens import TokenCache
from serai.server.results import ratings
from serai.server.results import store as results
from serai.server.reviews.cache import ReplayCache
from serai.server.reviews.hint_queue import HintQueue
from serai.server.reviews.reviewer import Reviewer
from serai.server.settings import Settings
from serai.server.storage import pubsub
from serai.server.storage.clock import SECONDS_BETWEEN_BEATS, Clock
from serai.server.storage.database import Database
from serai.server.tables import store
from serai.server.tables.cache import TableCache
from serai.server.tables.events import GameEnded, Listeners
from serai.server.tables.seals import Seals
from serai.server.tables.table import BOTS_GRACE
from serai.server.text import Refused
from serai.server.throttle import Throttle
from serai.server.tournaments import store as tournaments
from serai.server.tournaments.progress import Progress
from serai.server.tuning.tuner import Tuner

MOST_DEFAULT_WORKERS = 4

log = logging.getLogger(__name__)


class Club:
    def __init__(self, engine: Engine, settings: Settings, clock: Clock) -> None:
        limits = settings.limits
        self.settings = settings
        self.database = Database(engine)
        self.tokens = TokenCache(self.database)
        self.clock = clock
        self.network_url: str | None = None
        """The server's address on the local network, if it listens there."""
        self.listeners = Listeners()
        self.listeners.add(GameEnded, results.add)
        self.listeners.add(GameEnded, bests.note)
        self.listeners.add(GameEnded, ratings.update)
        self.listeners.add(OwnerActed, owner_log.add_act_at_table)
        self.tables = TableCache(self.database, settings, clock, self.listeners)
        self.seals = Seals(self.database, self.tables)
        self.bots = BotPool(settings.bot_workers or min(MOST_DEFAULT_WORKERS, os.cpu_count() or 1), limits.bot_queue)
        self.driver = BotDriver(self.tables, self.bots)
        self.tables.on_saved.append(self.driver.on_saved)
        self.replays = ReplayCache(self.database, self.tables)
        self.reviewer = Reviewer(self.database, self.replays, settings)
        self.hints = HintQueue(settings)
        self.sockets = SocketRegistry()
        self.relays = Relays(self.tables)
        self.presence = PresenceTracker(self.tables.wake)
        self.hosts = HostWatch(self.tables, settings, clock)
        self.alerts = Alerter(self.database, settings, self.listeners)
        self.tournaments = Progress(clock, self.alerts, self.listeners)
        self.seals.add(tournaments.SEAL, tournaments.is_unsealed)
        delivery = Delivery(self.database, self.tables, settings, clock, self.presence, self.site)
        self.tries = Tries(clock, self.listeners, self.seals)
        self.master = Master(self.database, settings)
        self.tuner = Tuner(self.database, settings.tuning_generations)
        self.courier = Courier(self.database, clock, delivery)
        self.backups = Backups(self.database, settings)
        self.address_rate = Throttle(limits.address_requests_per_second, limits.burst_seconds)
        self.caller_rate = Throttle(limits.requests_per_second, limits.burst_seconds)
        self.chat_rate = Throttle(limits.chat_lines_per_minute / 60, 60)

    def site(self) -> str | None:
        """The address at which others reach this server, if it knows one."""
        return self.settings.public_url or self.network_url

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(self.database.close)
            stack.push_async_callback(self.bots.close)
            stack.push_async_callback(self.driver.close)
            stack.push_async_callback(self.hints.close)
            stack.push_async_callback(self.reviewer.close)
            self.reviewer.start()
            await self.clock.load(self.database)
            await self.alerts.load()
            await stack.enter_async_context(self.courier.running())
            await stack.enter_async_context(self.master.running())
            await stack.enter_async_context(self.tuner.running())
            with suppress(Refused):
                await self._sweep(ahead=BOTS_GRACE)
            stack.callback(asyncio.create_task(self._housekeeping()).cancel)
            if self.database.is_shared:
                stack.callback(asyncio.create_task(self._listen()).cancel)
            yield

    async def _listen(self) -> None:
        handlers: dict[str, Callable[..., None]] = {
            "changed": self.tables.invalidate,
            "revoked": self.sockets.invalidate,
            "host_seen": self.hosts.seen_elsewhere,
            "attendance": self.presence.receive,
        }
        await pubsub.subscribe(self.database.engine.url, handlers, self._invalidate_all)

    def _invalidate_all(self) -> None:
        self.tables.invalidate_all()
        self.sockets.invalidate_all()

    async def _housekeeping(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_BEATS)
            for cache in self.tables, self.address_rate, self.caller_rate, self.chat_rate:
                cache.forget_idle()
            self.bots.fallbacks.report()
            try:
                await self._sweep()
                reports = self.presence.reports()
                if reports and self.database.is_shared:
                    await self.database.write(pubsub.publish, "attendance", reports)
                if (seen := await self.hosts.check()) and self.database.is_shared:
                    await self.database.write(pubsub.publish, "host_seen", [[table_id] for table_id in seen])
            except Refused:
                continue  # The database has logged its failure, and the next beat tries again.
            except Exception:
                log.exception("Housekeeping failed")

    async def _sweep(self, ahead: float = 0) -> None:
        """Show that a server is alive, and attend to the tables whose clocks have run out or whose bots are left."""
        downtime = self.clock.downtime
        await self.clock.beat(self.database)
        if self.clock.downtime != downtime:
            self.tables.wake()  # Every deadline has moved.
        for table_id in await self.database.read_one(store.due, self.clock.now() + ahead):
            self.driver.drive(table_id)
