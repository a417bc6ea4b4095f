"""Playing a tournament's games on an executor."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeAlias

from serai.arena.executors import open_executor
from serai.arena.journal import Journal
from serai.arena.match import Outcome, play
from serai.arena.report import Report, report
from serai.arena.sprt import SequentialTest, Sprt, SprtStatus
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
    sprt: Sprt | None = None,
    on_deal: Callable[[SprtStatus], object] | None = None,
) -> Report:
    """Play a tournament, by default on one local process a core.

    Each game is added to the file `journal` as it ends. Those that are there already are not played again, and
    `on_resume` is told how many they are. `on_game` gets each new outcome and its record.

    With `sprt`, it stops at the first deal that decides the test, and `on_deal` is told how the test stands.
    """
    test = SequentialTest(sprt, tournament) if sprt else None
    kept = Journal(tournament, None if journal is None else Path(journal))
    if kept.outcomes and on_resume:
        on_resume(len(kept.outcomes))
    seeded = replace(tournament, seed=kept.seed)
    unplayed = (fixture for fixture in seeded.fixtures() if fixture.number not in kept.outcomes)

    def is_decided() -> bool:
        return test is not None and test.is_decided(kept.outcomes, on_deal)

    with nullcontext(executor) if executor else open_executor() as workers:
        try:
            for outcome, record in _as_they_end(workers, seeded, unplayed, is_decided):
                if on_game:
                    on_game(outcome, record)
                kept.add(outcome)
        except (BrokenExecutor, CancelledError) as cause:
            raise SeraiError(f"The workers were lost after {len(kept.outcomes)} games: run it again") from cause
    status = test.status if test else None
    counted = status.deals * seeded.games_per_deal if status and status.accepted else None
    return report(seeded, [kept.outcomes[number] for number in sorted(kept.outcomes)[:counted]], status)


def _as_they_end(
    executor: Executor, tournament: Tournament, fixtures: Iterator[Fixture], is_enough: Callable[[], bool]
) -> Iterator[Played]:
    """Until they have all ended, or `is_enough`."""
    ended: SimpleQueue[Future[Played]] = SimpleQueue()
    pending: set[Future[Played]] = set()
    while not is_enough():
        while len(pending) < MOST_PENDING and ended.empty() and (fixture := next(fixtures, None)):
            pending.add(future := executor.submit(play, tournament, fixture))
            future.add_done_callback(ended.put)
        if not pending:
            return
        pending.remove(future := ended.get())
        yield future.result()
    # By the time that those under way have ended, a process pool has dropped the cancelled ones, and can close.
    wait([future for future in pending if not future.cancel()])
