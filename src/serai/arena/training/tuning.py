"""Tuning the shipped weights for one edition in small steps, and trying the result against them."""

import zlib
from collections.abc import Iterator

from threadpoolctl import threadpool_limits

from serai.arena import training
from serai.arena.statistics import wilson_interval
from serai.arena.training.learner import Learner
from serai.arena.training.selfplay import curiosity_at, play_games
from serai.bots.search import new_planner
from serai.bots.weights import shipped
from serai.core.edition import Edition
from serai.core.network import Weights
from serai.core.result import Result
from serai.core.rng import Rng
from serai.games import find_game

TRIAL_GAMES = 400
TRIAL_NOISE = 0.1
"""Without any, equal weights would mirror each other."""


class Tuning:
    def __init__(self, edition: Edition, generations: int) -> None:
        self._kind = find_game(edition.game)
        self._edition = edition
        self._generations = generations
        self._shipped = shipped(self._kind, edition)
        self.packed = self._shipped
        """The weights so far."""

    def steps(self) -> Iterator[int]:
        """Learn one generation at a time, on one core."""
        learner, steps = Learner(self._kind, 0, self._shipped, self._edition), training.TASKS * training.STEPS_PER_TASK
        for done in range(self._generations):
            curiosity = curiosity_at(done / self._generations, is_tuning=True)
            experience = play_games(self._kind.name, self.packed, steps, curiosity, done, self._edition)
            with threadpool_limits(1, user_api="blas"):
                learner.learn(experience, (done + 1) / self._generations)
            self.packed = learner.packed() if done + 1 == self._generations else learner.packed(zlib.Z_NO_COMPRESSION)
            yield done + 1

    def trial(self) -> tuple[float, bool]:
        """The tuned weights' share of the wins against the shipped ones, and whether that is clearly over a half.

        Each deal is played from both seats, by the evaluations alone.
        """
        rules = self._kind.set_up(2, {}, self._edition)
        tuned, given = (new_planner(rules, Weights(packed)) for packed in (self.packed, self._shipped))
        tuned.noise = given.noise = TRIAL_NOISE
        wins = 0.0
        for number in range(TRIAL_GAMES):
            state, rng, own_seat = rules.initial_state(), Rng(number // 2), number % 2
            state.settle_chance(rng)
            while not state.is_over():
                seat = state.next_seat()
                (tuned if seat == own_seat else given).play_best(state, seat, rng)
            wins += Result.of(state).win_shares[own_seat]
        return wins / TRIAL_GAMES, wilson_interval(wins / TRIAL_GAMES, TRIAL_GAMES)[0] > 0.5
