"""Moves as actions, and views as arrays: what a learning agent needs in order to sit at a real table."""

import math
from numbers import Real
from typing import Self, SupportsIndex

from serai.bots.sampling import catch_up, sample
from serai.core.actions import Actions
from serai.core.edition import EditionSource
from serai.core.errors import BadSetup, SeraiError
from serai.core.extras import needs_extra
from serai.core.messages import quoted
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import State
from serai.core.view import View
from serai.games import find_game, rules_of

with needs_extra("train"):
    import numpy as np
    from numpy.typing import NDArray

VERSION = 1
"""What an action or a place in an observation means never changes within a version."""
WAIT = "wait"
"""The last action. It is no move: it is all that a seat can do while it has none."""
REWARDS = ("win", "score")


def check_rewards(reward: object, illegal_reward: object) -> None:
    """Refuse settings that no environment and no batch takes."""
    if reward not in REWARDS:
        raise BadSetup(f"The reward must be {' or '.join(REWARDS)}, not {quoted(reward)}")
    if illegal_reward is not None and not (isinstance(illegal_reward, Real) and math.isfinite(illegal_reward)):
        raise BadSetup(f"The reward for an illegal action must be a number, not {quoted(illegal_reward)}")


class Encoding:
    """The actions and observations of one game, player count, set of options and edition."""

    version = VERSION

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.actions = Actions(rules)
        self.moves = [*self.actions.texts, WAIT]
        """Each action's move."""
        self.layout = rules.observation_layout()
        """What the numbers of an observation mean, in order."""
        self.wait = len(self.moves) - 1

    @classmethod
    def of(cls, name: str, players: int, edition: EditionSource = None, **options: object) -> Self:
        return cls(find_game(name).set_up(players, options, edition))

    @classmethod
    def of_view(cls, view: View) -> Self:
        return cls(rules_of(view))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rules,)

    def action(self, move: str) -> int:
        if move == WAIT:
            return self.wait
        number = self.rules.parse_move(move)
        if number is None:
            raise SeraiError(f"{self.rules.title} has no move {quoted(move)}")
        return self.actions.of_move(number)

    def move(self, action: SupportsIndex | None) -> str:
        try:
            if (index := action.__index__()) >= 0:  # type: ignore[union-attr]
                return self.moves[index]
        except (AttributeError, TypeError, IndexError):
            pass
        raise SeraiError(f"There is no action {quoted(action)}: the actions are 0 to {self.wait}")

    def observation(self, view: View) -> NDArray[np.int16]:
        """What the environments show the seat that has this view."""
        if view["seat"] is None:
            raise SeraiError("An observation is a seat's, and this view is a spectator's")
        rng = Rng(0)  # Every state that fits the view looks the same to its seat.
        return self.observation_of_state(catch_up(sample(view, rng), view, rng), view["seat"])

    def mask(self, view: View) -> NDArray[np.int8]:
        """1 for each legal action."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.action(move) for move in view["legal_moves"] or [WAIT]]] = 1
        return mask

    def observation_of_state(self, state: State, seat: int) -> NDArray[np.int16]:
        return np.frombuffer(self.rules.observe(state, seat), _INT16)

    def mask_of_state(self, state: State, seat: int) -> NDArray[np.int8]:
        mask = bytearray(len(self.moves))
        self.actions.mark_legal(state, seat, mask)
        mask[-1] = not state.may_act(seat)
        return np.frombuffer(mask, _INT8)

    def bounds(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        """The lowest and the highest value of each number of an observation."""
        sizes = [feature.size for feature in self.layout]
        lows, highs = np.array([(feature.low, feature.high) for feature in self.layout], np.int16).T
        return lows.repeat(sizes), highs.repeat(sizes)

    def slices(self) -> dict[str, slice]:
        """Where each feature is in an observation."""
        places, start = {}, 0
        for feature in self.layout:
            places[feature.name] = slice(start, start + feature.size)
            start += feature.size
        return places


_INT8 = np.dtype(np.int8)
_INT16 = np.dtype(np.int16)
