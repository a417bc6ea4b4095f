"""Works through the queue of reviews, one at a time, and stores each report as it grows."""

import asyncio
import logging
from contextlib import suppress

from serai.server import keys
from serai.server.reviews import queue, worker
from serai.server.reviews.cache import ReplayCache
from serai.server.settings import Settings
from serai.server.storage.database import Database
from serai.server.text import Refused
from serai.server.workers import WorkerProcess

SECONDS_BETWEEN_LOOKS = 2.0
PATIENCE = 600.0
"""A worker that has judged no turn in this many seconds has hung."""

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
            replay, _ = await self._replays.get(lease.review_id)
            await self._process.call("begin", replay.record, self._budget, patience=PATIENCE)
            progress = 0.0
            while progress < 1:
                progress, report = await self._process.call("go_on", patience=PATIENCE)
                await self._database.write(queue.save, lease, progress, report)
        except Exception as cause:
            if isinstance(cause, Refused) and cause.status == 503:
                raise
            log.warning("The review of %s failed: %r", lease.review_id, cause)
            await self._database.write(queue.fail, lease)
