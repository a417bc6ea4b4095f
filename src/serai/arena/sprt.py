"""The sequential probability ratio test, which stops a match when it is clear which of two Elo differences fits.

One trial is a whole deal. Each hypothesis is given the distribution of a deal's result that has its mean and fits the
results best. That needs no estimate of the variance, so the test also ends when every deal comes out alike.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal, Self

from serai.arena.comparison import duel
from serai.arena.match import Outcome
from serai.arena.statistics import share_of
from serai.arena.tournament import Tournament
from serai.core.documents import fold
from serai.core.errors import BadSetup
from serai.core.messages import quoted

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
FARTHEST_ELO = 1000
BISECTIONS = 24


@dataclass(frozen=True)
class Sprt:
    """Is the first bot `high` Elo better than the other, or only `low`?"""

    low: float
    high: float

    def __post_init__(self) -> None:
        if not -FARTHEST_ELO <= self.low < self.high <= FARTHEST_ELO:
            raise BadSetup(
                f"An SPRT needs a lower Elo difference and then a higher one, from {-FARTHEST_ELO} to {FARTHEST_ELO}, "
                f"not {self.low:g},{self.high:g}"
            )

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            low, high = map(float, fold(text).split(","))
        except ValueError:
            raise BadSetup(f"An SPRT takes two Elo differences, as in 0,20, not {quoted(text)}") from None
        return cls(low, high)

    def llr(self, results: Mapping[float, int]) -> float:
        """The log of how much better `high` fits than `low`, given how many deals had each result."""
        return _misfit(results, share_of(self.low)) - _misfit(results, share_of(self.high))


@dataclass(frozen=True)
class SprtStatus:
    low: float
    high: float
    accepted: Literal["low", "high"] | None
    """None if the games ran out first."""
    llr: float
    bounds: tuple[float, float]
    deals: int


class SequentialTest:
    """It reads the deals in their order, so its answer does not depend on which games ended first."""

    def __init__(self, sprt: Sprt, tournament: Tournament) -> None:
        if len(tournament.sides) != 2:
            raise BadSetup(f"An SPRT compares two bots, not {len(tournament.sides)}")
        self._sprt = sprt
        self._tournament = tournament
        self._results: Counter[float] = Counter()
        self.status = SprtStatus(sprt.low, sprt.high, None, 0.0, (-BOUND, BOUND), 0)

    def is_decided(
        self, outcomes: Mapping[int, Outcome], on_deal: Callable[[SprtStatus], object] | None = None
    ) -> bool:
        """Read on in the games so far, which are by number."""
        size = self._tournament.games_per_deal
        while not self.status.accepted:
            numbers = range(self.status.deals * size + 1, (self.status.deals + 1) * size + 1)
            if not all(number in outcomes for number in reversed(numbers)):
                return False
            self._results[fmean(duel([outcomes[number] for number in numbers], *self._tournament.sides).results)] += 1
            llr = self._sprt.llr(self._results)
            accepted: Literal["low", "high"] | None = "high" if llr >= BOUND else "low" if llr <= -BOUND else None
            self.status = replace(self.status, accepted=accepted, llr=llr, deals=self.status.deals + 1)
            if on_deal:
                on_deal(self.status)
        return True


def _misfit(results: Mapping[float, int], mean: float) -> float:
    """How far the log-likelihood falls when the mean is forced. It is the peak of a concave function of a tilt."""
    gaps = [(result - mean, count) for result, count in results.items()]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(BISECTIONS):
        tilt = (low + high) / 2
        if sum([count * gap / (1 + tilt * gap) for gap, count in gaps]) > 0:
            low = tilt
        else:
            high = tilt
    return sum(count * math.log1p(tilt * gap) for gap, count in gaps)
