"""Learning a game's weights by self-play, with temporal differences on the position after each step."""

import hashlib
import zlib
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from serai.core.edition import EditionSource
from serai.core.extras import needs_extra
from serai.core.rng import derive_seed
from serai.core.rules import Rules

with needs_extra("train"):
    from threadpoolctl import threadpool_limits

    from serai.arena.training.checkpoints import Checkpoint
    from serai.arena.training.experience import Experience
    from serai.arena.training.learner import Learner
    from serai.arena.training.selfplay import curiosity_at, play_games

__all__ = ["Experience", "train"]

TASKS = 2
"""For each generation. It is fixed, so that the weights do not depend on how many workers there are."""
STEPS_PER_TASK = 10_000


def train(
    kind: type[Rules],
    generations: int,
    seed: int,
    executor: Executor,
    report: Callable[[Experience], None],
    *,
    edition: EditionSource = None,
    varied: bool = False,
    start: bytes | None = None,
    checkpoint: Path | None = None,
    on_resume: Callable[[int], object] | None = None,
) -> bytes:
    """Packed weights for an edition, learned from the packed weights `start` or from nothing.

    With `varied`, each game is played on an edition that is drawn at random around that one.

    The workers play each generation while the last one is learned from. The state is kept in the file `checkpoint`, and
    if it is there already, `on_resume` is told how many generations it holds.
    """
    figures = kind.edition_type.load(edition)
    run = hashlib.sha256(
        f"{figures.model_dump_json()} {varied} {generations} {seed} ".encode() + (start or b"")
    ).hexdigest()
    kept = Checkpoint(checkpoint, run) if checkpoint else None

    def play(generation: int, weights: bytes) -> list[Future[Experience]]:
        seeds = [derive_seed(seed, f"games/{generation}/{task}") for task in range(TASKS)]
        curiosity = curiosity_at(generation / generations, is_tuning=start is not None)
        games = partial(play_games, kind.name, weights, STEPS_PER_TASK, curiosity)
        return [executor.submit(games, each, figures, varied) for each in seeds]

    # BLAS rounds its sums differently on more threads, and self-play grows that into other weights.
    with threadpool_limits(1, user_api="blas"):
        learner = Learner(kind, seed, start, None if varied else figures)
        learned, weights = (kept and kept.load(learner)) or (0, learner.packed())
        if learned and on_resume:
            on_resume(learned)
        playing = play(learned, weights)
        for generation in range(learned + 1, generations + 1):
            experience = Experience.joined([task.result() for task in playing])
            if generation < generations:
                playing = play(generation, weights := learner.packed(zlib.Z_NO_COMPRESSION))
            learner.learn(experience, progress=generation / generations)
            if kept and generation < generations:
                kept.save_if_due(learner, generation, weights)
            report(experience)
        return learner.packed()
