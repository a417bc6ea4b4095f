"""A process in which the coach thinks, at a low priority. No bot ever waits for it."""

import json
import time
from collections.abc import Iterator
from typing import Any

from serai import coach
from serai.coach import puzzles
from serai.coach.lessons import Lesson, Span, lessons
from serai.core.view import View
from serai.server.workers import serve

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

    def mark(self, view: View, solution: puzzles.Solution, moves: list[str], budget: int) -> puzzles.Marking:
        return puzzles.mark(view, solution, moves, budget)

    def lessons(self, record: dict[str, Any], report: str, seats: dict[int, Span], budget: int) -> list[Lesson]:
        return lessons(record, json.loads(report), seats, budget)

    def begin(self, record: dict[str, Any], budget: int) -> None:
        self._reports = coach.reviewing(record, budget=budget)

    def go_on(self) -> tuple[float, str]:
        """Review a little more. Return the progress, which is 1 only at the end, and the report so far as JSON."""
        began = time.monotonic()
        for report in self._reports:
            if time.monotonic() - began > SECONDS_A_REPORT + SECONDS_A_TURN_TOLD * len(report["moves"]):
                break
        return (STAGES.index(report["stage"]) + report["progress"]) / len(STAGES), json.dumps(report)


if __name__ == "__main__":
    serve(Coach())
