"""A seat's view as numbers, for learning agents. The layout is public, and the same in every edition."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits
from serai.core.observer import Observer, seat_after
from serai.core.row import Row
from serai.core.rules import Feature
from serai.core.state import State
from serai.games.vegas.present.standings import known_scores
from serai.games.vegas.rules import bank, golf, limousine, moves, streaks, turn
from serai.games.vegas.rules.cards import CARD_KINDS, EFFECTS, NUMBERS, PAIRS, pair_effect, pair_number
from serai.games.vegas.rules.grid import AVENUES, LOTS, STREETS
from serai.games.vegas.rules.projects import PILES, PROJECTS
from serai.games.vegas.rules.roads import JUNCTIONS
from serai.games.vegas.rules.setup import COLUMNS
from serai.games.vegas.rules.sheet import NUMBER_BITS, Sheet
from serai.games.vegas.rules.state import VegasState

EMPTY: Final[i64] = -1
UNBUILT: Final[i64] = -2
_NUMBER: Final[i64] = (1 << NUMBER_BITS) - 1

_TABLE: Final = (
    Feature("round", 1, 0, 74),
    Feature("vote", 2, 0, 1),
    Feature("projects", PROJECTS, 0, 1),
    Feature("projects_taken", PILES, 0, 1),
    Feature("hotels_taken", AVENUES, 0, 1),
    Feature("pair_numbers", PAIRS, 0, NUMBERS - 1),
    Feature("pair_effects", PAIRS * EFFECTS, 0, 1),
    Feature("next_effects", PAIRS * EFFECTS, 0, 1),
    Feature("unseen_cards", CARD_KINDS, 0, 150),
    Feature("turn_pair", PAIRS, 0, 1),
    Feature("turn_effect", EFFECTS, 0, 1),
    Feature("turn_lot", LOTS, 0, 1),
    Feature("turn_bonus", 1, 0, 1),
)
_SHEET: Final = (
    Feature("to_act", 1, 0, 1),
    Feature("numbers", LOTS, UNBUILT, NUMBERS - 1),
    Feature("staged", LOTS, 0, 1),
    Feature("streaks", STREETS, 0, 9),
    Feature("holes", AVENUES, 0, 1),
    Feature("next_holes", AVENUES, 0, 1),
    Feature("large_hotels", AVENUES, 0, 1),
    Feature("small_hotels", AVENUES, 0, 1),
    Feature("ribbons_unspent_bonuses", 3, 0, 30),
    Feature("columns", COLUMNS, 0, 12),
    Feature("passed", LOTS, 0, 1),
    Feature("junctions", JUNCTIONS, 0, 2),
    Feature("moves_home", 1, 0, 7),
    Feature("debts", 1, 0, 99),
    Feature("money", 1, 0, 900),
    Feature("prizes", PILES, 0, 99),
)
_TABLE_SIZE: Final[i64] = sum(feature.size for feature in _TABLE)
_SHEET_SIZE: Final[i64] = sum(feature.size for feature in _SHEET)


def layout(players: int) -> list[Feature]:
    """The table, then the sheets in seat order from the viewer's own, which is `sheet0`."""
    sheets = [part._replace(name=f"sheet{index}_{part.name}") for index in range(players) for part in _SHEET]
    return [*_TABLE, *sheets]


@final
class VegasObserver(Observer):
    def __init__(self, players: i64) -> None:
        super().__init__(_TABLE_SIZE + players * _SHEET_SIZE)

    def write(self, state: State, seat: i64, row: Row) -> None:
        assert isinstance(state, VegasState)
        _write_table(row, state, seat)
        _write_cards(row, state)
        _write_turn(row, state.sheets[seat], state.offer)
        for index in range(state.players):
            other = seat_after(state, seat, index)
            row.put(i64(state.may_act(other)))
            _write_sheet(row, state.shown[other] if index else state.sheets[seat])

    def known_scores(self, state: State, out: vec[i64]) -> None:
        assert isinstance(state, VegasState)
        for seat, score in enumerate(known_scores(state)):
            out[seat] = score


def _write_table(out: Row, state: VegasState, seat: i64) -> None:
    out.put(state.round)
    out.flags(bits.bit(state.vote(seat)) if state.has_voted(seat) else i64(0), 2)
    out.flags(bits.bit(state.projects[0]) | bits.bit(state.projects[1]) | bits.bit(state.projects[2]), PROJECTS)
    out.flags(state.projects_taken, PILES)
    out.flags(state.hotels_taken, AVENUES)


def _write_cards(out: Row, state: VegasState) -> None:
    stacks = state.stacks
    if state.is_voting():
        out.skip(PAIRS + 2 * PAIRS * EFFECTS)
    else:
        for pair in range(PAIRS):
            out.put(pair_number(state.offer, pair))
        for pair in range(PAIRS):
            out.one_hot(pair_effect(state.offer, pair), EFFECTS)
        for pair in range(PAIRS):
            out.one_hot(stacks.next_effect(pair), EFFECTS)
    values, at, cards, height = out.values, out.at, stacks.cards, stacks.height
    for stack in range(PAIRS):
        for place in range(stack * height + stacks.seen(), (stack + 1) * height):
            values[at + cards[place]] += 1
    out.skip(CARD_KINDS)


def _write_turn(out: Row, sheet: Sheet, offer: i64) -> None:
    if not sheet.has_written():
        out.skip(PAIRS + EFFECTS + LOTS)
    else:
        out.one_hot(moves.write_pair(sheet.turn_write), PAIRS)
        out.one_hot(turn.chosen_effect(sheet, offer), EFFECTS)
        out.one_hot(moves.write_lot(sheet.turn_write), LOTS)
    out.put(i64(sheet.turn_has_bonus))


def _write_numbers(out: Row, sheet: Sheet) -> None:
    """A lot with no number stores 0, so sums can stand in for branches, which a processor would mispredict."""
    values, at = out.values, out.at
    blank, unbuilt = ~sheet.open, sheet.unbuilt
    for street in range(STREETS):
        numbers = sheet.streets[street]
        for _ in range(AVENUES):
            values[at] = i16((numbers & _NUMBER) + (blank & 1) * EMPTY + (unbuilt & 1) * (UNBUILT - EMPTY))
            numbers, blank, unbuilt, at = numbers >> NUMBER_BITS, blank >> 1, unbuilt >> 1, at + 1
    out.skip(LOTS)


def _write_sheet(out: Row, sheet: Sheet) -> None:
    _write_numbers(out, sheet)
    out.flags(sheet.staged, LOTS)
    for street in range(STREETS):
        out.put(streaks.best(sheet, street))
    out.flags(sheet.holes, AVENUES)
    out.flags(golf.next_holes(sheet), AVENUES)
    out.flags(sheet.large_hotels, AVENUES)
    out.flags(sheet.small_hotels, AVENUES)
    out.put(sheet.ribbons)
    out.put(sheet.unspent())
    out.put(sheet.bonuses)
    out.nibbles(sheet.steps, COLUMNS)
    out.flags(sheet.limo.passed, LOTS)
    out.flags(sheet.limo.visited, JUNCTIONS)
    out.add(sheet.limo.at - JUNCTIONS, 1)
    out.put(limousine.moves_home(sheet.limo))
    out.put(bank.own_debts(sheet))
    out.put(bank.money(sheet))
    for pile in range(PILES):
        out.put(sheet.prize(pile))
