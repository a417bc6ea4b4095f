"""The built-in bots."""

import os
from dataclasses import replace
from typing import Protocol

from serai.bots.ladder import LADDER, levels_of
from serai.bots.sampling import sample
from serai.bots.search import mover
from serai.bots.styled import StyledSearch
from serai.bots.weights import WeightsFile
from serai.core.documents import fold, whole_number
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.rng import Rng, derive_seed
from serai.core.rules import Rules
from serai.core.view import View
from serai.games import checked_seed, rules_of

LEVELS = ("random", "easy", "strong", "master")
"""The four main levels. `LADDER` has more between them."""
ALL_LEVELS = ("random", *LADDER)
JUDGING_LEVELS = LADDER[1:]
"""Those that use the evaluation, and so take weights and a budget."""
BUDGETS = {"strong": 14_000, "master": 150_000}
"""How many positions each of the top levels may judge for one decision, before the game's `budget_scale`.

A budget in the game's `bots/ladder.toml` takes the place of these.
"""


class Bot(Protocol):
    """A bot is one method, and the view is all that it ever gets."""

    def choose(self, view: View) -> str:
        """One of `view["legal_moves"]`."""


class SeededBot:
    """Each seat has its own stream of random numbers, so that bots with one seed do not mirror each other."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._streams: dict[int, Rng] = {}

    def choose(self, view: View) -> str:
        seat, moves = mover(view), view["legal_moves"]
        if len(moves) == 1:
            return moves[0]
        if seat not in self._streams:
            self._streams[seat] = Rng(derive_seed(self._seed, f"bot/{seat}"))
        return self.decide(view, seat, self._streams[seat])

    def decide(self, view: View, seat: int, rng: Rng) -> str:
        """Choose among two or more moves."""
        raise NotImplementedError


class RandomBot(SeededBot):
    def decide(self, view: View, seat: int, rng: Rng) -> str:
        return view["legal_moves"][rng.below(len(view["legal_moves"]))]


class EasyBot(SeededBot):
    def decide(self, view: View, seat: int, rng: Rng) -> str:
        rules = rules_of(view)
        return rules.move_texts[rules.beginner_move(sample(view, rng), seat, rng)]


class SearchBot(SeededBot):
    def __init__(
        self, level: str, seed: int | None, budget: int | None, seconds: float | None, weights: WeightsFile | None
    ) -> None:
        super().__init__(seed)
        self._level = level
        self._budget = budget
        self._seconds = seconds
        self._weights = weights

    def decide(self, view: View, seat: int, rng: Rng) -> str:
        rules = rules_of(view)
        style = replace(
            levels_of(type(rules))[self._level].style, budget=self._budget or level_budget(self._level, rules)
        )
        return StyledSearch(view, rng, self._weights, style).choose(self._seconds)


def bot(
    name: str,
    seed: int | None = None,
    *,
    budget: int | None = None,
    seconds: float | None = None,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """A built-in bot: `random`, or a level of the `LADDER`. Above `easy`, `budget` replaces the level's own amount of
    work for a decision, and `seconds` also stops the search by the clock, at the price of a seed no longer repeating.
    `weights` is a file from `serai train`, to play by in place of the shipped ones.
    """
    level = fold(str(name))
    if level not in ALL_LEVELS:
        raise BadSetup(f"There is no bot {quoted(name)}: the levels are {', '.join(ALL_LEVELS)}")
    seed = checked_seed(seed)
    budget = None if budget is None else checked_budget(budget)
    if level in JUDGING_LEVELS:
        return SearchBot(level, seed, budget, seconds, None if weights is None else WeightsFile.read(weights))
    if weights is not None:
        raise BadSetup(f"The bot {level} does not search, so it takes no weights")
    return RandomBot(seed) if level == "random" else EasyBot(seed)


def level_budget(level: str, rules: Rules) -> int:
    return levels_of(type(rules))[level].style.budget or round(BUDGETS.get(level, 0) * rules.budget_scale)


def checked_budget(budget: object) -> int:
    number = whole_number(budget)
    if number is None or number < 1:
        raise BadSetup(f"A budget is a whole number from 1, not {quoted(budget)}")
    return number
