"""What a seat sees of the state, built by listing it."""

from typing import Literal

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.present.notation import CARD_TEXTS, MOVE_TEXTS
from serai.games.vegas.rules import ending, limousine, moves, turn
from serai.games.vegas.rules.cards import PAIRS, pair_effect, pair_number
from serai.games.vegas.rules.grid import LOTS
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.names import (
    COLUMN_NAMES,
    EFFECT_NAMES,
    ENDING_NAMES,
    JUNCTION_NAMES,
    LOT_NAMES,
    PROJECT_NAMES,
    Ending,
    Vote,
)
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.setup import IMPROVABLE_COLUMNS, LEFT, RIGHT
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import PairView, ProjectView, SheetView, TurnView, VegasBoard


def board(state: VegasState, seat: int | None) -> VegasBoard:
    public = _public_board(state)
    return public if seat is None else own_board(state, seat, public)


def own_board(state: VegasState, seat: i64, public: VegasBoard) -> VegasBoard:
    own = public.copy()
    own["sheet"] = _sheet_view(state.sheets[seat])
    own["turn"] = _turn_view(state.sheets[seat])
    own["vote"] = _vote(state, seat) if state.has_voted(seat) else None
    return own


def _public_board(state: VegasState) -> VegasBoard:
    is_over = state.is_over()
    return {
        "phase": "over" if is_over else "vote" if state.is_voting() else "round",
        "round": state.round,
        "projects": [project_view(state, pile) for pile in range(PILES)],
        "pairs": pair_views(state),
        "aside": [CARD_TEXTS[card] for card in state.stacks.aside()],
        "hotels_taken": avenue_numbers(state.hotels_taken),
        "sheets": [_sheet_view(sheet) for sheet in state.shown],
        "sheet": None,
        "turn": None,
        "vote": None,
        "votes": [_vote(state, voter) for voter in range(state.players)] if is_over else None,
        "loan": state.loan() if is_over else None,
        "endings": sorted({cause for sheet in state.shown for cause in endings(sheet)}) if is_over else [],
    }


def endings(sheet: Sheet) -> list[Ending]:
    """Why this sheet ends the game."""
    return [ENDING_NAMES[cause] for cause in bits.listed(ending.causes(sheet))]


def lot_names(lots: i64) -> list[str]:
    return [LOT_NAMES[lot] for lot in bits.listed(lots)]


def avenue_numbers(avenues: i64) -> list[int]:
    """As players count them, from 1."""
    return bits.listed(avenues << 1)


def project_view(state: VegasState, pile: i64) -> ProjectView:
    project = state.projects[pile]
    return {
        "name": PROJECT_NAMES[project],
        "first": state.setup.first_prizes[project],
        "later": state.setup.later_prizes[project],
        "taken": bits.has(state.projects_taken, pile),
    }


def pair_views(state: VegasState) -> list[PairView]:
    return [] if state.is_voting() else [_pair_view(state, pair) for pair in range(PAIRS)]


def _pair_view(state: VegasState, pair: i64) -> PairView:
    return {
        "number": pair_number(state.offer, pair),
        "effect": EFFECT_NAMES[pair_effect(state.offer, pair)],
        "next_effect": EFFECT_NAMES[state.stacks.next_effect(pair)],
    }


def _vote(state: VegasState, seat: i64) -> Vote:
    return "borrow" if state.vote(seat) == moves.BORROW else "decline"


def _sheet_view(sheet: Sheet) -> SheetView:
    return {
        "numbers": [sheet.number(lot) if bits.has(sheet.open, lot) else None for lot in range(LOTS)],
        "unbuilt": lot_names(sheet.unbuilt),
        "copies": lot_names(sheet.copies),
        "staged": lot_names(sheet.staged),
        "holes": avenue_numbers(sheet.holes),
        "large_hotels": avenue_numbers(sheet.large_hotels),
        "small_hotels": avenue_numbers(sheet.small_hotels),
        "ribbons": sheet.ribbons,
        "spent": sheet.spent,
        "bonuses": sheet.bonuses,
        "shows": {"left": sheet.step(LEFT), "right": sheet.step(RIGHT)},
        "improved": {
            COLUMN_NAMES[column]: sheet.step(column) for column in range(IMPROVABLE_COLUMNS) if sheet.step(column)
        },
        "route": [JUNCTION_NAMES[junction] for junction in sheet.limo.route()],
        "served": lot_names(limousine.served(sheet)),
        "projects": [sheet.prize(pile) for pile in range(PILES)],
    }


def _turn_view(sheet: Sheet) -> TurnView:
    write = sheet.turn_write
    return {
        "moves": [MOVE_TEXTS[move] for move in turn.steps_taken(sheet)],
        "pair": None if write == NO_MOVE else moves.write_pair(write) + 1,
        "lot": None if write == NO_MOVE else LOT_NAMES[moves.write_lot(write)],
        "bonus": _bonus(sheet),
    }


def _bonus(sheet: Sheet) -> Literal["adjust", "copy", "swap"] | None:
    if not sheet.turn_has_bonus:
        return None
    if sheet.turn_copy != NO_MOVE:
        return "copy"
    return "swap" if moves.is_swap(sheet.turn_end) else "adjust"
