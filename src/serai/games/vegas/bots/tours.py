"""What lies along the roads: the best of the simple routes that a limousine could still drive."""

from typing import Final, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.state import zeros
from serai.games.vegas.rules import grid
from serai.games.vegas.rules.roads import ROAD, Limo
from serai.games.vegas.rules.setup import FOUNTAIN, VIP, Setup

MOST_DRIVES: Final[i64] = 10
NO_TOUR: Final[i64] = -1

_WEST_ENDS: Final[i64] = 1 | 1 << ROAD | 1 << 2 * ROAD | 1 << 3 * ROAD
_KEPT: Final[i64] = 509
"""How many limousines' routes are kept. A search meets the same few again and again."""
_ONE_WAY: Final[i64] = MOST_DRIVES + 1
_KEY: Final[i64] = 2 * _ONE_WAY
_ENTRY: Final[i64] = _KEY + 1


@final
class Tours:
    """A tour drives out along one road and home along another. Each is known by the set of the lots that it passes."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._vip_worth = setup.value(VIP, 0) + setup.value(VIP, setup.last_steps[VIP])
        self._fountain_worth = setup.value(FOUNTAIN, 0) + setup.value(FOUNTAIN, setup.last_steps[FOUNTAIN])
        self._money_worth = 3 * min(setup.casino_money, 2)
        self._kept = zeros(_KEPT * _ENTRY)
        self._entry: i64 = 0

    def read(self, limo: Limo) -> None:
        key = limo.visited << 6 | limo.at
        self._entry = key % _KEPT * _ENTRY
        if self._kept[self._entry + _KEY] != key:
            self._kept[self._entry + _KEY] = key
            self._find(limo)

    def home_within(self, drives: i64) -> i64:
        """The best tour that gets home in so many moves, or `NO_TOUR`."""
        return self._kept[self._entry + min(drives, MOST_DRIVES)]

    def one_way(self, drives: i64) -> i64:
        """The best route of so many moves that need not get home."""
        return self._kept[self._entry + _ONE_WAY + min(drives, MOST_DRIVES)]

    def _find(self, limo: Limo) -> None:
        for drives in range(_ONE_WAY):
            self._kept[self._entry + drives] = i64(0) if limo.at == limo.airport else NO_TOUR
            self._kept[self._entry + _ONE_WAY + drives] = 0
        if not limo.is_home():
            for road in range(grid.STREETS):
                for junction in range(ROAD):
                    self._drive_out(limo, road * ROAD + limo.at % ROAD, road * ROAD + junction)
        for drives in range(1, _ONE_WAY):
            self._offer(drives, self.home_within(drives - 1))
            self._offer(_ONE_WAY + drives, self.one_way(drives - 1))

    def _drive_out(self, limo: Limo, corner: i64, far: i64) -> None:
        airport = limo.airport
        out = _leg(limo.at, corner) | _leg(corner, far)
        if out & limo.visited:
            return
        stretches, lots = bits.count(out), _lots_along(corner, far)
        self._offer(_ONE_WAY + (stretches + 1 >> 1), lots)
        for road in range(grid.STREETS):
            turn, last_turn = road * ROAD + far % ROAD, road * ROAD + airport % ROAD
            across, back, down = _leg(far, turn), _leg(turn, last_turn), _leg(last_turn, airport)
            home = across | back | down
            if home == across + back + down and home & (out | limo.visited) == bits.bit(airport):
                drives = stretches + bits.count(home) >> 1
                if drives <= MOST_DRIVES and (drives > 1 or limo.has_left()):
                    self._offer(drives, lots | _lots_along(turn, last_turn))

    def _offer(self, place: i64, lots: i64) -> None:
        if self._worth(lots) > self._worth(self._kept[self._entry + place]):
            self._kept[self._entry + place] = lots

    def _worth(self, lots: i64) -> i64:
        if lots == NO_TOUR:
            return -1
        setup = self._setup
        served = self._vip_worth * bits.count(lots & setup.vip)
        served += self._fountain_worth * bits.count(lots & setup.fountain)
        return served + self._money_worth * bits.count(lots & setup.money)


def _leg(start: i64, end: i64) -> i64:
    """The junctions that a straight drive enters."""
    between = bits.below(max(start, end) + 1) - bits.below(min(start, end)) - bits.bit(start)
    return between if start // ROAD == end // ROAD else between & _WEST_ENDS << start % ROAD


def _lots_along(start: i64, end: i64) -> i64:
    road = start // ROAD
    return bits.below(max(start, end) - road) - bits.below(min(start, end) - road)
