"""How a game moves its players' ratings, at a club and in the arena.

It is OpenSkill's full Bradley-Terry model, which compares every pair of players, and so keeps ties in order. A game
with many rivals is scaled down, as its comparisons all rest on one performance.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

MOST_WEIGHT = 2
"""No game counts for more than this many games for two."""
DRIFT = 25 / 300
"""How much a person's skill may change between games: OpenSkill's `tau`."""


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> float:
        """A cautious estimate."""
        return self.mu - 3 * self.sigma


def rate(skills: Sequence[Skill], places: Sequence[int], drift: float = DRIFT) -> list[Skill]:
    """The skills of two or more players after a game. The lowest place is the best, and equal places are a tie."""
    weight = min(1, MOST_WEIGHT / (len(skills) - 1))
    model = BradleyTerryFull(
        tau=drift, limit_sigma=True, gamma=lambda c, k, mu, variance, *_: weight * sqrt(variance) / c
    )
    rated = model.rate([[model.rating(*skill)] for skill in skills], ranks=[*map(float, places)])
    return [Skill(old.mu + weight * (new.mu - old.mu), new.sigma) for old, (new,) in zip(skills, rated, strict=True)]
