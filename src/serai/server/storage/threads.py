"""Threads that work for the event loop. With `run_in_executor`, handing a move over would cost more than storing it."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class Threads:
    """They start with the first job. A job is dropped if nobody waits for it any more when its turn comes."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._is_closed = False

    async def run(self, work: Callable[[], T], patience: float) -> T:
        """It raises `TimeoutError` after that many seconds, though work that has begun goes on."""
        if self._is_closed:
            raise RuntimeError("The threads have been closed")
        if not self._threads:
            self._start()
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        timer = loop.call_later(patience, _settle, outcome, None, TimeoutError)
        self._jobs.put((work, outcome))
        try:
            return await outcome
        finally:
            timer.cancel()

    def close(self) -> None:
        """Wait for the work that has begun, and cancel the rest."""
        self._is_closed = True
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _start(self) -> None:
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(self._count)]
        for thread in self._threads:
            thread.start()

    def _serve(self) -> None:
        while job := self._jobs.get():
            with suppress(RuntimeError):  # The loop has closed.
                self._do(*job)
            del job  # Its result may be large, and the next job may be long in coming.

    def _do(self, work: Callable[[], T], outcome: asyncio.Future[T]) -> None:
        tell = outcome.get_loop().call_soon_threadsafe
        if self._is_closed or outcome.done():
            tell(outcome.cancel)
            return
        try:
            result = work()
        except BaseException as error:
            tell(_settle, outcome, None, error)
        else:
            tell(_settle, outcome, result, None)


def _settle(outcome: asyncio.Future[Any], result: object, error: BaseException | type[BaseException] | None) -> None:
    if outcome.done():
        return
    if error is None:
        outcome.set_result(result)
    elif isinstance(error, StopIteration):  # A future cannot hold one.
        outcome.set_exception(RuntimeError("The work raised StopIteration"))
    else:
        outcome.set_exception(error)
