"""Trying plans by playing on from them for a few turns, every plan on the same deal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.bots.judge import Estimate
from serai.bots.planner import Planner
from serai.core.rng import Rng
from serai.core.state import Sampler, State

THINKING_RIVALS: Final = 3
"""In a crowd only this many rivals play well. For a few turns, the rest may as well play at random."""
CARRY: Final = 0.9
"""The share of an estimate that each later turn replaces, as in TD(λ): the network's errors partly cancel."""
RIVALS_SAY: Final = 0.3
"""The evaluation sees a rival only in outline. So in a game for two, the rival's own estimate counts for this share."""


@final
class Rollouts:
    """`deal` draws what is hidden and how the seats lean, and `run` then plays one plan on that deal."""

    def __init__(self, planner: Planner, sampler: Sampler, seat: i64, turns: i64, rng: Rng) -> None:
        self.turns = turns
        """How many more turns the seat takes after the plan's."""
        self.leanings = vec[float]()
        self._planner = planner
        self._sampler = sampler
        self._seat = seat
        self._rng = rng
        self.dealt: State = sampler.sample(rng)
        self._state: State = self.dealt.copy()
        self._buffer = self._state.move_buffer()
        self._deal_luck = Rng(0)
        self._luck = Rng(0)
        self._hears_rival = self.dealt.players == 2 and not planner.judge.evaluator.independent
        self._script: list[list[int]] = []
        """Where seats are independent, the rivals' turns on this deal: they are worked out once for all plans."""

    def deal(self) -> State:
        self.dealt = self._sampler.sample(self._rng)
        self._deal_luck = Rng(self._rng.word())
        self._script = []
        self.leanings = self._planner.judge.evaluator.draw_leanings(self._rng)
        return self.dealt

    def run(self, steps: list[int]) -> Estimate:
        self._planner.leanings = self.leanings
        estimate = self._play_out(steps)
        self._planner.leanings = vec[float]()
        return estimate

    def _play_out(self, steps: list[int]) -> Estimate:
        planner, state, seat = self._planner, self._state, self._seat
        state.copy_from(self.dealt)
        self._luck.copy_from(self._deal_luck)
        if not planner.play(state, seat, steps, self._luck):
            self._play_turn(seat)
        estimate = planner.judge.new_estimate()
        estimate.blend(planner.estimate, 1.0)
        left, share = self.turns, 1.0
        rival_turns: i64 = 0
        follows_rival = False
        while left and not state.is_over():
            if state.may_act(seat):
                self._play_own_turn(follows_rival)
                estimate.blend(planner.estimate, share)
                share *= CARRY
                left -= 1
                follows_rival = False
            else:
                self._play_rival(state.next_seat(), rival_turns)
                rival_turns += 1
                follows_rival = True
        if state.is_over():
            planner.judge.outcome(state, seat, planner.estimate)
            planner.work += 10
            estimate.blend(planner.estimate, share)
        return estimate

    def _play_own_turn(self, follows_rival: bool) -> None:
        latest = self._planner.estimate
        chance, margin = 1.0 - latest.chance, -latest.margin
        self._play_turn(self._seat)
        if follows_rival and self._hears_rival:
            latest.chance += RIVALS_SAY * (chance - latest.chance)
            latest.margin += RIVALS_SAY * (margin - latest.margin)

    def _play_rival(self, rival: i64, turn: i64) -> None:
        state = self._state
        if turn < len(self._script):
            self._planner.work += 1
            for step in self._script[turn]:
                state.apply(rival, step)
            state.settle_chance(self._luck)
            return
        is_near = (rival - self._seat) % state.players <= THINKING_RIVALS
        steps = self._play_turn(rival) if is_near else self._play_at_random(rival)
        if self._planner.judge.evaluator.independent:
            self._script.append(steps)

    def _play_turn(self, seat: i64) -> list[int]:
        steps: list[int] = []
        ended = False
        while not ended:
            ended = self._planner.play_best(self._state, seat, self._luck)
            steps += self._planner.played
        return steps

    def _play_at_random(self, seat: i64) -> list[int]:
        state = self._state
        steps: list[int] = []
        ended = False
        while not ended:
            step = self._buffer[self._rng.below(state.legal_moves(seat, self._buffer))]
            ended = state.ends_turn(seat, step)
            state.apply(seat, step)
            state.settle_chance(self._luck)
            steps.append(step)
        self._planner.work += 1
        return steps
