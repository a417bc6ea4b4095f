"""A user's bot runs in a process of its own. Only views reach it there, and it can be stopped if it hangs."""

import json
import os
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from serai.bots.loading import BotSpec
from serai.core.errors import BadSetup
from serai.core.view import View

SECONDS_TO_IMPORT = 120
LONGEST_ANSWER = 10_000


class Forfeit(Exception):
    """Its text says what the bot did."""


class BotProcess:
    """The arena's end of `serai.arena.host`. Importing a bot can be slow, so one process plays game after game."""

    def __init__(self, spec: BotSpec) -> None:
        # A fixed hash seed lets a bot that walks a set repeat itself.
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        command = [sys.executable, "-P", "-m", "serai.arena.host", str(spec)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()
        try:
            problem = self._answer(SECONDS_TO_IMPORT).get("problem")
        except Forfeit as cause:
            problem = f"While it was imported, the bot {spec} {cause}"
        if problem:
            self.stop()
            raise BadSetup(problem)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, Any], timeout: float) -> dict[str, Any]:
        assert self._process.stdin
        with suppress(OSError):  # A dead process shows in its answer.
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        answer = self._answer(timeout)
        if "problem" in answer:
            raise Forfeit(answer["problem"])
        return answer

    def stop(self) -> int:
        """End the process, and return its exit status."""
        assert self._process.stdin
        self._process.kill()
        with suppress(OSError):
            self._process.stdin.close()
        return self._process.wait()

    def _answer(self, timeout: float) -> dict[str, Any]:
        try:
            return dict(json.loads(self._answers.get(timeout=timeout)))
        except Empty:
            self.stop()
            raise Forfeit(f"gave no answer within {timeout:g} s") from None
        except (ValueError, TypeError):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout)
            raise Forfeit(f"ended its process, with status {self.stop()}") from None

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(LONGEST_ANSWER):
                self._answers.put(line)
        self._answers.put(b"")


class IsolatedBot:
    """A new instance of a user's class, for one game."""

    def __init__(self, process: BotProcess, seed: int, timeout: float) -> None:
        self._process = process
        self._unused_seed: int | None = seed
        self._timeout = timeout

    def decide(self, view: View) -> tuple[str, float]:
        if self._unused_seed is not None:
            self._process.ask({"seed": self._unused_seed}, self._timeout)
            self._unused_seed = None
        answer = self._process.ask({"view": view}, self._timeout)
        return answer["move"], answer["cpu_seconds"]


_idle: defaultdict[BotSpec, SimpleQueue[BotProcess]] = defaultdict(SimpleQueue)


@contextmanager
def isolated(spec: BotSpec, seed: int, timeout: float) -> Iterator[IsolatedBot]:
    """No two seats share a process, so none sees another's view."""
    process = _idle_process(spec) or BotProcess(spec)
    try:
        yield IsolatedBot(process, seed, timeout)
    except BaseException:
        process.stop()
        raise
    _idle[spec].put(process)


def _idle_process(spec: BotSpec) -> BotProcess | None:
    with suppress(Empty):
        while not (process := _idle[spec].get_nowait()).is_alive:
            process.stop()
        return process
    return None
