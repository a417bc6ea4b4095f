"""A process in which the coach thinks, at a low priority. It ends when its server does."""

import json
import marshal
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from serai import coach
from serai.core.view import View
from serai.server.bots.worker import LENGTH, framed

SECONDS_A_REPORT = 0.4
SECONDS_A_TURN_TOLD = 0.002
"""A long report costs more to store, so it is sent less often."""
STAGES = ("first", "deep", "done")


class Coach:
    def __init__(self) -> None:
        self._reports: Iterator[coach.Review] = iter(())

    def hint(self, view: View, seconds: float) -> list[str]:
        return coach.hint(view, seconds=seconds)

    def judge(self, view: View, moves: list[str], budget: int) -> coach.Verdict:
        return coach.judge(view, moves, budget=budget)

    def begin(self, record: dict[str, Any], budget: int) -> None:
        self._reports = coach.reviewing(record, budget=budget)

    def go_on(self) -> tuple[float, str]:
        """Review a little more. Return the progress, which is 1 only at the end, and the report so far as JSON."""
        began = time.monotonic()
        for report in self._reports:
            if time.monotonic() - began > SECONDS_A_REPORT + SECONDS_A_TURN_TOLD * len(report["moves"]):
                break
        return (STAGES.index(report["stage"]) + report["progress"]) / len(STAGES), json.dumps(report)


def main(niceness: int) -> None:
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers.
    if hasattr(os, "nice"):
        os.nice(niceness)
    own = Coach()
    while header := jobs.read(LENGTH.size):
        task, *arguments = marshal.loads(jobs.read(*LENGTH.unpack(header)))
        work: Callable[..., object] = getattr(own, task)
        answers.write(framed(work(*arguments)))
        answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError, EOFError):
        main(int(sys.argv[1]))
