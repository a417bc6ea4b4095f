"""What may yet become of a street and of the limousine: rough figures for the evaluation to weigh."""

from typing import Final, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.state import zeros
from serai.games.vegas.rules import grid, streaks
from serai.games.vegas.rules.cards import NUMBERS, PAIRS, number_of
from serai.games.vegas.rules.grid import AVENUES
from serai.games.vegas.rules.roads import JUNCTIONS, ROAD, Limo
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

UNIT: Final[i64] = 16
"""Expected amounts are whole numbers of sixteenths."""
HORIZON: Final[i64] = 12
"""How many rounds the supply of numbers looks ahead."""
MOST_GAPS: Final[i64] = 6
NO_WAY: Final[i64] = 14
"""The moves home, for a limousine that cannot get there."""

_NUMBER_BITS: Final[i64] = 3
_EACH_NUMBER: Final[i64] = 0o111111111111111111
_EFFORT_BITS: Final[i64] = 5
_WEST_ENDS: Final[i64] = 1 | 1 << ROAD | 1 << 2 * ROAD | 1 << 3 * ROAD


@final
class Supply:
    """How many cards of each number are likely to show soon, going by those that have shown."""

    def __init__(self) -> None:
        self._below = zeros(NUMBERS + 1)
        self._chances = zeros(NUMBERS)

    def count(self, state: VegasState) -> None:
        stacks, below = state.stacks, self._below
        before_shuffle = min(stacks.height - stacks.seen(), HORIZON)
        unseen = UNIT * UNIT * before_shuffle // max(1, stacks.height - stacks.seen())
        reshuffled = UNIT * UNIT * (HORIZON - before_shuffle) // stacks.height
        for number in range(NUMBERS + 1):
            below[number] = 0
        for card in state.setup.cards:
            below[number_of(card) + 1] += unseen + reshuffled
        for depth in range(stacks.seen()):
            for stack in range(PAIRS):
                below[number_of(stacks.card(stack, depth)) + 1] -= unseen
        for number in range(NUMBERS):
            cards = below[number + 1] // UNIT
            self._chances[number] = UNIT * (cards + 4) // (cards + 2 * UNIT)
            below[number + 1] = below[number] + cards

    def between(self, least: i64, most: i64) -> i64:
        return self._below[most + 1] - self._below[least] if least <= most else i64(0)

    def misfits(self, takers: i64) -> i64:
        """The share of the cards whose numbers fit no built lot."""
        lacking = _EACH_NUMBER & ~(takers | takers >> 1 | takers >> 2)
        cards: i64 = 0
        while lacking:
            number, lacking = bits.lowest(lacking) // _NUMBER_BITS, bits.without_lowest(lacking)
            cards += self.between(number, number)
        return UNIT * cards // max(1, self._below[NUMBERS])

    def chance(self, number: i64) -> i64:
        """Of getting to write this very number."""
        return self._chances[number]


@final
class Street:
    """A gap is a run of lots with no number. `read` does nothing if the street is as it was."""

    def __init__(self, street: i64) -> None:
        self.street = street
        self.gaps: i64 = 0
        self.gap_lots = zeros(MOST_GAPS)
        """How many built lots each gap has."""
        self.gap_cards = zeros(MOST_GAPS)
        """The supply of the numbers that fit it."""
        self.room: i64 = 0
        """How many more numbers it is likely to take."""
        self.surplus: i64 = 0
        """The built lots for which there are too few numbers left."""
        self.easy: i64 = 0
        """The set of the empty lots for which cards are plentiful."""
        self.dead: i64 = 0
        """The set of those that no number fits."""
        self.takers: i64 = 0
        """A counter for each number, which is 1 if it fits a built lot. Streets add up: read it with `takers_of`."""
        self.efforts: i64 = 0
        """A counter for each avenue, of how hard its lot is to open. Streets add up: read it with `effort_in`."""
        self.streak: i64 = 0
        self.promise = zeros(2)
        """By parity, how long its best streak is likely to get."""
        self._numbers: i64 = -1
        self._lots: i64 = -1
        self._hope: i64 = 0
        """The promise of the streak that is being read."""

    def forget(self) -> None:
        self._lots = -1

    def best_promise(self) -> i64:
        return max(self.promise[0], self.promise[1])

    def read(self, sheet: Sheet, supply: Supply) -> None:
        first = grid.lot_at(self.street, 0)
        lots = (sheet.open >> first & grid.STREET_A) << AVENUES | sheet.unbuilt >> first & grid.STREET_A
        if lots == self._lots and sheet.streets[self.street] == self._numbers:
            return
        self._lots, self._numbers = lots, sheet.streets[self.street]
        self.gaps = self.room = self.surplus = self.easy = self.dead = self.takers = self.efforts = self._hope = 0
        self.promise[0] = self.promise[1] = 0
        self.streak = streaks.best(sheet, self.street)
        west: i64 = -1
        start = first
        for lot in range(first, first + AVENUES + 1):
            if lot == first + AVENUES or bits.has(sheet.open, lot):
                east = NUMBERS if lot == first + AVENUES else sheet.number(lot)
                if lot > start:
                    self._read_gap(start, lot, west + 1, east - 1, sheet.unbuilt, supply)
                if east != west:
                    self._read_streak(west, east, lot - start, supply)
                west, start = east, lot + 1
        for gap in range(self.gaps, MOST_GAPS):
            self.gap_lots[gap] = self.gap_cards[gap] = 0

    def _read_gap(self, start: i64, stop: i64, least: i64, most: i64, unbuilt: i64, supply: Supply) -> None:
        lots = bits.below(stop) - bits.below(start)
        built, width, cards = bits.count(lots & ~unbuilt), max(0, most - least + 1), supply.between(least, most)
        self.gap_lots[self.gaps], self.gap_cards[self.gaps] = built, cards
        self.gaps += 1
        self.surplus += max(0, built - width)
        self.room += min(built, width) * UNIT * cards // (cards + built * UNIT + 1)
        if built and width:
            self.takers += _EACH_NUMBER & bits.below(_NUMBER_BITS * (most + 1)) - bits.below(_NUMBER_BITS * least)
        each = cards // max(1, built)
        effort: i64 = 6 if width == 0 else 2 if each >= 4 * UNIT else 3 if each >= 2 * UNIT else 4
        if effort <= 3:
            self.easy |= lots
        elif width == 0:
            self.dead |= lots
        for lot in range(start, stop):
            self.efforts += effort + (unbuilt >> lot & 1) << _EFFORT_BITS * grid.avenue_of(lot)

    def _read_streak(self, west: i64, east: i64, lots: i64, supply: Supply) -> None:
        """Go on from one number to the next, with this many lots between. The street's ends are -1 and `NUMBERS`."""
        if west >= 0 and east < NUMBERS and (east - west) & 1 == 0 and (east - west >> 1) - 1 <= lots:
            self._hope += UNIT
            for missing in range(west + 2, east, 2):
                self._hope += supply.chance(missing) - UNIT // 4
            return
        if west >= 0:
            hope = self._hope + _extension(west, 2, min(lots, east - west - 1 >> 1), supply)
            self.promise[west & 1] = max(self.promise[west & 1], hope)
        if east < NUMBERS:
            self._hope = UNIT + _extension(east, -2, min(lots, east - west - 1 >> 1), supply)


def _extension(end: i64, step: i64, most: i64, supply: Supply) -> i64:
    """How many numbers a streak is likely to gain beyond one of its ends."""
    gain: i64 = 0
    chance = UNIT
    for count in range(1, most + 1):
        chance = chance * (supply.chance(end + count * step) + UNIT // 8) // UNIT
        gain += chance
    return gain


def takers_of(takers: i64, number: i64) -> i64:
    return takers >> _NUMBER_BITS * number & bits.below(_NUMBER_BITS)


def effort_in(efforts: i64, avenue: i64) -> i64:
    return efforts >> _EFFORT_BITS * avenue & bits.below(_EFFORT_BITS)


def way_home(limo: Limo) -> i64:
    """How many moves the limousine really needs to get home, around the route that it has driven."""
    free = bits.below(JUNCTIONS) & ~limo.visited | bits.bit(limo.airport)
    reached = bits.bit(limo.at)
    for stretches in range(2 * NO_WAY):
        if bits.has(reached, limo.airport):
            return stretches >> 1
        along = (reached & ~_WEST_ENDS) >> 1 | reached << 1 & ~_WEST_ENDS
        reached = (along | reached << ROAD | reached >> ROAD) & free
        free &= ~reached
        if not reached:
            break
    return NO_WAY


@final
class City:
    """A sheet's four streets, and their sums."""

    def __init__(self) -> None:
        self.streets = [Street(street) for street in range(grid.STREETS)]
        self.room: i64 = 0
        self.surplus: i64 = 0
        self.easy: i64 = 0
        self.dead: i64 = 0
        self.takers: i64 = 0
        self.efforts: i64 = 0
        self.rounds: i64 = 0
        """Roughly how long it can go on: until it is full, or until its refusals have filled the ribbon track."""

    def forget(self) -> None:
        """To be called when the supply has changed."""
        for street in self.streets:
            street.forget()

    def read(self, sheet: Sheet, supply: Supply) -> None:
        self.room = self.surplus = self.easy = self.dead = self.takers = self.efforts = 0
        for street in self.streets:
            street.read(sheet, supply)
            self.room += street.room
            self.surplus += street.surplus
            self.easy |= street.easy
            self.dead |= street.dead
            self.takers += street.takers
            self.efforts += street.efforts
        refusals = (sheet.setup.boxes - sheet.ribbons + 1) // sheet.setup.refusal_boxes
        has_dead_lot = self.surplus > 0
        to_jam = self.room // UNIT + refusals
        self.rounds = to_jam if has_dead_lot else min(to_jam, bits.count(sheet.vacant()))
