"""The SPRT's error rates, and how often the paired interval holds the truth, on simulated matches of known strength.

python benchmarks/sprt.py [MATCHES]
"""

import random
import sys
from collections import Counter
from functools import cache
from statistics import NormalDist, fmean

from serai.arena.sprt import BOUND, Sprt
from serai.arena.statistics import paired_interval, share_of, wilson_interval

SPRT = Sprt(0, 50)
LUCKS = (0.0, 0.6)
"""How much of a game's variance comes from the deal, which favours one seat and so each bot once."""
DEALS_FOR_AN_INTERVAL = 50


def deal(draws: random.Random, elo: float, luck: float) -> tuple[bool, bool]:
    """Whether the first bot wins from each of the two seats."""
    lead, favour = NormalDist().inv_cdf(share_of(elo)), draws.gauss(0, luck**0.5)
    first, second = (lead + seat * favour + draws.gauss(0, (1 - luck) ** 0.5) > 0 for seat in (1, -1))
    return first, second


@cache
def llr(lost: int, split: int, won: int) -> float:
    return SPRT.llr({0: lost, 0.5: split, 1: won})


def match(draws: random.Random, elo: float, luck: float) -> tuple[bool, int]:
    """Whether the test accepts the higher difference, and after how many games."""
    wins: Counter[int] = Counter()
    while abs(ratio := llr(wins[0], wins[1], wins[2])) < BOUND:
        wins[sum(deal(draws, elo, luck))] += 1
    return ratio > 0, 2 * wins.total()


def main(matches: int) -> None:
    draws = random.Random(1)
    for luck in LUCKS:
        for elo in SPRT.low, SPRT.high:
            tests = [match(draws, elo, luck) for _ in range(matches)]
            wrong = fmean(is_high != (elo == SPRT.high) for is_high, _ in tests)
            low, high = wilson_interval(wrong, matches)
            samples = ([deal(draws, elo, luck) for _ in range(DEALS_FOR_AN_INTERVAL)] for _ in range(matches))
            intervals = [paired_interval(sample) for sample in samples]
            print(
                f"luck {luck:.0%}, true Elo {elo:+g}: wrong in {wrong:.1%} ({low:.1%} to {high:.1%}), "
                f"after {fmean(games for _, games in tests):.0f} games; "
                f"the interval holds in {fmean(low <= share_of(elo) <= high for low, high in intervals):.1%}, "
                f"and is {fmean(high - low for low, high in intervals):.1%} wide"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
