"""What a sheet's prospects are worth in its edition's points. The other traits only count things."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.network import Description
from serai.core.state import zeros
from serai.games.vegas.bots.forecast import City
from serai.games.vegas.bots.tours import NO_TOUR, Tours
from serai.games.vegas.rules import limousine, shows
from serai.games.vegas.rules.setup import (
    FOUNTAIN,
    IMPROVABLE_COLUMNS,
    LARGE,
    LEFT,
    MOST_VALUES,
    PAR3,
    PAR4,
    PAR5,
    RIBBONS,
    RIGHT,
    SMALL,
    STRANDED,
    STREAK,
    VIP,
    Setup,
)
from serai.games.vegas.rules.sheet import Sheet

WHOLE: Final[i64] = 8
"""A hope is a number of things that a column will score, in eighths."""
STAGES: Final[i64] = 4

_MOST_SHOWS: Final[i64] = 9
_KNOWN: Final[i64] = 1000


@final
class Stakes:
    """The evaluation tells it what each column counts, and it describes what that pays and what `improve` would add."""

    def __init__(self, setup: Setup) -> None:
        self.rounds: i64 = 0
        """About how many the sheet has left. It is 0 only if the sheet ends the game."""
        self.stage: i64 = 0
        """From 0 in the last rounds to 3 in the first half of a game."""
        self.tours = Tours(setup)
        self.drives: i64 = 0
        """How many more the last sheet that it described is likely to get."""
        self.stars: i64 = 0
        """How many of its star lots can still take a number."""
        self.likely_shows: i64 = 0
        self.best_improvement: i64 = 0
        """In sixteenths of a point."""
        self._setup = setup
        self._step_gains = _step_gains(setup)
        self._limo_cards: i64 = len(setup.edition.cards.limo)
        self._show_cards: i64 = len(setup.edition.cards.show)
        self._show_gains = zeros(MOST_VALUES * MOST_VALUES * (_MOST_SHOWS + 1))
        self._hopes = zeros(IMPROVABLE_COLUMNS)
        self._counts = zeros(IMPROVABLE_COLUMNS)
        """What each column has, with its hope."""

    def describe_rival(self, sheet: Sheet, city: City, out: Description) -> None:
        alive = ~sheet.open & ~city.dead
        out.amount(self.casino_points(sheet, sheet.limo.passed & alive) >> 1, 0, 15)
        out.amount(self._hole_points(sheet, sheet.course & alive) >> 1, 0, 20)
        out.amount(self.show_gain(sheet, bits.count(self._setup.stars & alive) >> 1) >> 1, 0, 20)
        out.amount(sheet.value(STREAK), 0, 15)
        out.amount(sheet.value(LARGE), 0, 10)
        out.amount(sheet.value(RIBBONS) >> 1, 0, 12)

    def begin(self, rounds: i64) -> None:
        """Start on a sheet that has about this many rounds left."""
        self.rounds = rounds
        self.stage = i64(rounds > 2) + i64(rounds > 7) + i64(rounds > 15)

    def expect(self, column: i64, have: i64, hope: i64) -> None:
        self._hopes[column] = hope if self.rounds else i64(0)
        self._counts[column] = WHOLE * have + hope * (1 + self.stage) // STAGES

    def describe(self, sheet: Sheet, city: City, out: Description) -> None:
        stage = self.stage
        out.amount_by(stage, STAGES, self._hoped(sheet, LARGE) + self._hoped(sheet, SMALL) >> 3, 0, 40)
        out.amount_by(stage, STAGES, self._hoped(sheet, STREAK) >> 3, 0, 48)
        golf = self._hoped(sheet, PAR3) + self._hoped(sheet, PAR4) + self._hoped(sheet, PAR5)
        out.amount_by(stage, STAGES, golf >> 3, 0, 40)
        out.amount_by(stage, STAGES, self._hoped(sheet, VIP) + self._hoped(sheet, FOUNTAIN) >> 3, 0, 24)
        out.amount_by(stage, STAGES, self._hoped(sheet, RIBBONS) >> 3, 0, 20)
        self._describe_roads(sheet, city, out)
        self._describe_shows(sheet, city, out)
        self._describe_improvements(sheet, out)

    def _hoped(self, sheet: Sheet, column: i64) -> i64:
        return self._hopes[column] * sheet.value(column)

    def _describe_roads(self, sheet: Sheet, city: City, out: Description) -> None:
        setup, tours, stage = self._setup, self.tours, self.stage
        tours.read(sheet.limo)
        self.drives = drives = self._uses(self._limo_cards)
        likely, longer = tours.home_within(drives), tours.home_within(drives + 2)
        risk = i64(likely == NO_TOUR) + i64(longer == NO_TOUR)
        likely, longer = max(likely, 0) & ~city.dead, max(longer, 0) & ~city.dead
        out.amount_by(stage, STAGES, self.casino_points(sheet, likely), 0, 36)
        out.amount_by(stage, STAGES, self.casino_points(sheet, longer) >> 1, 0, 24)
        out.amount_by(stage, STAGES, self.casino_points(sheet, tours.one_way(1) & ~city.dead), 0, 12)
        out.amount_by(stage, STAGES, self.casino_points(sheet, tours.one_way(drives) & ~city.dead), 0, 24)
        out.amount_by(stage, STAGES, bits.count(longer & sheet.open & setup.casinos), 0, 5)
        out.amount(setup.casino_money * bits.count(longer & setup.money), 0, 4)
        out.amount_by(3 * stage + risk, 3 * STAGES, -limousine.stranded_points(sheet) >> 1, 0, 18)
        self._counts[VIP] += WHOLE // 2 * bits.count(likely & setup.vip)
        self._counts[FOUNTAIN] += WHOLE // 2 * bits.count(likely & setup.fountain)
        self._counts[STRANDED] = (2 + 3 * risk) * limousine.moves_home(sheet.limo)

    def _describe_shows(self, sheet: Sheet, city: City, out: Description) -> None:
        self.stars = stars = bits.count(self._setup.stars & ~sheet.open & ~city.dead)
        self.likely_shows = likely = min(2 * stars + 1, 3 * self._uses(self._show_cards)) // 3
        out.amount_by(self.stage, STAGES, self.show_gain(sheet, min(stars, 1)), 0, 14)
        out.amount_by(self.stage, STAGES, self.show_gain(sheet, likely), 0, 48)
        out.amount_by(self.stage, STAGES, self.show_gain(sheet, min(stars, likely + 2)) >> 1, 0, 30)
        out.amount_by(min(stars, 3), 4, shows.debts(sheet), 0, 5)

    def _describe_improvements(self, sheet: Sheet, out: Description) -> None:
        """What the three best uses of `improve` would gain."""
        best: i64 = 0
        second: i64 = 0
        third: i64 = 0
        for column in range(IMPROVABLE_COLUMNS):
            now = column * MOST_VALUES + sheet.step(column)
            for step in range(now, now + 2):
                gain = self._step_gains[step] * self._counts[column]
                third = max(third, min(second, gain))
                second = max(second, min(best, gain))
                best = max(best, gain)
        self.best_improvement = best
        out.amount_by(self.stage, STAGES, best >> 4, 0, 20)
        out.amount_by(self.stage, STAGES, second >> 4, 0, 14)
        out.amount_by(self.stage, STAGES, third >> 4, 0, 10)

    def _uses(self, cards: i64) -> i64:
        """How often a player who wants an effect that has so many cards is likely to get it."""
        deck: i64 = len(self._setup.cards)
        return (5 * self.rounds * cards + 2 * deck) // (4 * deck)

    def casino_points(self, sheet: Sheet, lots: i64) -> i64:
        return sheet.points_for(lots & self._setup.vip, VIP) + sheet.points_for(lots & self._setup.fountain, FOUNTAIN)

    def _hole_points(self, sheet: Sheet, holes: i64) -> i64:
        setup = self._setup
        short = sheet.points_for(holes & setup.par3, PAR3)
        return short + sheet.points_for(holes & setup.par4, PAR4) + sheet.points_for(holes & setup.par5, PAR5)

    def show_gain(self, sheet: Sheet, more: i64) -> i64:
        """The most that so many more shows could add, shared in any way between the two columns."""
        left, right, more = sheet.step(LEFT), sheet.step(RIGHT), min(more, _MOST_SHOWS)
        place = (left * MOST_VALUES + right) * (_MOST_SHOWS + 1) + more
        if not self._show_gains[place]:
            now = self._show_worth(LEFT, left) + self._show_worth(RIGHT, right)
            best = now
            for to_left in range(more + 1):
                worth = self._show_worth(LEFT, left + to_left) + self._show_worth(RIGHT, right + more - to_left)
                best = max(best, worth)
            self._show_gains[place] = best - now + _KNOWN
        return self._show_gains[place] - _KNOWN

    def _show_worth(self, column: i64, boxes: i64) -> i64:
        """A debt counts as an eighth of the penalty."""
        setup = self._setup
        boxes = min(boxes, setup.last_steps[column])
        debts = shows.uncrossed(setup.left_debts if column == LEFT else setup.right_debts, boxes)
        return setup.value(column, boxes) + debts * setup.debt_penalty // 8


def _step_gains(setup: Setup) -> vec[i64]:
    """By column and step, twice what an `improve` adds to the value. A poor step shares in a rich one after it."""
    gains = zeros(IMPROVABLE_COLUMNS * MOST_VALUES)
    for column in range(IMPROVABLE_COLUMNS):
        for step in range(setup.last_steps[column]):
            place = column * MOST_VALUES + step
            for later in range(step + 1, setup.last_steps[column] + 1):
                gain = 2 * (setup.value(column, later) - setup.value(column, step)) // (later - step)
                gains[place] = max(gains[place], gain)
    return gains
