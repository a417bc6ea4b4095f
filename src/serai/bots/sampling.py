"""From what a seat knows to full states that it could be in."""

from serai.core.rng import Rng
from serai.core.state import Sampler, State
from serai.core.view import View
from serai.games.views import checked


def sampler(view: View) -> Sampler:
    """Reads a view once, for drawing many samples. One that contradicts its log raises `BadView`."""
    return checked(view, Rng(0))[0]


def sample(view: View, rng: Rng) -> State:
    """A full state, drawn at random from those that fit the view."""
    return checked(view, rng)[1]


def catch_up(state: State, view: View, rng: Rng) -> State:
    """A sample reopens the others' unseen turns. Play at random those that the view shows to have ended."""
    for seat in range(state.players):
        while state.may_act(seat) and seat not in view["to_act"]:
            moves = state.moves(seat)
            state.apply(seat, moves[rng.below(len(moves))])
    return state
