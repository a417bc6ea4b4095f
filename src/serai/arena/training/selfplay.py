"""Games between copies of the evaluation, turned into positions with what each came to be worth."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from librt.vecs import vec
from numpy.typing import NDArray

from serai.bots.judge import Estimate
from serai.bots.planner import Planner
from serai.bots.search import new_planner
from serai.core.edition import EditionSource
from serai.core.network import Weights
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.games import find_game

TABLE_SIZES = (1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 6)
FIRST_LAMBDA, LAST_LAMBDA = 0.85, 0.65
"""How much of a position's target comes from beyond the next position. It falls as the estimates get better."""
NOISE = 1.2
TASTE = 0.3
"""At full curiosity a seat blurs margins by `NOISE` points, and cares more or less for one score line by this share."""
OPENING, OPENING_NOISE = 6, 3.0
"""A seat's first steps are blurred more, or seats that see the same cards would mirror each other."""
BEGINNERS = 0.1
"""The share of the games that have one beginner, whose ways differ from the evaluation's own."""

# The columns of `targets`, which go on with the score lines. Those named `TO_` are still to come.
LEAD, CHANCE, TO_MARGIN, TO_SCORE, TO_LINES = range(5)


@dataclass
class Experience:
    rows: NDArray[np.int16]
    """Each position's description."""
    targets: NDArray[np.float32]
    alone: NDArray[np.bool_]
    scores: list[int]
    """The final ones, of every seat."""

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.targets for part in parts]),
            np.concatenate([part.alone for part in parts]),
            [score for part in parts for score in part.scores],
        )


def play_games(
    game: str, packed: bytes, steps: int, curiosity: float, seed: int, edition: EditionSource = None
) -> Experience:
    """Whole games, at every kind of table, until there are this many positions."""
    kind, weights, rng = find_game(game), Weights(packed), Rng(seed)
    parts: list[Experience] = []
    while steps > 0:
        rules = _random_set_up(kind, edition, rng)
        for part in _play(rules, new_planner(rules, weights), curiosity, rng):
            parts.append(part)
            steps -= len(part.rows)
    return Experience.joined(parts)


def _random_set_up(kind: type[Rules], edition: EditionSource, rng: Rng) -> Rules:
    sizes = [size for size in TABLE_SIZES if size in kind.player_counts]
    options = {name: values[rng.below(len(values))] for name, values in kind.choices.items()}
    return kind.set_up(sizes[rng.below(len(sizes))], options if rng.below(2) else {}, edition)


def _play(rules: Rules, planner: Planner, curiosity: float, rng: Rng) -> list[Experience]:
    state = rules.initial_state()
    state.settle_chance(rng)
    diaries = [_Diary(planner, _random_taste(planner, curiosity, rng)) for _ in range(rules.players)]
    beginner = rng.below(rules.players) if rules.players > 1 and rng.random() < BEGINNERS else None
    while not state.is_over():
        seat = state.next_seat()
        if seat == beginner:
            state.apply(seat, rules.beginner_move(state, seat, rng))
            state.settle_chance(rng)
            continue
        planner.noise = OPENING_NOISE if len(diaries[seat]) < OPENING else NOISE * (0.1 + curiosity)
        planner.taste = diaries[seat].taste
        planner.play_best(state, seat, rng)
        diaries[seat].note_position()
    parts = []
    reach = LAST_LAMBDA + curiosity * (FIRST_LAMBDA - LAST_LAMBDA)
    for seat, diary in enumerate(diaries):
        if seat != beginner:
            planner.judge.outcome(state, seat, planner.estimate)
            parts.append(diary.experience(planner.estimate, reach, alone=rules.players == 1))
    return parts


def _random_taste(planner: Planner, curiosity: float, rng: Rng) -> vec[float]:
    taste = [0.0] * len(planner.estimate.lines)
    taste[rng.below(len(taste))] = TASTE * (0.1 + curiosity) * (3 * rng.random() - 1)
    return vec[float](taste)


class _Diary:
    """One seat's positions in one game."""

    def __init__(self, planner: Planner, taste: vec[float]) -> None:
        self.taste = taste
        self._planner = planner
        self._rows: list[bytes] = []
        self._standings: list[list[int]] = []
        self._estimates: list[list[float]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def note_position(self) -> None:
        judge = self._planner.judge
        lines = list(judge.evaluator.lines)
        self._rows.append(bytes(memoryview(judge.description.rows)))
        self._standings.append([0, sum(lines) - judge.evaluator.rival_score, sum(lines), *lines])
        self._estimates.append(_listed(self._planner.estimate))

    def experience(self, outcome: Estimate, reach: float, *, alone: bool) -> Experience:
        """A position's target is a blend of the later estimates and the outcome, the nearest counting most."""
        count = len(self._rows)
        later = np.array([*self._estimates[1:], _listed(outcome)])
        ahead = np.arange(count) - np.arange(count)[:, None]
        shares = np.triu(reach ** np.abs(ahead))
        shares[:, :-1] *= 1 - reach
        standings = np.array(self._standings)
        targets = np.column_stack([standings[:, 1], shares @ later - standings]).astype(np.float32)
        rows = np.frombuffer(b"".join(self._rows), np.int64).reshape(count, -1).astype(np.int16)
        return Experience(rows, targets, np.full(count, alone), [round(outcome.score)])


def _listed(estimate: Estimate) -> list[float]:
    return [estimate.chance, estimate.margin, estimate.score, *estimate.lines]
