"""Playing a view's log again, for a state that holds all that the viewer has seen."""

import json
from typing import Any, Final, cast

from mypy_extensions import i64

from serai.core import bits
from serai.core.errors import BadView
from serai.core.messages import quoted
from serai.core.state import NO_PILE
from serai.core.view import View
from serai.games.vegas.present.from_view import add_own_secrets, lay_out_cards, open_state
from serai.games.vegas.present.notation import CARD_NUMBERS, MOVE_NUMBERS
from serai.games.vegas.rules import obstacles, turn
from serai.games.vegas.rules.cards import PAIRS, effect_of, number_of, offered
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.names import PROJECT_NAMES
from serai.games.vegas.rules.setup import Setup, set_of
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import VegasBoard

_OFFERED: Final = [
    {text: offered(pair, number_of(card), effect_of(card)) for text, card in CARD_NUMBERS.items()}
    for pair in range(PAIRS)
]
"""By pair, then by the text that the log has for it."""


def retraced(setup: Setup, view: View) -> VegasState:
    """The unseen cards are missing, and every secret vote is to decline. Only the view has the backs of the cards."""
    state = VegasState(setup, view["players"])
    state.due = NO_PILE
    state.acting = bits.below(state.players)
    offers: list[int] = []  # Those since the last shuffle.
    borrowers = 0
    for entry in view["log"]:
        code, params = entry["code"], entry["params"]
        if "move" in params:
            if code != "vegas.swapped":  # The effect that was swapped to has an entry of its own.
                seat: i64 = params["seat"]
                _step(state.sheets[seat], state.offer, params["move"])
        elif code == "vegas.round_began":
            _begin_round(state, params["pairs"])
            offers.append(state.offer)
        elif code == "vegas.reshuffled":
            offers = []
        elif code == "vegas.project_drawn":
            state.projects[params["pile"] - 1] = PROJECT_NAMES.index(params["project"])
        elif code == "vegas.loan":
            _close_round(state)
            state.acting, borrowers = 0, params["borrowers"]
        elif code == "vegas.position":
            state = open_state(setup, json.loads(params["position"]))
            offers, borrowers = _offers(state), bits.count(state.borrowers)
    _add_the_view(state, view, offers, borrowers)
    return state


def _step(sheet: Sheet, offer: i64, text: str) -> None:
    move: i64 = MOVE_NUMBERS[text]
    if sheet.turn_end != NO_MOVE or turn.obstacle(sheet, offer, move) != obstacles.NONE:
        raise BadView(f"The view tells of the step {quoted(text)}, which was not legal then")
    turn.take_step(sheet, offer, move)


def _close_round(state: VegasState) -> None:
    for sheet in state.sheets:
        state.award(sheet)
    for seat in range(state.players):
        state.show(seat)


def _begin_round(state: VegasState, pairs: list[str]) -> None:
    _close_round(state)
    state.round += 1
    state.offer = _OFFERED[0][pairs[0]] | _OFFERED[1][pairs[1]] | _OFFERED[2][pairs[2]]


def _offers(state: VegasState) -> list[int]:
    stacks, offers = state.stacks, []
    top = stacks.top
    for depth in range(1, top + 1):
        stacks.top = depth
        offers.append(int(stacks.offer()))
    return offers


def _add_the_view(state: VegasState, view: View, offers: list[int], borrowers: int) -> None:
    board, viewer = cast(VegasBoard, view["board"]), view["seat"]
    if not state.is_voting():
        if len(board["aside"]) == PAIRS * len(offers):
            lay_out_cards(state, board)
        if len(board["aside"]) != PAIRS * len(offers) or _offers(state) != offers:
            raise BadView("The view contradicts its log: board.pairs and board.aside are not the cards that it offered")
    if state.is_over():
        state.borrowers = set_of([seat for seat, vote in enumerate(board["votes"] or []) if vote == "borrow"])
        if bits.count(state.borrowers) != borrowers:
            raise BadView(f"The view contradicts its log: by the log, {borrowers} of board.votes are to borrow")
    if viewer is not None:
        own_turn: Any = board["turn"]
        steps: list[str] = [] if state.is_voting() or state.is_over() else own_turn["moves"]
        for text in steps:
            _step(state.sheets[viewer], state.offer, text)
        add_own_secrets(state, viewer, board["vote"])
