"""The engine's and the search's speed on one core. A step lists all legal moves, picks one at random and plays it."""

import random
import time
from collections.abc import Callable

from serai.bots.levels import level_budget
from serai.bots.search import Search
from serai.core.game import Game
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import play_out


def per_second(work: Callable[[], int], seconds: float) -> float:
    """Repeat some work, which says how many things it did, for this many CPU seconds."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds or not done:
        done += work()
    return done / spent


def playouts(rules: Rules) -> Callable[[], int]:
    """Whole games inside the engine, shuffles included."""
    start, rng = rules.initial_state(), Rng(0)
    state, buffer = start.copy(), start.move_buffer()

    def play() -> int:
        state.copy_from(start)
        return play_out(state, rng, buffer)

    return play


def python_games(rules: Rules) -> Callable[[], int]:
    """Whole games from a plain Python loop over `Game`."""
    draws = random.Random(0)

    def play() -> int:
        game, steps = Game(rules, draws.getrandbits(32)), 0
        while not game.is_over:
            seat = game.to_act[0]
            game.play(seat, draws.choice(game.legal_moves(seat)))
            steps += 1
        return steps

    return play


def simulations(rules: Rules) -> Callable[[], int]:
    """The rollouts of `strong`, each of which tries one plan on one deal, at the decisions of its own games."""
    rng = Rng(0)
    game = Game(rules, 0)

    def decide() -> int:
        nonlocal game
        game = Game(rules, rng.word()) if game.is_over else game
        seat = game.to_act[0]
        tried = Search(game.view(seat), rng).best(level_budget("strong", rules))
        for move in tried[0].moves:
            game.play(seat, move)
        return sum(candidate.deals for candidate in tried)

    return decide
