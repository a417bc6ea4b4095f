"""Worker processes, in which the bots and the coach think. Both ends of the pipe to a worker are here."""

import asyncio
import marshal
import os
import signal
import struct
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from functools import cache
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from serai.bots.weights import TUNED_FOLDER

LENGTH = struct.Struct("!I")
SECONDS_TO_START = 60
FAILURES = (OSError, EOFError, ValueError, RuntimeError)
"""What a `WorkerProcess` raises if its worker dies, hangs or talks nonsense."""


@cache
def tuned_folder() -> TemporaryDirectory[str]:
    """Where this server's workers find the weights that are tuned for the club's editions."""
    return TemporaryDirectory(prefix="serai-", ignore_cleanup_errors=True)


class WorkerProcess:
    """Runs a module that calls `serve`, and passes it one call at a time. After a failure it starts a new process."""

    def __init__(self, module: ModuleType, niceness: int) -> None:
        self._command = sys.executable, "-P", "-m", module.__name__, str(niceness)
        self._process: Process | None = None

    async def start(self) -> None:
        """Return once a worker is ready."""
        if self._process is None or self._process.returncode is not None:
            # A session of its own would get a full share of the processor from Linux, whatever its niceness.
            variables = os.environ | {TUNED_FOLDER: tuned_folder().name}
            self._process = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE, env=variables)
            await self._exchange(b"", SECONDS_TO_START)

    async def call(self, method: str, *arguments: object, patience: float) -> Any:
        """The answer of a method of the worker's. A worker that takes over `patience` seconds is killed."""
        await self.start()
        return await self._exchange(_framed((method, *arguments)), patience)

    async def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, message: bytes, patience: float) -> Any:
        process = self._process
        assert process
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(patience):
                process.stdin.write(message)
                (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
                return marshal.loads(await process.stdout.readexactly(length))
        except BaseException:
            await self.close()
            raise


def serve(worker: object) -> None:
    """In a worker process: answer calls of the object's methods until the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers.
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    calls, answers = sys.stdin.buffer, sys.stdout.fileno()
    sys.stdout = sys.stderr
    with suppress(BrokenPipeError, EOFError), open(answers, "wb", closefd=False) as out:
        answer: object = "ready"
        while True:
            out.write(_framed(answer))
            out.flush()
            if not (header := calls.read(LENGTH.size)):
                return
            method, *arguments = marshal.loads(calls.read(*LENGTH.unpack(header)))
            answer = getattr(worker, method)(*arguments)


def _framed(message: Any) -> bytes:
    body = marshal.dumps(message)
    return LENGTH.pack(len(body)) + body
