"""Playing a tournament's games on an executor."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeAlias

from serai.arena.executors import open_executor
from serai.arena.journal import Journal
from serai.arena.match import Outcome, play
from serai.arena.report import Report, report
from serai.arena.tournament import Fixture, Tournament
from serai.core.errors import SeraiError

MOST_PENDING = 1000
Played: TypeAlias = tuple[Outcome, dict[str, Any]]


def run(
    tournament: Tournament,
    executor: Executor | None = None,
    *,
    journal: str | os.PathLike[str] | None = None,
    on_resume: Callable[[int], object] | None = None,
    on_game: Callable[[Outcome, dict[str, Any]], object] | None = None,
) -> Report:
    """Play a tournament, by default on one local process a core.

    Each game is added to the file `journal` as it ends. Those that are there already are not played again, and
    `on_resume` is told how many they are. `on_game` gets each new outcome and its record.
    """
    kept = Journal(tournament, None if journal is None else Path(journal))
    if kept.outcomes and on_resume:
        on_resume(len(kept.outcomes))
    seeded = replace(tournament, seed=kept.seed)
    unplayed = (fixture for fixture in seeded.fixtures() if fixture.number not in kept.outcomes)
    with nullcontext(executor) if executor else open_executor() as workers:
        try:
            for outcome, record in _as_they_end(workers, seeded, unplayed):
                if on_game:
                    on_game(outcome, record)
                kept.add(outcome)
        except (BrokenExecutor, CancelledError) as cause:
            raise SeraiError(f"The workers were lost after {len(kept.outcomes)} games: run it again") from cause
    return report(seeded, [kept.outcomes[number] for number in sorted(kept.outcomes)])


def _as_they_end(executor: Executor, tournament: Tournament, fixtures: Iterable[Fixture]) -> Iterator[Played]:
    ended: SimpleQueue[Future[Played]] = SimpleQueue()
    pending = 0
    for fixture in fixtures:
        executor.submit(play, tournament, fixture).add_done_callback(ended.put)
        pending += 1
        if pending == MOST_PENDING or not ended.empty():
            pending -= 1
            yield ended.get().result()
    for _ in range(pending):
        yield ended.get().result()
