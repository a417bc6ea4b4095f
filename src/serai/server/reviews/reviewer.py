"""Works through the queue of reviews, one at a time, and stores each report as it grows."""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import Connection

from serai.coach.lessons import Lesson, Span
from serai.server import keys
from serai.server.practice import store as practice
from serai.server.reviews import queue, worker
from serai.server.reviews.cache import ReplayCache
from serai.server.settings import Settings
from serai.server.storage.database import Database
from serai.server.tables.table import Table
from serai.server.text import Refused
from serai.server.workers import WorkerProcess

SECONDS_BETWEEN_LOOKS = 2.0
PATIENCE = 600.0
"""A worker that has judged no turn in this many seconds has hung."""
ONLY_LESSONS_LEFT = 0.99
"""The progress of a whole report, until the puzzles from its mistakes are made."""

log = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, database: Database, replays: ReplayCache, settings: Settings) -> None:
        self._database = database
        self._replays = replays
        self._budget = settings.review_budget
        self._process = WorkerProcess(worker, settings.coach_niceness)
        self._asked = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._work())

    def wake(self) -> None:
        self._asked.set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
        await self._process.close()

    async def _work(self) -> None:
        if not self._database.is_shared:
            with suppress(Refused):
                await self._database.write(queue.end_leases)
        while True:
            self._asked.clear()
            try:
                while review_id := await self._database.read(queue.oldest_free):
                    lease = queue.Lease(review_id, keys.new_id())
                    if await self._database.write(queue.take, lease):
                        await self._hold(lease)
            except Refused:
                pass  # The database has logged its failure. The lease runs out, and the review is taken up again.
            except Exception:
                log.exception("The queue of reviews failed")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._asked.wait(), SECONDS_BETWEEN_LOOKS)

    async def _hold(self, lease: queue.Lease) -> None:
        """Keep the lease for as long as the review takes, and drop the review if the lease is lost."""
        work = asyncio.create_task(self._review(lease))
        try:
            while True:
                await asyncio.wait([work], timeout=queue.LEASE_SECONDS / 4)
                if work.done():
                    return work.result()
                if not await self._database.write(queue.renew, lease):
                    return None
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)

    async def _review(self, lease: queue.Lease) -> None:
        try:
            replay, table = await self._replays.get(lease.review_id)
            await self._process.call("begin", replay.record, self._budget, patience=PATIENCE)
            progress = 0.0
            while progress < 1:
                progress, report = await self._process.call("go_on", patience=PATIENCE)
                await self._database.write(queue.save, lease, min(progress, ONLY_LESSONS_LEFT), report)
            lessons: list[Lesson] = []
            if table and (seats := await self._database.read(practice.seats_to_teach, lease.review_id)):
                spans = {seat: _played_by_its_player(table, seat) for seat in seats}
                taught = replay.record, report, spans, self._budget
                lessons = await self._process.call("lessons", *taught, patience=PATIENCE)
            await self._database.write(_finish, lease, report, lessons)
        except Exception as cause:
            if isinstance(cause, Refused) and cause.status == 503:
                raise
            log.warning("The review of %s failed: %r", lease.review_id, cause)
            await self._database.write(queue.fail, lease)


def _played_by_its_player(table: Table, seat: int) -> Span:
    """The positions after the opening that the table was given, and before a bot took over from one who resigned."""
    end = table.info.seats[seat].resigned_at
    return len(table.origin.opening or []), table.game.event_count if end is None else end


def _finish(connection: Connection, lease: queue.Lease, report: str, lessons: list[Lesson]) -> None:
    if queue.save(connection, lease, 1.0, report):
        practice.add_lessons(connection, lease.review_id, lessons)
