"""Intervals for games that come in deals. Deals are independent, and the games of one deal are not."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

Z_95 = NormalDist().inv_cdf(0.975)
FIRST_T_95 = (12.706, 4.303, 3.182, 2.776)
"""Student's t for the fewest degrees of freedom, where its series is too rough."""
PRIOR_DEALS = 4
"""As many imagined deals of independent games keep an interval from being narrow by luck."""


def wilson_interval(rate: float, games: float) -> tuple[float, float]:
    spread = Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))


def paired_interval(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The 95% interval of the mean of results from 0 to 1, which are grouped by deal.

    It is Wilson's, for as many independent games as would vary as little as these deals do.
    """
    games = sum(map(len, deals))
    rate = sum(map(sum, deals)) / games
    if not 0 < rate < 1:
        return wilson_interval(rate, len(deals))
    scatter = sum((sum(deal) - rate * len(deal)) ** 2 for deal in deals) / (games * rate * (1 - rate))
    design_effect = (scatter * len(deals) + PRIOR_DEALS) / (len(deals) - 1 + PRIOR_DEALS)
    return wilson_interval(rate, games / design_effect)


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """Student's 95% interval of the mean, which needs two values."""
    if len(values) < 2:
        return None
    reach = _t_95(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return fmean(values) - reach, fmean(values) + reach


def _t_95(freedom: int) -> float:
    if freedom <= len(FIRST_T_95):
        return FIRST_T_95[freedom - 1]
    return Z_95 + (Z_95**3 + Z_95) / (4 * freedom) + (5 * Z_95**5 + 16 * Z_95**3 + 3 * Z_95) / (96 * freedom**2)


def elo_of(share: float) -> float | None:
    """The Elo difference at which a bot finishes ahead this often. Always and never have none."""
    return 400 * math.log10(share / (1 - share)) if 0 < share < 1 else None


def share_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))
