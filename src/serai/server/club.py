"""One running server: its parts, how they are joined, and the work that goes on in the background."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from sqlalchemy import Engine

from serai.server.bots.pool import BotPool
from serai.server.bots.steward import Steward
from serai.server.doorman import Doorman
from serai.server.live.attendance import Attendance
from serai.server.live.sockets import Sockets
from serai.server.reviews.reviewer import Reviewer
from serai.server.reviews.shelf import Shelf
from serai.server.reviews.tutor import Tutor
from serai.server.settings import Settings
from serai.server.storage import news, tables
from serai.server.storage.clock import SECONDS_BETWEEN_BEATS, Clock
from serai.server.storage.database import Database
from serai.server.tables.changes import BOTS_GRACE
from serai.server.tables.hall import Hall
from serai.server.text import Refused
from serai.server.throttle import Throttle

log = logging.getLogger(__name__)


class Club:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.database = Database(engine)
        self.doorman = Doorman(self.database)
        self.clock = Clock()
        self.hall = Hall(self.database, settings, self.clock)
        self.bots = BotPool(settings.bot_workers, limits.bot_queue)
        self.steward = Steward(self.hall, self.bots)
        self.hall.on_saved.append(self.steward.notice)
        self.shelf = Shelf(self.database, self.hall)
        self.reviewer = Reviewer(self.database, self.shelf, settings)
        self.tutor = Tutor(settings)
        self.sockets = Sockets()
        self.attendance = Attendance(self.hall.wake)
        self.address_rate = Throttle(limits.address_requests_per_second, limits.burst_seconds)
        self.caller_rate = Throttle(limits.requests_per_second, limits.burst_seconds)
        self.chat_rate = Throttle(limits.chat_lines_per_minute / 60, 60)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(self.database.close)
            stack.push_async_callback(self.bots.close)
            stack.push_async_callback(self.steward.close)
            stack.push_async_callback(self.tutor.close)
            stack.push_async_callback(self.reviewer.close)
            self.reviewer.start()
            await self.clock.wind(self.database)
            with suppress(Refused):
                await self._sweep(ahead=BOTS_GRACE)
            stack.callback(asyncio.create_task(self._keep_house()).cancel)
            if self.database.is_shared:
                stack.callback(asyncio.create_task(self._listen()).cancel)
            yield

    async def _listen(self) -> None:
        handlers: dict[str, Callable[..., None]] = {
            "changed": self.hall.hear,
            "revoked": self.sockets.doubt,
            "attendance": self.attendance.hear,
        }
        await news.listen(self.database.engine.url, handlers, self._doubt_all)

    def _doubt_all(self) -> None:
        self.hall.doubt_all()
        self.sockets.doubt_all()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_BEATS)
            for cache in self.hall, self.address_rate, self.caller_rate, self.chat_rate:
                cache.forget_idle()
            try:
                await self._sweep()
                reports = self.attendance.reports()
                if reports and self.database.is_shared:
                    await self.database.write(news.announce, "attendance", reports)
            except Refused:
                continue  # The database has logged its failure, and the next beat tries again.
            except Exception:
                log.exception("Housekeeping failed")

    async def _sweep(self, ahead: float = 0) -> None:
        """Show that a server is alive, and attend to the tables whose clocks have run out or whose bots are left."""
        downtime = self.clock.downtime
        await self.clock.beat(self.database)
        if self.clock.downtime != downtime:
            self.hall.wake()  # Every deadline has moved.
        for table_id in await self.database.read(tables.due, self.clock.now() + ahead):
            self.steward.attend(table_id)
