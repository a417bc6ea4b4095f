"""Who sits with whom, and in which seat. It knows nothing of the server, so a simulation runs the same code.

What matters, in this order: few repeated meetings, taking turns at the short tables, meeting players with as many
points, and a fair share of starting seats.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from serai.server.api.tournaments import OddField

Seats = list[str | None]
"""A table's entrants in the order of play. None is a bot."""
Costs = list[list[int]]

REPEAT, SHORT_TABLE, POINT, START = 10**10, 10**7, 100, 30
"""The costs of meeting again, of another short table, of a squared gap in points, and of two claims to start."""
PATIENCE, PATIENCE_WITH_REPEATS = 10, 150
"""After how many swaps with no gain the search stops."""


class Pairing(NamedTuple):
    tables: list[Seats]
    byes: list[str]


@dataclass
class History:
    """What the earlier rounds gave each entrant."""

    size: int
    meetings: Counter[frozenset[str]] = field(default_factory=Counter)
    seats: Counter[tuple[str, int]] = field(default_factory=Counter)
    starts_ahead: dict[str, float] = field(default_factory=dict)
    """How many more games they have started than their share."""
    short: Counter[str] = field(default_factory=Counter)
    """Their byes, and their games with a bot or at a smaller table."""

    def add(self, pairing: Pairing) -> None:
        self.short.update(pairing.byes)
        for seats in pairing.tables:
            people = [each for each in seats if each]
            self.meetings.update(map(frozenset, combinations(people, 2)))
            self.short.update(people if len(people) < self.size else ())
            for index, each in enumerate(seats):
                if each:
                    self.seats[each, index] += 1
                    self.starts_ahead[each] = self.starts_ahead.get(each, 0) + (index == 0) - 1 / len(seats)

    def met(self, one: str, other: str) -> int:
        return self.meetings.get(frozenset((one, other)), 0)


def pair(points: dict[str, float], history: History, odd: OddField, rng: Random, *, to_cover: bool = False) -> Pairing:
    """One round for these entrants. With `to_cover` it seeks new pairs, and a third meeting is as bad as a second."""
    entrants = rng.sample(list(points), len(points))
    entrants.sort(key=lambda each: -points[each])

    def cost(one: str, other: str) -> int:
        met, starts = history.met(one, other), history.starts_ahead
        gap, claims = points[one] - points[other], starts.get(one, 0) * starts.get(other, 0)
        repeats = REPEAT * bool(met) + POINT * met if to_cover else REPEAT * met
        return repeats + round(POINT * gap**2 + START * claims)

    byes: list[str] = []
    if history.size > 2 and odd == "bye" and len(entrants) > history.size:
        next_to_sit_out = sorted(entrants, key=lambda each: (history.short[each], points[each]))
        byes = next_to_sit_out[: len(entrants) % history.size]
        entrants = [each for each in entrants if each not in byes]
    costs = [[0] * len(entrants) for _ in entrants]
    for one, other in combinations(range(len(entrants)), 2):
        costs[one][other] = costs[other][one] = cost(entrants[one], entrants[other])
    short = [SHORT_TABLE * history.short[each] + round(POINT * points[each] ** 2) for each in entrants]
    groups = _matched(costs, short) if history.size == 2 else _searched(costs, short, history.size, rng)
    tables = [[entrants[index] for index in group] for group in sorted(groups, key=min)]
    return seated(tables, byes, history, odd == "bot", rng)


def seated(groups: list[list[str]], byes: list[str], history: History, with_bots: bool, rng: Random) -> Pairing:
    """Give each group its seats. Someone who is alone, with no bot to play, gets a bye."""
    pairing = Pairing([], byes.copy())
    for group in filter(None, groups):
        seats: Seats = [*group, *[None] * (history.size - len(group) if with_bots else 0)]
        if len(seats) == 1:
            pairing.byes.extend(group)
        else:
            pairing.tables.append(_in_fairest_order(rng.sample(seats, len(seats)), history))
    return pairing


def _in_fairest_order(seats: Seats, history: History) -> Seats:
    def unfairness(order: tuple[str | None, ...]) -> tuple[float, int]:
        repeats = sum(history.seats[each, index] for index, each in enumerate(order) if each)
        return round(history.starts_ahead.get(order[0] or "", 0), 6), repeats

    return list(min(permutations(seats), key=unfairness))


def _matched(costs: Costs, short: list[int]) -> list[list[int]]:
    """The cheapest tables of two, exactly. In an odd field someone is matched with nobody, and so is left alone."""
    import networkx  # noqa: PLC0415 - it would slow every server's start

    nobody = len(costs)
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((one, other, costs[one][other]) for one, other in combinations(range(nobody), 2))
    if nobody % 2:
        graph.add_weighted_edges_from((each, nobody, cost) for each, cost in enumerate(short))
    return [[each for each in two if each != nobody] for two in networkx.min_weight_matching(graph)]


def _searched(costs: Costs, short: list[int], size: int, rng: Random) -> list[list[int]]:
    """Cheap tables of three or four, by tabu search from the order of the standings. No quick method is exact here."""
    count, tables = len(costs), math.ceil(len(costs) / size)
    sizes = [count // tables + (table < count % tables) for table in range(tables)]
    table_of = [table for table, seats in enumerate(sizes) for _ in range(seats)]
    cost_at = [[short[each] * (seats < size) for seats in sizes] for each in range(count)]
    for one, other in permutations(range(count), 2):
        cost_at[one][table_of[other]] += costs[one][other]
    total = sum(costs[one][other] for one, other in combinations(range(count), 2) if table_of[one] == table_of[other])
    total += sum(short[each] for each in range(count) if sizes[table_of[each]] < size)
    best, least, step, gained_at = table_of.copy(), total, 0, 0
    rests_until = [0] * count
    while step - gained_at < (PATIENCE_WITH_REPEATS if least > REPEAT / 2 else PATIENCE):
        step += 1
        change, one, other = _best_swap(
            costs, cost_at, table_of, [until > step for until in rests_until], least - total
        )
        if one == other:
            continue
        for row, own in zip(cost_at, costs, strict=True):
            row[table_of[one]] += own[other] - own[one]
            row[table_of[other]] += own[one] - own[other]
        table_of[one], table_of[other] = table_of[other], table_of[one]
        rests_until[one], rests_until[other] = step + rng.randint(2, 5), step + rng.randint(2, 5)
        total += change
        if total < least:
            best, least, gained_at = table_of.copy(), total, step
    return [[each for each in range(count) if best[each] == table] for table in range(tables)]


def _best_swap(
    costs: Costs, cost_at: Costs, table_of: list[int], rests: list[bool], record: int
) -> tuple[int, int, int]:
    """The change in cost, and the two to swap. One who rests moves only for a change below `record`."""
    best = REPEAT**2, 0, 0
    for one, here in enumerate(table_of):
        own, between = cost_at[one], costs[one]
        for other in range(one):
            if (there := table_of[other]) != here:
                change = own[there] - own[here] + cost_at[other][here] - cost_at[other][there] - 2 * between[other]
                if change < best[0] and (change < record or not (rests[one] or rests[other])):
                    best = change, one, other
    return best
