"""Steps a second of a `Batch`, beside one bare PettingZoo environment and, if Pgx is installed, its backgammon.

    python benchmarks/batch.py [SIZE]

A step is a random legal action, the move, and the next observation and mask. Restarts count too.
Times are CPU seconds on one core, in rounds that take turns, and the median round is shown.
"""

import os
import random
import sys
import time
from importlib.util import find_spec
from statistics import median

import serai
from serai.batch import Batch
from serai.pettingzoo import env

ROUNDS = 7
SECONDS_A_ROUND = 0.1
SIZE = int(sys.argv[1]) if len(sys.argv) > 1 else 512
SET_UPS = [("asara", 2), ("asara", 4), ("vegas", 1), ("vegas", 2), ("vegas", 4)]


def steps_per_second(play):
    """`play` takes some steps, and returns how many."""
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        steps += play()
    return steps / spent


def in_a_batch(name, players, **settings):
    batch = Batch(name, players, SIZE, seed=1, **settings)

    def play():
        batch.step(batch.random_actions())
        return SIZE

    for _ in range(200):  # Until the games no longer keep in step.
        play()
    return play


def in_one_environment(name, players):
    table, draws = env(name, players), random.Random(1)

    def play():
        table.reset(seed=draws.getrandbits(32))
        steps = 0
        for _ in table.agent_iter():
            seen, _, terminated, _, _ = table.last()
            table.step(None if terminated else draws.choice(seen["action_mask"].view(bool).nonzero()[0]))
            steps += not terminated
        return steps

    return play


def in_pgx():
    """Pgx's backgammon, compiled by JAX as one function for the whole batch."""
    import jax  # noqa: PLC0415 - neither is a dependency
    import pgx  # noqa: PLC0415
    from pgx.experimental import act_randomly, auto_reset  # noqa: PLC0415

    game = pgx.make("backgammon")
    step = jax.vmap(auto_reset(game.step, game.init))

    @jax.jit
    def advance(state, key):
        key, for_actions, for_dice = jax.random.split(key, 3)
        return step(state, act_randomly(for_actions, state.legal_action_mask), jax.random.split(for_dice, SIZE)), key

    key = jax.random.PRNGKey(1)
    now = [jax.jit(jax.vmap(game.init))(jax.random.split(key, SIZE)), key]

    def play():
        now[:] = jax.block_until_ready(advance(*now))
        return SIZE

    play()
    play()
    return play


def main():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print(f"The engine is {'compiled' if serai.is_compiled() else 'NOT compiled'}. The target is 8 x one environment.")
    for name, players in SET_UPS:
        plays = in_a_batch(name, players), in_one_environment(name, players)
        rounds = [[steps_per_second(play) for play in plays] for _ in range(ROUNDS)]
        many, one = map(median, zip(*rounds, strict=True))
        ratio = median(many / one for many, one in rounds)
        print(f"{name} for {players}: {many:9,.0f} steps/s, {ratio:4.1f} x one environment's {one:7,.0f}", flush=True)
    others = {f"{name} against easy": in_a_batch(name, 2, bots={1: "easy"}) for name in serai.GAMES}
    others |= {f"{name} with reward=score": in_a_batch(name, 2, reward="score") for name in serai.GAMES}
    if find_spec("pgx"):
        others["Pgx's backgammon"] = in_pgx()
    for label, play in others.items():
        print(f"{label}: {median(steps_per_second(play) for _ in range(ROUNDS)):9,.0f} steps/s")


if __name__ == "__main__":
    main()
