"""Starting a game from a position: the seat's own turn so far, and dealing what is hidden."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from serai.core.errors import BadPosition, IllegalMove
from serai.core.messages import quoted
from serai.core.mistakes import mistake
from serai.core.position import Opening, Secrets
from serai.core.rng import Rng
from serai.core.rules import Line, Rules
from serai.core.state import State
from serai.core.text import MISTAKE
from serai.games.vegas.hidden import redeal
from serai.games.vegas.hidden.sampling import VegasSampler
from serai.games.vegas.positions.model import VegasPosition
from serai.games.vegas.positions.reading import public_state
from serai.games.vegas.present.notation import CARD_NUMBERS
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.present.view import board
from serai.games.vegas.rules.cards import PAIRS
from serai.games.vegas.rules.setup import Setup, set_of
from serai.games.vegas.rules.state import VegasState


class VegasOpening(Opening[VegasPosition]):
    model = VegasPosition
    sampler: VegasSampler

    def __init__(self, rules: Rules, setup: Setup, keys: Mapping[str, Any]) -> None:
        position = self.read(keys)
        state, seat = public_state(setup, position), position.seat
        if seat is not None and position.vote:
            state.borrowers |= (position.vote == "borrow") << seat
            for index, text in enumerate([position.vote] if state.is_voting() else position.turn):
                _take_step(rules, state, seat, text, *(["vote"] if state.is_voting() else ["turn", index]))
        self.sampler = VegasSampler(state, seat)

    def lines(self, state: State) -> list[Line]:
        assert isinstance(state, VegasState)
        public = json.dumps(board(state, None), separators=(",", ":"))
        return [Line(TEXT("position", round=max(1, state.round), position=public))]

    def dealt(self, secrets: Secrets) -> VegasState | None:
        sample = self.sampler.sample(Rng(0))
        state, stacks = sample.copy(), [secrets.get((f"stack_{stack + 1}", None), []) for stack in range(PAIRS)]
        unseen = Counter(card for each in redeal.secrets(sample) if each["seat"] is None for card in each["items"])
        if Counter(card for cards in stacks for card in cards) != unseen or len(set(map(len, stacks))) > 1:
            return None
        for stack, cards in enumerate(stacks):
            for depth, card in enumerate(cards, state.stacks.seen()):
                state.stacks.put(stack, depth, CARD_NUMBERS[card])
        state.borrowers = set_of([at for at in range(state.players) if secrets.get(("vote", at)) == ["borrow"]])
        listed = {(each["kind"], each["seat"]): each["items"] for each in redeal.secrets(state)}
        seat = self.position.seat
        return state if listed == secrets and board(state, seat) == board(sample, seat) else None


def _take_step(rules: Rules, state: VegasState, seat: int, text: str, *place: str | int) -> None:
    try:
        move = rules.check_move(state, seat, text)
    except IllegalMove as cause:
        illegal = mistake(MISTAKE("illegal_move", move=quoted(text), seat=quoted(seat)), *place)
        raise BadPosition.listing([{**illegal, "because": cause.message}]) from None
    if state.reveals(seat, move):  # A lone player's last step begins the next round.
        raise BadPosition.saying(MISTAKE("not_here"), *place)
    state.apply(seat, move)
