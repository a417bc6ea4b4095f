"""A bot in a process of its own, which answers each line of JSON with one.

`{"protocol"}` comes once, `{"seed"}` starts a new game, and `{"view"}` asks for a `{"move"}`.
"""

import json
import math
import os
import signal
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.view import View

PROTOCOL = 1
USUAL_TIMEOUT = 10.0
LONGEST_TIMEOUT = 86_400
LONGEST_ANSWER = 10_000

_running: "weakref.WeakSet[BotProcess]" = weakref.WeakSet()


class Forfeit(Exception):
    """Its text says what the bot did."""


class BotProcess:
    """Starting a bot can be slow, so one process plays game after game. It ends when this object does."""

    def __init__(
        self, name: str, command: Sequence[str], seconds_to_start: float, environment: Mapping[str, str] | None = None
    ) -> None:
        try:  # In a session of its own, it does not hear Ctrl-C, and can be ended with all that it has started.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
            )
        except OSError as cause:
            raise BadSetup(f"Cannot run {quoted(command[0], 200)} for the bot {name}: {cause.strerror}") from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._end = weakref.finalize(self, _end, self._process, self._requests)
        _running.add(self)
        threading.Thread(target=_converse, args=[self._process, self._requests, self._answers], daemon=True).start()
        try:
            problem = self._exchange({"protocol": PROTOCOL}, seconds_to_start).get("problem")
        except Forfeit as cause:
            problem = f"As it started, the bot {name} {cause}"
        if problem:
            self.stop()
            raise BadSetup(str(problem))

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, Any], timeout: float) -> dict[str, Any]:
        answer = self._exchange(request, timeout)
        if "problem" in answer:
            raise Forfeit(str(answer["problem"]))
        return answer

    def stop(self) -> int:
        """End the process, and return its exit status."""
        self._end()
        return self._process.wait()

    def _exchange(self, request: dict[str, Any], timeout: float) -> dict[str, Any]:
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            line = self._answers.get(timeout=timeout)
        except Empty:
            self.stop()
            raise Forfeit(f"gave no answer within {timeout:g} s") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout)
            raise Forfeit(f"ended its process, with status {self.stop()}")
        with suppress(ValueError, RecursionError):
            if isinstance(answer := json.loads(line), dict):
                return answer
        self.stop()
        shown = quoted(line.decode(errors="replace").strip())
        raise Forfeit(f"wrote {shown}, which is not one JSON object of at most {LONGEST_ANSWER:,} bytes")


class ProcessBot:
    """One game of the bot in a process. A failure raises `Forfeit`."""

    def __init__(self, process: BotProcess, seed: int, timeout: float) -> None:
        self._process = process
        self._unused_seed: int | None = seed
        self._timeout = timeout

    def choose(self, view: View) -> str:
        return self.decide(view)[0]

    def decide(self, view: View) -> tuple[str, float]:
        """A move, and the CPU seconds that the bot says it took, or else those that passed."""
        if self._unused_seed is not None:
            self._process.ask({"seed": self._unused_seed}, self._timeout)
            self._unused_seed = None
        start = time.perf_counter()
        answer = self._process.ask({"view": view}, self._timeout)
        move, seconds = answer.get("move"), answer.get("cpu_seconds")
        if not isinstance(move, str):
            raise Forfeit(f'answered {quoted(json.dumps(answer))}, which has no "move" as text')
        is_told = isinstance(seconds, float) and math.isfinite(seconds) and seconds >= 0
        return move, answer["cpu_seconds"] if is_told else time.perf_counter() - start


def checked_timeout(seconds: float) -> float:
    if not 0 < seconds <= LONGEST_TIMEOUT:
        raise BadSetup(f"The timeout must be above 0 and at most {LONGEST_TIMEOUT:,} seconds, not {seconds}")
    return seconds


def stop_all() -> None:
    """End every bot's process, before an exit that skips Python's own clearing up."""
    for process in list(_running):
        process.stop()


def _converse(process: "subprocess.Popen[bytes]", requests: SimpleQueue[bytes], answers: SimpleQueue[bytes]) -> None:
    """Writing can block as long as reading can, so a thread does both."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError), process.stdin, process.stdout:
        while request := requests.get():
            with suppress(OSError):  # A dead process shows in its answer.
                process.stdin.write(request)
                process.stdin.flush()
            while (line := process.stdout.readline(LONGEST_ANSWER)).isspace():
                pass
            answers.put(line)


def _end(process: "subprocess.Popen[bytes]", requests: SimpleQueue[bytes]) -> None:
    requests.put(b"")
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
