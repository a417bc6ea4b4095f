"""The figures of a sheet that set the general weights' dials. After any change here, train those weights again."""

from statistics import fmean

from serai.core import bits
from serai.games.vegas.bots.tours import MOST_DRIVES, Tours
from serai.games.vegas.editions.model import VegasEdition
from serai.games.vegas.rules import grid
from serai.games.vegas.rules.setup import FOUNTAIN, IMPROVABLE_COLUMNS, PAR3, PAR4, PAR5, VIP, Setup
from serai.games.vegas.rules.sheet import Sheet


def key_figures_of(edition: VegasEdition) -> list[float]:
    setup, city, bank, ribbons = Setup(edition), edition.city, edition.bank, edition.ribbons
    return [
        *_columns(setup),
        *_cards(edition),
        *(_best_shows(edition, count) for count in (2, 4, 6, 8)),
        *(len(city.cranes), len(city.stars), len(city.money)),
        *(int(bits.count(setup.cranes & lots)) for lots in (grid.STREET_A, grid.WEST_EDGE | grid.EAST_EDGE)),
        *(ribbons.boxes, ribbons.refusal, len(ribbons.bonus_costs), sum(ribbons.bonus_costs[:3])),
        *(bank.start, bank.casino, *bank.loans, bank.penalty),
        fmean(card.first for card in edition.projects.values()),
    ]


def _columns(setup: Setup) -> list[float]:
    """Each column's first and last values, and what the whole golf course and the best tours pay at each."""
    tours = Tours(setup)
    tours.read(Sheet(setup).limo)
    routes = [max(0, tours.home_within(drives)) for drives in (MOST_DRIVES // 2, MOST_DRIVES)]
    numbers: list[float] = [sum(int(setup.last_steps[column]) for column in range(IMPROVABLE_COLUMNS))]
    for is_improved in False, True:
        steps = [is_improved * setup.last_steps[column] for column in range(IMPROVABLE_COLUMNS)]
        values = [int(setup.value(column, step)) for column, step in enumerate(steps)]
        golf = sum(values[(PAR3, PAR4, PAR5)[par - 3]] for par in setup.edition.city.pars)
        limo = [
            int(values[VIP] * bits.count(lots & setup.vip) + values[FOUNTAIN] * bits.count(lots & setup.fountain))
            for lots in routes
        ]
        numbers += [*values, golf, *limo]
    return numbers


def _cards(edition: VegasEdition) -> list[float]:
    by_effect = [numbers for _, numbers in edition.cards]
    deck = [number for numbers in by_effect for number in numbers]
    return [
        len(deck),
        fmean(abs(number - 8) for number in deck),
        max(deck) - min(deck),
        *(len(numbers) / len(deck) for numbers in by_effect),
    ]


def _best_shows(edition: VegasEdition, count: int) -> int:
    """The most that so many shows can pay."""
    left, right = edition.shows.left.values, edition.shows.right.values
    return max(max(left[: to_left + 1]) + max(right[: count - to_left + 1]) for to_left in range(count + 1))
