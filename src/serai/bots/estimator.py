"""The network's opinion of a `State`, for searches other than Serai's own."""

from serai.bots.judge import Estimate
from serai.bots.search import new_planner
from serai.bots.weights import WeightsFile, unpacked
from serai.core.errors import SeraiError
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import NO_PILE, State


class Estimator:
    """Estimates the states of one set-up, and never changes them. Make one and reuse it, in one thread.

    It looks ahead in the state that it is given, secrets included, so a fair bot gives it only samples.
    """

    def __init__(self, rules: Rules, weights: WeightsFile | None = None) -> None:
        self._rules = rules
        self._planner = new_planner(rules, unpacked(weights.packed_for(rules.name)) if weights else None)
        self._judge = self._planner.judge
        self._draft = self._judge.evaluator.new_draft()
        self._scratch: State = rules.initial_state()
        self._rng = Rng(0)
        """For the shuffles that follow a step. They come after its estimate, and are thrown away."""
        self.line_names = self._judge.evaluator.line_names
        """The keys of a breakdown, in the order of an estimate's `lines`."""

    def estimate(self, state: State, seat: int) -> Estimate:
        """What the seat can expect, or in a game that is over what it got.

        The network judges the position after a step. So for a seat that may move, this is that of its best step.
        """
        self._check(state, seat)
        if state.may_act(seat):
            self._scratch.copy_from(state)
            return self._best_step(seat)
        found = self._judge.new_estimate()
        if state.is_over():
            self._judge.outcome(state, seat, found)
        else:
            self._judge.open(state, seat, self._draft)
            self._judge.estimate(self._draft, seat, found)
        return found

    def after(self, state: State, seat: int, move: int) -> Estimate:
        """What the seat can expect after a legal move, before any shuffle or new round that the move causes."""
        self._check(state, seat)
        if move not in state.moves(seat):
            raise SeraiError(f"The move {move} is not one of seat {seat}'s in {state}")
        return self.after_unchecked(state, seat, move)

    def after_unchecked(self, state: State, seat: int, move: int) -> Estimate:
        """`after` for a caller that knows the move to be legal."""
        judge, draft = self._judge, self._draft
        judge.open(state, seat, draft)
        is_last = draft.ends_turn(seat, move) or draft.reveals(seat, move)
        draft.apply(seat, move)
        if is_last or judge.evaluator.can_judge(draft):
            found = judge.new_estimate()
            judge.estimate(draft, seat, found)
            return found
        self._scratch.copy_from(state)
        self._scratch.apply(seat, move)
        return self._best_step(seat)

    def _best_step(self, seat: int) -> Estimate:
        self._planner.play_best(self._scratch, seat, self._rng)
        found = self._judge.new_estimate()
        found.blend(self._planner.estimate, 1.0)
        return found

    def _check(self, state: State, seat: int) -> None:
        rules = self._rules
        if type(state) is not type(self._scratch) or state.players != rules.players:
            raise SeraiError(f"This estimator is for states of {rules.title} for {rules.players}, not for {state}")
        if state.due != NO_PILE:
            raise SeraiError("A shuffle is due in this state: call settle_chance first")
        if type(seat) is not int or not 0 <= seat < rules.players:
            rules.check_seat(seat)
