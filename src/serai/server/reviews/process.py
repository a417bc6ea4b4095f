"""The server's end of one of the coach's workers. They are never the bots' workers, so no live bot waits for them."""

import asyncio
import marshal
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

from serai.server.bots.worker import LENGTH, framed
from serai.server.reviews import worker

FAILURES = (OSError, EOFError)
"""What `call` raises if the worker dies or hangs."""


class CoachProcess:
    """It starts at the first call, and again after one that failed or was cancelled. It takes one call at a time."""

    def __init__(self, niceness: int) -> None:
        self._command = sys.executable, "-P", "-m", worker.__name__, str(niceness)
        self._process: Process | None = None

    async def call(self, task: str, *arguments: object, patience: float) -> Any:
        """The answer of a method of `worker.Coach`."""
        if self._process is None or self._process.returncode is not None:
            # A session of its own would get a full share of the processor from Linux, whatever its niceness.
            self._process = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE)
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs
        assert answers
        try:
            async with asyncio.timeout(patience):
                jobs.write(framed((task, *arguments)))
                (length,) = LENGTH.unpack(await answers.readexactly(LENGTH.size))
                return marshal.loads(await answers.readexactly(length))
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
