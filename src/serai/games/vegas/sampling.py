"""From a view back to states. Only the order of the unseen cards and the other seats' votes are unknown.

The others' steps in this round are secret too. So a sample gives them their sheets as the round began, free to move.
"""

from typing import cast, final

from librt.vecs import remove, vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng
from serai.core.state import NO_PILE, Sampler
from serai.core.view import View
from serai.games.vegas import turn
from serai.games.vegas.cards import PAIRS, card_of
from serai.games.vegas.moves import NO_MOVE
from serai.games.vegas.names import COLUMN_NAMES, EFFECT_NAMES, JUNCTION_NAMES, PROJECT_NAMES
from serai.games.vegas.notation import CARD_NUMBERS, MOVE_NUMBERS
from serai.games.vegas.printed import LEFT, RIGHT, Printed, lots_named, set_of
from serai.games.vegas.shapes import SheetView, VegasBoard
from serai.games.vegas.sheet import Sheet
from serai.games.vegas.state import VegasState


@final
class VegasSampler(Sampler):
    def __init__(self, printed: Printed, view: View) -> None:
        self.known = known_state(printed, view)
        self.unseen = _unseen_cards(self.known)
        seat = view["seat"]
        self.hidden_votes: i64 = 0
        """The seats whose vote is cast and secret."""
        if not self.known.is_voting() and not self.known.is_over():
            self.hidden_votes = bits.below(self.known.players) & ~set_of([] if seat is None else [seat])

    def sample(self, rng: Rng) -> VegasState:
        state = self.known.copy()
        state.borrowers |= (rng.word() >> 2 << 32 | rng.word()) & self.hidden_votes
        cards = self.unseen[:]
        rng.shuffle(cards, 0, len(cards))
        stacks = state.stacks
        seen = stacks.seen()
        for index in range(len(cards)):
            stacks.put(index % PAIRS, seen + index // PAIRS, cards[index])
        return state


def known_state(printed: Printed, view: View) -> VegasState:
    """All that the view tells. The unseen cards are missing, and every secret vote is to decline."""
    board = cast(VegasBoard, view["board"])
    state = VegasState(printed, view["players"])
    state.due = NO_PILE
    state.acting = 0 if view["is_over"] else bits.below(state.players)
    state.round = board["round"]
    state.borrowers = set_of([seat for seat, vote in enumerate(board["votes"] or []) if vote == "borrow"])
    for pile, project in enumerate(board["projects"]):
        state.projects[pile] = PROJECT_NAMES.index(project["name"])
    for seat, sheet in enumerate(board["sheets"]):
        _fill_in(state.sheets[seat], sheet)
        state.show(seat)
    if not state.is_voting():
        _lay_out_cards(state, board)
    viewer = view["seat"]
    if viewer is not None:
        _add_own_secrets(state, viewer, board)
    return state


def _fill_in(sheet: Sheet, seen: SheetView) -> None:
    for lot, number in enumerate(seen["numbers"]):
        if number is not None:
            sheet.write(lot, number)
    sheet.unbuilt = lots_named(seen["unbuilt"])
    sheet.copies = lots_named(seen["copies"])
    sheet.staged = lots_named(seen["staged"])
    sheet.set_holes(set_of(seen["holes"]) >> 1)
    sheet.large_hotels = set_of(seen["large_hotels"]) >> 1
    sheet.small_hotels = set_of(seen["small_hotels"]) >> 1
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


def _lay_out_cards(state: VegasState, board: VegasBoard) -> None:
    stacks = state.stacks
    stacks.top = len(board["aside"]) // PAIRS
    for index, card in enumerate(board["aside"]):
        stacks.put(index % PAIRS, index // PAIRS, CARD_NUMBERS[card])
    for stack, pair in enumerate(board["pairs"]):
        stacks.put(stack, stacks.top, card_of(pair["number"], EFFECT_NAMES.index(pair["next_effect"])))
    state.offer = stacks.offer()


def _add_own_secrets(state: VegasState, seat: i64, board: VegasBoard) -> None:
    sheet, own_turn = state.sheets[seat], board["turn"]
    if board["vote"] == "borrow":
        state.borrowers |= bits.bit(seat)
    for move in own_turn["moves"] if own_turn else []:
        turn.take_step(sheet, state.offer, MOVE_NUMBERS[move])
    if sheet.turn_end != NO_MOVE or (state.is_voting() and board["vote"] is not None):
        state.acting &= ~bits.bit(seat)


def _unseen_cards(state: VegasState) -> vec[i64]:
    stacks = state.stacks
    cards = state.printed.cards[:]
    for stack in range(PAIRS):
        for depth in range(stacks.seen()):
            cards = remove(cards, stacks.card(stack, depth))
    return cards
