"""The gaps between a street's numbers, and the limousine's way home: what a sheet still has room for."""

from typing import NamedTuple

from serai.core import bits
from serai.games.vegas.rules import grid, limousine, writing
from serai.games.vegas.rules.cards import number_of
from serai.games.vegas.rules.roads import DIRECTIONS, Limo, beyond
from serai.games.vegas.rules.sheet import Sheet


class Gap(NamedTuple):
    """A run of lots without a number, built or not."""

    lots: list[int]
    cards: list[int]
    """The numbers of all the cards that fit there, ascending."""

    @property
    def unfillable(self) -> int:
        """How many of its lots cannot all have a printed number."""
        return max(0, len(self.lots) - len(set(self.cards)))

    @property
    def cards_a_lot(self) -> float:
        return len(self.cards) / len(self.lots)


def gaps_of(sheet: Sheet) -> list[Gap]:
    printed = sorted(number_of(card) for card in sheet.setup.cards)
    gaps: list[Gap] = []
    for lot in bits.listed(grid.ALL_LOTS & ~sheet.open):
        if gaps and gaps[-1].lots[-1] == lot - 1 and grid.avenue_of(lot):
            gaps[-1].lots.append(lot)
        else:
            least, most = writing.least_for(sheet, lot), writing.most_for(sheet, lot)
            gaps.append(Gap([lot], [number for number in printed if least <= number <= most]))
    return gaps


def can_get_home(limo: Limo) -> bool:
    """Any way back will do: on a grid, a route that returns has an even number of stretches."""
    if limo.is_home() or not limo.has_left():
        return True
    reached, waiting = {limo.at}, [limo.at]
    while waiting:
        start = waiting.pop()
        for end in (beyond(start, direction) for direction in range(DIRECTIONS)):
            if end not in reached and not limousine.stretch_obstacle(limo, start, end):
                reached.add(end)
                waiting.append(end)
    return limo.airport in reached
