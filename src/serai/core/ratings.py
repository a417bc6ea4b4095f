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
FIRST_MU = 25
FIRST_ELO = 1500
LOWEST_ELO = 100
ELO_PER_MU = 30
"""Between settled ratings, 400 points are then odds of about ten to one, as in chess."""
PROVISIONAL_SIGMA = 6
FIXED_SIGMA = 1
"""How uncertain a measured rating is."""


class Skill(NamedTuple):
    mu: float = FIRST_MU
    sigma: float = 25 / 3

    @classmethod
    def fixed_at(cls, elo: int) -> "Skill":
        """The skill of a bot whose rating was measured."""
        return cls(FIRST_MU + (elo - FIRST_ELO) / ELO_PER_MU, FIXED_SIGMA)

    @property
    def elo(self) -> int:
        """The rating that people are shown: the best estimate, on the scale that chess players know."""
        return max(LOWEST_ELO, round(FIRST_ELO + ELO_PER_MU * (self.mu - FIRST_MU)))

    @property
    def is_provisional(self) -> bool:
        """Whether too few games are known for `elo` to be trusted."""
        return self.sigma > PROVISIONAL_SIGMA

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
