"""Vegas's secrets: all of them for a replay, and another deal of those that one seat has not seen."""

from serai.core.history import Event, Shuffle, advance, move_of, pack, seat_of
from serai.core.rng import Rng
from serai.core.secrets import Hidden, Redeal
from serai.games.vegas.present.notation import CARD_TEXTS, MOVE_TEXTS
from serai.games.vegas.rules.cards import PAIRS
from serai.games.vegas.rules.moves import BORROW, DECLINE
from serai.games.vegas.rules.state import VegasState


def secrets(state: VegasState) -> list[Hidden]:
    stacks = state.stacks
    voters = [seat for seat in range(state.players) if state.has_voted(seat)]
    found = [Hidden(kind="vote", seat=seat, items=[MOVE_TEXTS[state.vote(seat)]]) for seat in voters]
    for stack in range(PAIRS):
        if cards := [CARD_TEXTS[stacks.card(stack, depth)] for depth in range(stacks.seen(), stacks.height)]:
            found.append(Hidden(kind=f"stack_{stack + 1}", seat=None, items=cards))
    return found


def redeal(state: VegasState, events: list[Event], viewer: int, rng: Rng) -> list[Event]:
    """The others vote again, and their steps in this round are dropped. `state` is a new one, to play through."""
    settled = 0
    for index, event in enumerate(events):
        if isinstance(event, Shuffle) or state.reveals(seat_of(event), move_of(event)):
            settled = index + 1
        advance(state, event)
    dealt = [_voted_again(event, viewer, rng) for event in events[:settled]]
    last, shuffle = [(index, event) for index, event in enumerate(dealt) if isinstance(event, Shuffle)][-1]
    height, unseen = len(shuffle.order) // PAIRS, state.stacks.height - state.stacks.seen()
    places = [place for place in range(len(shuffle.order)) if place % height >= height - unseen]
    dealt[last] = Redeal(shuffle, places).stirred(rng)
    return dealt + [event for event in events[settled:] if not isinstance(event, Shuffle) and seat_of(event) == viewer]


def _voted_again(event: Event, viewer: int, rng: Rng) -> Event:
    if isinstance(event, Shuffle) or seat_of(event) == viewer or move_of(event) not in (BORROW, DECLINE):
        return event
    return pack(seat_of(event), BORROW if rng.below(2) else DECLINE)
