"""A league's schedule, in which everyone meets everyone."""

import math
from random import Random

from serai.server.tournaments.pairing import History, pair

Schedule = list[list[list[str]]]
"""By round, the entrants at each table. Everyone is in every round, perhaps alone."""

EFFORT = 48
"""A schedule is drawn this many times, divided by the number of entrants."""


def schedule(entrants: list[str], size: int, rng: Random) -> Schedule:
    if size == 2:
        return _round_robin(rng.sample(entrants, len(entrants)))
    return min((_covering(entrants, size, rng) for _ in range(math.ceil(EFFORT / len(entrants)))), key=len)


def _round_robin(entrants: list[str]) -> Schedule:
    """The circle method: one stays, and the others move round. Each pair meets exactly once."""
    fixed, *circle = [*[""] * (len(entrants) % 2), *entrants]
    rounds = []
    for turn in range(len(circle)):
        order = [fixed, *circle[turn:], *circle[:turn]]
        rounds.append([list(filter(None, (order[index], order[-1 - index]))) for index in range(len(order) // 2)])
    return rounds


def _covering(entrants: list[str], size: int, rng: Random) -> Schedule:
    """Each round brings together as many new pairs as the search finds, until none is left."""
    history, rounds = History(size), []
    while len(history.meetings) < math.comb(len(entrants), 2):
        pairing = pair(dict.fromkeys(entrants, 0), history, "smaller", rng, to_cover=True)
        history.add(pairing)
        rounds.append([list(filter(None, seats)) for seats in pairing.tables])
    return rounds
