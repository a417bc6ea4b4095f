"""Learning a game's weights by self-play, with temporal differences on the position after each step."""

from collections.abc import Callable
from concurrent.futures import Executor, Future

from serai.core.extras import needs_extra
from serai.core.rng import derive_seed
from serai.core.rules import Rules

with needs_extra("train"):
    from threadpoolctl import threadpool_limits

    from serai.arena.training.learner import Learner
    from serai.arena.training.selfplay import Experience, play_games

__all__ = ["Experience", "train"]

TASKS = 2
"""For each generation. It is fixed, so that the weights do not depend on how many workers there are."""
STEPS_PER_TASK = 10_000


def train(
    kind: type[Rules], generations: int, seed: int, executor: Executor, report: Callable[[Experience], None]
) -> bytes:
    """Packed weights, learned from nothing. The workers play each generation while the last one is learned from."""
    learner = Learner(kind, seed)

    def start(generation: int) -> list[Future[Experience]]:
        weights, curiosity = learner.packed(), max(0.0, 1 - generation / (0.8 * generations))
        seeds = [derive_seed(seed, f"games/{generation}/{task}") for task in range(TASKS)]
        return [executor.submit(play_games, kind.name, weights, STEPS_PER_TASK, curiosity, each) for each in seeds]

    # BLAS rounds its sums differently on more threads, and self-play grows that into other weights.
    with threadpool_limits(1, user_api="blas"):
        playing = start(0)
        for generation in range(1, generations + 1):
            experience = Experience.joined([task.result() for task in playing])
            playing = start(generation) if generation < generations else []
            learner.learn(experience, progress=generation / generations)
            report(experience)
        return learner.packed()
