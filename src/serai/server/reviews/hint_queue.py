"""The coach's quick answers: hints, verdicts and marks for puzzles. They have a worker of their own."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from serai.coach.puzzles import Marking, Solution
from serai.core.view import View
from serai.server.api.replays import Judgement
from serai.server.reviews import worker
from serai.server.settings import Settings
from serai.server.text import Refused
from serai.server.workers import FAILURES, WorkerProcess

HINT_SECONDS = 1.5
PATIENCE = 60.0
MOST_A_CALLER = 2

log = logging.getLogger(__name__)


class HintQueue:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process = WorkerProcess(worker, settings.coach_niceness)
        self._lock = asyncio.Lock()
        self._callers: list[str] = []

    @property
    def waiting(self) -> int:
        return len(self._callers)

    async def hint(self, caller: str, view: View) -> list[str]:
        """The longer the queue, the shorter each thought."""
        async with self._turn(caller):
            return list(await self._process.call("hint", view, HINT_SECONDS / len(self._callers), patience=PATIENCE))

    async def judge(self, caller: str, view: View, moves: list[str]) -> Judgement:
        async with self._turn(caller):
            verdict = await self._process.call("judge", view, moves, self._settings.review_budget, patience=PATIENCE)
            return cast(Judgement, verdict)

    async def mark(self, caller: str, view: View, solution: Solution, moves: list[str]) -> Marking:
        async with self._turn(caller):
            budget = self._settings.review_budget
            return cast(Marking, await self._process.call("mark", view, solution, moves, budget, patience=PATIENCE))

    async def close(self) -> None:
        await self._process.close()

    @asynccontextmanager
    async def _turn(self, caller: str) -> AsyncIterator[None]:
        if len(self._callers) >= self._settings.limits.hint_queue or self._callers.count(caller) >= MOST_A_CALLER:
            raise Refused("coach_busy")
        self._callers.append(caller)
        try:
            async with self._lock:
                yield
        except FAILURES as cause:
            log.warning("The coach's worker failed, and is replaced: %r", cause)
            raise Refused("coach_failed") from None
        finally:
            self._callers.remove(caller)
