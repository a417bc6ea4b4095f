"""The bots' worker processes. One that dies or hangs is replaced, and costs only the decision that it had."""

import asyncio
import logging
import time
from dataclasses import dataclass

from serai.core.view import View
from serai.server.bots import worker
from serai.server.bots.fallbacks import Fallbacks
from serai.server.workers import FAILURES, WorkerProcess

NICENESS = 3
"""Workers run below the server, so that thinking never delays a move on its way to the screens."""
SECONDS_OVERDUE = 1.0
"""A worker that takes this much longer than it was allowed has hung."""
SECONDS_BETWEEN_STARTS = 1.0
SHORTEST_SEARCH = 0.004
"""With less time than this, a level that searches plays as `easy`."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Decision:
    level: str
    seed: int | None
    seconds: float
    view: View


class BotPool:
    def __init__(self, size: int, queue_limit: int) -> None:
        self.size = size
        self.fallbacks = Fallbacks()
        self._queue_limit = queue_limit
        self._queue: dict[asyncio.Future[str | None], Decision] = {}
        """The oldest first. A decision that nobody waits for any longer is taken out."""
        self._has_work = asyncio.Event()
        self._keepers: list[asyncio.Task[None]] = []

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @property
    def is_full(self) -> bool:
        return len(self._queue) >= self._queue_limit

    async def choose(self, decision: Decision, patience: float) -> str | None:
        """The bot's move, or None if no worker has given one within `patience` seconds."""
        if not self._keepers:  # A server without bots never pays for them.
            self._keepers = [asyncio.create_task(self._keep_a_worker()) for _ in range(self.size)]
        if self.is_full:
            return None
        answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self._queue[answer] = decision
        self._has_work.set()
        try:
            return await asyncio.wait_for(answer, patience)
        except TimeoutError:
            return None
        finally:
            self._queue.pop(answer, None)

    async def close(self) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)

    async def _keep_a_worker(self) -> None:
        process = WorkerProcess(worker, NICENESS)
        while True:
            started_at = time.monotonic()
            try:
                while True:
                    await process.start()
                    await self._serve_one(process)
            except FAILURES as error:
                log.warning("A bot worker %s, and is replaced", "hung" if isinstance(error, TimeoutError) else "died")
            finally:
                await process.close()
            await asyncio.sleep(started_at + SECONDS_BETWEEN_STARTS - time.monotonic())

    async def _serve_one(self, process: WorkerProcess) -> None:
        while not self._queue:
            self._has_work.clear()
            await self._has_work.wait()
        answer, move = next(iter(self._queue)), None
        try:
            move = await self._ask(process, self._queue.pop(answer))
        finally:
            if not answer.done():
                answer.set_result(move)

    async def _ask(self, process: WorkerProcess, decision: Decision) -> str:
        """The longer the queue, the shorter each thought."""
        seconds = decision.seconds * self.size / max(self.size, len(self._queue))
        level = self.fallbacks.to_easy(decision.level) if seconds < SHORTEST_SEARCH else decision.level
        arguments = level, decision.seed, seconds, decision.view
        return str(await process.call("choose", *arguments, patience=seconds + SECONDS_OVERDUE))
