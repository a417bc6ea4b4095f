"""An edition's figures in the engine's form: sets of lots as bits, and tables as vecs."""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.state import zeros
from serai.games.vegas.editions.model import VegasEdition
from serai.games.vegas.rules.cards import card_of
from serai.games.vegas.rules.names import COLUMN_NAMES, EFFECT_NAMES, JUNCTION_NAMES, LOT_NUMBERS, PROJECT_NAMES

RIBBONS: Final[i64] = 0
LARGE: Final[i64] = 1
SMALL: Final[i64] = 2
STREAK: Final[i64] = 3
PAR3: Final[i64] = 4
PAR4: Final[i64] = 5
PAR5: Final[i64] = 6
VIP: Final[i64] = 7
FOUNTAIN: Final[i64] = 8
STRANDED: Final[i64] = 9
IMPROVABLE_COLUMNS: Final[i64] = 10
LEFT: Final[i64] = 10
"""The two show columns follow those that can be improved."""
RIGHT: Final[i64] = 11
COLUMNS: Final[i64] = 12

MOST_VALUES: Final[i64] = 13
PLACES: Final[i64] = 3
"""How many places score for ribbons."""


def set_of(members: Iterable[int]) -> i64:
    found: i64 = 0
    for member in members:
        found |= bits.bit(member)
    return found


def lots_named(names: Iterable[str]) -> i64:
    return set_of([LOT_NUMBERS[name] for name in names])


def avenues_numbered(numbers: Iterable[int]) -> i64:
    """The set of the avenues that players count from 1."""
    return set_of(numbers) >> 1


@final
class Setup:
    """All that is printed on the sheet and the cards. It never changes, and all sheets of a game share it."""

    def __init__(self, edition: VegasEdition) -> None:
        self.edition = edition
        city = edition.city
        self.cranes = lots_named(city.cranes)
        self.stars = lots_named(city.stars)
        self.vip = lots_named(city.vip)
        self.fountain = lots_named(city.fountain)
        self.money = lots_named(city.money)
        self.casinos = lots_named(city.vip + city.fountain + city.money)
        self.par3 = _holes(city.pars, 3)
        self.par4 = _holes(city.pars, 4)
        self.par5 = _holes(city.pars, 5)
        self.airport: i64 = JUNCTION_NAMES.index(city.airport)

        self.boxes: i64 = edition.ribbons.boxes
        self.refusal_boxes: i64 = edition.ribbons.refusal
        self.bonus_costs = vec[i64](edition.ribbons.bonus_costs)

        columns = _columns(edition)
        self.last_steps = vec[i64]([len(values) - 1 for values in columns])
        self.values = _table(columns)
        self.ribbon_prizes = vec[i64]([prize for prizes in edition.columns.ribbons for prize in prizes])
        self.left_debts = set_of(edition.shows.left.debts)
        self.right_debts = set_of(edition.shows.right.debts)

        self.start_money: i64 = edition.bank.start
        self.casino_money: i64 = edition.bank.casino
        self.loans = vec[i64](list(edition.bank.loans))
        self.debt_penalty: i64 = edition.bank.penalty

        self.cards = _cards(edition)
        projects = [edition.projects.get(name) for name in PROJECT_NAMES]
        self.project_piles = vec[i64]([card.pile - 1 if card else -1 for card in projects])
        self.first_prizes = vec[i64]([card.first if card else 0 for card in projects])
        self.later_prizes = vec[i64]([card.later if card else 0 for card in projects])

    def __reduce__(self) -> tuple[object, ...]:
        return Setup, (self.edition,)

    def value(self, column: i64, step: i64) -> i64:
        """What a column is worth after so many steps. For `RIBBONS` that is the first place's prize."""
        return self.values[column * MOST_VALUES + step]


def _holes(pars: tuple[int, ...], wanted: int) -> i64:
    return set_of([hole for hole, par in enumerate(pars) if par == wanted])


def _columns(edition: VegasEdition) -> list[list[int]]:
    first_places = [prizes[0] for prizes in edition.columns.ribbons]
    others = [list(getattr(edition.columns, name)) for name in COLUMN_NAMES[1:]]
    return [first_places, *others, list(edition.shows.left.values), list(edition.shows.right.values)]


def _table(columns: list[list[int]]) -> vec[i64]:
    table = zeros(COLUMNS * MOST_VALUES)
    for column, values in enumerate(columns):
        for step, value in enumerate(values):
            table[column * MOST_VALUES + step] = value
    return table


def _cards(edition: VegasEdition) -> vec[i64]:
    cards: list[int] = []
    for effect, name in enumerate(EFFECT_NAMES):
        cards.extend([card_of(number, effect) for number in getattr(edition.cards, name)])
    return vec[i64](sorted(cards))
