"""Has `master` play each deal once. A server takes a deal on a lease, which passes to another if that server dies."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection, select, update

from serai.server.daily import worker
from serai.server.daily.deals import Deal, is_deal
from serai.server.settings import Settings
from serai.server.storage.database import Database
from serai.server.storage.schema import daily_deals as deals
from serai.server.text import Refused
from serai.server.workers import FAILURES, WorkerProcess

SECONDS_BETWEEN_LOOKS = 20.0
LEASE_SECONDS = 120.0
PATIENCE = 600.0
MOST_FAILURES = 3

log = logging.getLogger(__name__)


class Master:
    """A deal's `master_due` is when a server may next take it, and null once there is nothing left to do."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._budget = settings.daily_budget
        self._process = WorkerProcess(worker, settings.coach_niceness)
        self._asked = asyncio.Event()

    def wake(self) -> None:
        self._asked.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._work())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
            await self._process.close()

    async def _work(self) -> None:
        while True:
            self._asked.clear()
            try:
                while waiting := await self._database.read(next_due):
                    await self._play(*waiting)
            except Refused:
                pass  # The database has logged its failure. The lease runs out, and the deal is taken up again.
            except Exception:
                log.exception("Master's games of the daily deals failed")
            await self._process.close()  # It is needed for a minute a day.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._asked.wait(), SECONDS_BETWEEN_LOOKS)

    async def _play(self, deal: Deal, due: float) -> None:
        if (lease := await self._database.write(extend, deal, due)) is None:
            return
        try:
            set_up = deal.game, deal.edition, deal.seed, deal.rivals, self._budget
            await self._process.call("begin", *set_up, patience=PATIENCE)
            while (result := await self._process.call("go_on", patience=PATIENCE)) is None:
                if (lease := await self._database.write(extend, deal, lease)) is None:
                    return
        except Refused:
            raise
        except FAILURES as cause:
            log.warning("Master's game of %s on %s failed: %r", deal.game, deal.day, cause)
            await self._database.write(_fail, deal)
        else:
            await self._database.write(_save, deal, *result)


def next_due(connection: Connection) -> tuple[Deal, float] | None:
    waiting = select(deals).where(deals.c.master_due <= time.time())
    row = connection.execute(waiting.order_by(deals.c.day.desc()).limit(1)).first()
    return None if row is None else (Deal.of(row), row.master_due)


def extend(connection: Connection, deal: Deal, due: float) -> float | None:
    """Take the lease or renew it, and return its end. None means that another server has changed it since `due`."""
    until = float(round(time.time() + LEASE_SECONDS))
    unchanged = update(deals).where(is_deal(deal.game, deal.day), deals.c.master_due == due)
    return until if connection.execute(unchanged.values(master_due=until)).rowcount else None


def _save(connection: Connection, deal: Deal, score: int, rank: int) -> None:
    unplayed = update(deals).where(is_deal(deal.game, deal.day), deals.c.master_rank.is_(None))
    connection.execute(unplayed.values(master_score=score, master_rank=rank, master_due=None))


def _fail(connection: Connection, deal: Deal) -> None:
    """It is tried again when the lease ends, but not for ever."""
    failed = update(deals).where(is_deal(deal.game, deal.day))
    connection.execute(failed.values(master_failures=deals.c.master_failures + 1))
    connection.execute(failed.where(deals.c.master_failures >= MOST_FAILURES).values(master_due=None))
