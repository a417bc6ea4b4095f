"""From a view back to a state that holds all that the view tells, for drawing it and for sampling the rest."""

from typing import cast

from mypy_extensions import i64

from serai.core import bits
from serai.core.state import NO_PILE
from serai.core.view import View
from serai.games.vegas.present.notation import CARD_NUMBERS, MOVE_NUMBERS
from serai.games.vegas.rules import golf, turn, writing
from serai.games.vegas.rules.cards import PAIRS, card_of
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.names import COLUMN_NAMES, EFFECT_NAMES, JUNCTION_NAMES, PROJECT_NAMES
from serai.games.vegas.rules.setup import LEFT, RIGHT, Setup, avenues_numbered, lots_named, set_of
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import SheetView, VegasBoard


def state_from_view(setup: Setup, view: View) -> VegasState:
    """The unseen cards are missing, and every secret vote is to decline."""
    board, viewer = cast(VegasBoard, view["board"]), view["seat"]
    state = open_state(setup, board)
    if viewer is not None:
        for move in board["turn"]["moves"] if board["turn"] else []:
            turn.take_step(state.sheets[viewer], state.offer, MOVE_NUMBERS[move])
        add_own_secrets(state, viewer, board["vote"])
    return state


def open_state(setup: Setup, board: VegasBoard) -> VegasState:
    """What all can see as the round begins."""
    state = VegasState(setup, len(board["sheets"]))
    state.due = NO_PILE
    state.acting = 0 if board["phase"] == "over" else bits.below(state.players)
    state.round = board["round"]
    state.borrowers = set_of([seat for seat, vote in enumerate(board["votes"] or []) if vote == "borrow"])
    for pile, project in enumerate(board["projects"]):
        state.projects[pile] = PROJECT_NAMES.index(project["name"])
    for seat, sheet in enumerate(board["sheets"]):
        _fill_in(state.sheets[seat], sheet)
        state.show(seat)
    if not state.is_voting():
        lay_out_cards(state, board)
    return state


def _fill_in(sheet: Sheet, seen: SheetView) -> None:
    for lot, number in enumerate(seen["numbers"]):
        if number is not None:
            writing.write(sheet, lot, number)
    sheet.unbuilt = lots_named(seen["unbuilt"])
    sheet.copies = lots_named(seen["copies"])
    sheet.staged = lots_named(seen["staged"])
    golf.set_holes(sheet, avenues_numbered(seen["holes"]))
    sheet.large_hotels = avenues_numbered(seen["large_hotels"])
    sheet.small_hotels = avenues_numbered(seen["small_hotels"])
    sheet.ribbons = seen["ribbons"]
    sheet.spent = seen["spent"]
    sheet.bonuses = seen["bonuses"]
    sheet.move_on(LEFT, seen["shows"]["left"])
    sheet.move_on(RIGHT, seen["shows"]["right"])
    for column, steps in seen["improved"].items():
        sheet.move_on(COLUMN_NAMES.index(column), steps)
    for junction in seen["route"][1:]:
        sheet.limo.enter(JUNCTION_NAMES.index(junction))
    for pile, points in enumerate(seen["projects"]):
        sheet.score_project(pile, points)


def lay_out_cards(state: VegasState, board: VegasBoard) -> None:
    stacks = state.stacks
    stacks.top = len(board["aside"]) // PAIRS
    for index, card in enumerate(board["aside"]):
        stacks.put(index % PAIRS, index // PAIRS, CARD_NUMBERS[card])
    for stack, pair in enumerate(board["pairs"]):
        stacks.put(stack, stacks.top, card_of(pair["number"], EFFECT_NAMES.index(pair["next_effect"])))
    state.offer = stacks.offer()


def add_own_secrets(state: VegasState, seat: i64, vote: str | None) -> None:
    """The seat's vote, and whether it waits for the others. Its steps so far are on its sheet."""
    if vote == "borrow":
        state.borrowers |= bits.bit(seat)
    if state.sheets[seat].turn_end != NO_MOVE or (state.is_voting() and vote is not None):
        state.acting &= ~bits.bit(seat)
