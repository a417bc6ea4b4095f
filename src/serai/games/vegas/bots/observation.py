"""A seat's view as numbers, for learning agents. The layout is public, and the same in every edition."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits
from serai.core.history import SEAT_BITS
from serai.core.observer import Observer, seat_after
from serai.core.row import Row
from serai.core.rules import Feature
from serai.core.state import State
from serai.games.vegas.present.standings import known_scores
from serai.games.vegas.rules import bank, golf, limousine, moves, streaks, turn
from serai.games.vegas.rules.cards import CARD_KINDS, EFFECTS, NUMBERS, PAIRS, pair_effect, pair_number
from serai.games.vegas.rules.grid import ALL_LOTS, AVENUES, LOTS, STREET_A, STREETS
from serai.games.vegas.rules.projects import PILES, PROJECTS
from serai.games.vegas.rules.roads import JUNCTIONS
from serai.games.vegas.rules.setup import COLUMNS
from serai.games.vegas.rules.sheet import NUMBER_BITS, Sheet
from serai.games.vegas.rules.state import VegasState

EMPTY: Final[i64] = -1
UNBUILT: Final[i64] = -2
_NONE: Final[i64] = -1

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
_CARDS_SIZE: Final[i64] = PAIRS + 2 * PAIRS * EFFECTS + CARD_KINDS
_CARDS_NOTES: Final[i64] = 2 * PAIRS
_TABLE_NOTES: Final[i64] = 8 + _CARDS_NOTES
_SHEET_NOTES: Final[i64] = 11 + STREETS


def layout(players: int) -> list[Feature]:
    """The table, then the sheets in seat order from the viewer's own, which is `sheet0`."""
    sheets = [part._replace(name=f"sheet{index}_{part.name}") for index in range(players) for part in _SHEET]
    return [*_TABLE, *sheets]


@final
class VegasObserver(Observer):
    def __init__(self, players: i64) -> None:
        super().__init__(_TABLE_SIZE + players * _SHEET_SIZE, _TABLE_NOTES + players * (1 + _SHEET_NOTES) - 1)

    def write(self, state: State, seat: i64, row: Row) -> None:
        assert isinstance(state, VegasState)
        _write_table(row, state, seat)
        if not row.keeps(state.round, _CARDS_SIZE, _CARDS_NOTES):
            _write_cards(row, state)
        _write_turn(row, state.sheets[seat], state.offer)
        for index in range(state.players):
            other = seat_after(state, seat, index)
            row.put(i64(state.may_act(other)))
            if index == 0:
                _write_sheet(row, state.sheets[seat])
            elif not row.keeps(state.round << SEAT_BITS | other, _SHEET_SIZE - 1, _SHEET_NOTES):
                _write_sheet(row, state.shown[other])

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
    stacks, is_dealt = state.stacks, not state.is_voting()
    for pair in range(PAIRS):
        out.put(pair_number(state.offer, pair) if is_dealt else i64(0))
    for pair in range(PAIRS):
        out.one_hot(pair_effect(state.offer, pair) if is_dealt else _NONE, EFFECTS)
    for pair in range(PAIRS):
        out.one_hot(stacks.next_effect(pair) if is_dealt else _NONE, EFFECTS)
    out.clear(CARD_KINDS)
    values, at, cards, height = out.values, out.at, stacks.cards, stacks.height
    for stack in range(PAIRS):
        for place in range(stack * height + stacks.seen(), (stack + 1) * height):
            values[at + cards[place]] += 1
    out.skip(CARD_KINDS)


def _write_turn(out: Row, sheet: Sheet, offer: i64) -> None:
    has_written = sheet.has_written()
    out.one_hot(moves.write_pair(sheet.turn_write) if has_written else _NONE, PAIRS)
    out.one_hot(turn.chosen_effect(sheet, offer) if has_written else _NONE, EFFECTS)
    out.one_hot(moves.write_lot(sheet.turn_write) if has_written else _NONE, LOTS)
    out.put(i64(sheet.turn_has_bonus))


def _write_numbers(out: Row, sheet: Sheet) -> None:
    blank, unbuilt = ALL_LOTS & ~sheet.open, sheet.unbuilt
    changed = (out.note(blank) ^ blank) | (out.note(unbuilt) ^ unbuilt)
    for street in range(STREETS):
        numbers, first = sheet.streets[street], street * AVENUES
        if (out.note(numbers) ^ numbers) | (changed >> first & STREET_A):
            _write_street(out, numbers, blank >> first, unbuilt >> first)
        out.skip(AVENUES)


def _write_street(out: Row, numbers: i64, blank: i64, unbuilt: i64) -> None:
    """A lot with no number stores 0, so sums can stand in for branches, which a processor would mispredict."""
    values = out.values
    for place in range(out.at, out.at + AVENUES):
        lack = (blank & 1) * EMPTY + (unbuilt & 1) * (UNBUILT - EMPTY)
        values[place] = i16((numbers & bits.below(NUMBER_BITS)) + lack)
        numbers, blank, unbuilt = numbers >> NUMBER_BITS, blank >> 1, unbuilt >> 1


def _write_junctions(out: Row, visited: i64, now: i64) -> None:
    """1 for each that was visited, and 1 more for the one where the limousine is."""
    first, before = out.at, out.note(now)
    out.flags(visited, JUNCTIONS)
    out.values[first + before] = i16(visited >> before & 1)
    out.values[first + now] = i16(1 + (visited >> now & 1))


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
    _write_junctions(out, sheet.limo.visited, sheet.limo.at)
    out.put(limousine.moves_home(sheet.limo))
    out.put(bank.own_debts(sheet))
    out.put(bank.money(sheet))
    for pile in range(PILES):
        out.put(sheet.prize(pile))
