"""Steps a second of the PettingZoo environments, beside PettingZoo's own connect_four_v3 in the same wrappers.

A step is `last`, with its observation and mask, a random legal action, and `step`. Resets count too.
Times are CPU seconds of one core, in rounds that take turns, and the median round is shown.
"""

import random
import time
from statistics import median

from pettingzoo.classic.connect_four import connect_four
from pettingzoo.utils import wrappers

import serai
from serai.pettingzoo import env

ROUNDS = 9
SECONDS_A_ROUND = 0.15
PEER = "connect_four_v3"
ENVIRONMENTS = {
    PEER: connect_four.raw_env,
    "asara for 3": lambda: env("asara", 3),
    "vegas for 3": lambda: env("vegas", 3),
}


def classic(raw):
    """What `connect_four_v3.env()` puts round its environment."""
    checked = wrappers.AssertOutOfBoundsWrapper(wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1))
    return wrappers.OrderEnforcingWrapper(checked)


WRAPPERS = {"no wrapper": lambda raw: raw, "OrderEnforcing": wrappers.OrderEnforcingWrapper, "all three": classic}


def steps_per_second(environment, draws):
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        environment.reset(seed=draws.getrandbits(32))
        for _ in environment.agent_iter():
            observation, _, terminated, _, _ = environment.last()
            environment.step(None if terminated else draws.choice(observation["action_mask"].view(bool).nonzero()[0]))
            steps += not terminated
    return steps / spent


def main():
    print(f"The engine is {'compiled' if serai.is_compiled() else 'NOT compiled'}. The target is 2.0 x {PEER}.")
    draws = random.Random(1)
    for label, wrap in WRAPPERS.items():
        wrapped = {name: wrap(make()) for name, make in ENVIRONMENTS.items()}
        rounds = [{name: steps_per_second(each, draws) for name, each in wrapped.items()} for _ in range(ROUNDS)]
        for name in wrapped:
            speed, ratio = median(row[name] for row in rounds), median(row[name] / row[PEER] for row in rounds)
            print(f"{label:15} {name:16} {speed:9,.0f} steps/s {ratio:5.1f} x")


if __name__ == "__main__":
    main()
