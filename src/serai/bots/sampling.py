"""From what a seat knows to full states that it could be in."""

from serai.core.errors import SeraiError
from serai.core.rng import Rng
from serai.core.state import Sampler, State
from serai.core.view import View
from serai.games import rules_of


def sampler(view: View) -> Sampler:
    """Reads a view once, for drawing many samples."""
    if view["log_from"]:
        raise SeraiError("Sampling needs a view with its whole log: leave log_from at 0")
    return rules_of(view).sampler(view)


def sample(view: View, rng: Rng) -> State:
    """A full state, drawn at random from those that fit the view."""
    return sampler(view).sample(rng)


def catch_up(state: State, view: View, rng: Rng) -> State:
    """A sample reopens the others' unseen turns. Play at random those that the view shows to have ended."""
    for seat in range(state.players):
        while state.may_act(seat) and seat not in view["to_act"]:
            moves = state.moves(seat)
            state.apply(seat, moves[rng.below(len(moves))])
    return state
