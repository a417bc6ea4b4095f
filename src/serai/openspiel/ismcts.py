"""OpenSpiel's own information-set search, as a bot that can take a seat anywhere in Serai."""

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from serai.core.result import Result
from serai.core.rng import Rng, derive_seed
from serai.core.state import play_out
from serai.core.view import View
from serai.games import rules_of
from serai.openspiel.game import SpielGame, SpielState
from serai.openspiel.position import Knowledge, Position

USUAL_SIMULATIONS = 1000
EXPLORATION = 0.7
EXPLORATION_IN_POINTS = 30.0
"""A lone player's returns are scores, and not shares of a win."""


class Playouts:
    """What OpenSpiel's `RandomRolloutEvaluator` computes, but inside the engine, which leaves more time to search."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def evaluate(self, state: SpielState) -> list[float]:
        ending = state.position.state.copy()
        play_out(ending, self._rng, ending.move_buffer())
        return Result.of(ending).payoffs

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class ISMCTS:
    """`budget` is the number of simulations for a move. In a command it is `serai.openspiel:ISMCTS:500`."""

    def __init__(self, seed: int | None = None, budget: int = USUAL_SIMULATIONS) -> None:
        self._simulations = max(2, budget)  # The first only opens the root.
        self._rng = Rng(seed)
        self._random_state = np.random.RandomState(derive_seed(seed, "ismcts") % 2**32)

    def choose(self, view: View) -> str:
        if len(view["legal_moves"]) == 1:
            return view["legal_moves"][0]
        rules = rules_of(view)
        game = SpielGame(rules=rules)
        exploration = EXPLORATION_IN_POINTS if rules.players == 1 else EXPLORATION
        search = ISMCTSBot(game, Playouts(self._rng), exploration, self._simulations, random_state=self._random_state)
        search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self._rng.random))
        in_order = view.copy()  # In OpenSpiel, the seats before this one have moved and those after it have not.
        if rules.simultaneous:
            in_order["to_act"] = list(range(view["seat"] or 0, rules.players))
        root = SpielState(game, Position(rules, Knowledge(in_order), self._rng.word()))
        return game.encoding.move(search.step(root))
