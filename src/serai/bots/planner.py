"""Choosing a turn's steps by the evaluation alone. This is how every seat plays in a rollout and in training."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.bots.judge import Estimate, Judge
from serai.core.rng import Rng
from serai.core.state import State, zeros

MOST_STEPS: Final = 16
"""A plan stops after this many steps, and the next one goes on with the turn."""
PLANS_PER_VARIANT: Final = 6
"""For each this many plans that are wanted, one more of each gist is allowed."""
WORST: Final = -1e9


@final
class Plan:
    """Steps of one turn, up to its end or to a step that reveals something."""

    def __init__(self, steps: list[int], margin: float, is_open: bool) -> None:
        self.steps = steps
        self.margin = margin
        self.is_open = is_open
        """More steps can be planned."""


def _margin_of(plan: Plan) -> float:
    return plan.margin


@final
class Planner:
    def __init__(self, judge: Judge, most_moves: i64) -> None:
        self.judge = judge
        self.work: i64 = 0
        """How many positions it has judged. Budgets are counted in these."""
        self.estimate: Estimate = judge.new_estimate()
        """For the seat that played last, just after its step."""
        self.played: list[int] = []
        """The steps that were played last."""
        self.noise = 0.0
        """For exploring: each margin is blurred by up to this many points."""
        self.taste = vec[float]()
        """For exploring: what a point of each score line is worth, beyond a point."""
        self.leanings = vec[float]()
        """In a rollout: what the evaluator's `draw_leanings` gave for its deal."""
        self._evaluator = judge.evaluator
        self._drafts: list[State] = [judge.evaluator.new_draft() for _ in range(MOST_STEPS + 1)]
        self._buffers: list[vec[i64]] = [zeros(most_moves) for _ in range(MOST_STEPS)]
        self._best = zeros(MOST_STEPS * MOST_STEPS)
        """A row for each depth: the best steps from there on."""
        self._lengths = zeros(MOST_STEPS)

    def play_best(self, state: State, seat: i64, rng: Rng) -> bool:
        """Play the best steps as far as the next position that can be judged. Return whether the turn ended."""
        self.judge.open(state, seat, self._drafts[0])
        self._explore(0, seat, rng)
        return self._play(state, seat, [self._best[index] for index in range(self._lengths[0])], rng)

    def play(self, state: State, seat: i64, steps: list[int], rng: Rng) -> bool:
        """Play these steps. Return whether the turn ended."""
        self.judge.open(state, seat, self._drafts[0])
        return self._play(state, seat, steps, rng)

    def plans(self, state: State, seat: i64, width: int) -> list[Plan]:
        """The best `width` plans, by a beam search. The best comes first."""
        self.judge.open(state, seat, self._drafts[0])
        found: list[Plan] = []
        beam = self._extend(Plan([], WORST, True), seat)
        while beam:
            found += [plan for plan in beam if not plan.is_open]
            best_open = self._best_of([plan for plan in beam if plan.is_open], width)
            beam = [longer for plan in best_open for longer in self._extend(plan, seat)]
        return self._best_of(found, width)

    def _best_of(self, plans: list[Plan], width: int) -> list[Plan]:
        best: list[Plan] = []
        alike: dict[tuple[int, ...], int] = {}
        seen: set[tuple[int, ...]] = set()
        for plan in sorted(plans, key=_margin_of, reverse=True):
            in_any_order = tuple(sorted(plan.steps))
            if in_any_order in seen:
                continue
            seen.add(in_any_order)
            gist = self._evaluator.gist(plan.steps)
            alike[gist] = alike.get(gist, 0) + 1
            if alike[gist] <= 1 + width // PLANS_PER_VARIANT:
                best.append(plan)
            if len(best) == width:
                break
        return best

    def _play(self, state: State, seat: i64, steps: list[int], rng: Rng) -> bool:
        draft = self._drafts[0]
        ended = False
        for step in steps:
            ended = draft.ends_turn(seat, step)
            draft.apply(seat, step)
        self.judge.estimate(draft, seat, self.estimate)
        for step in steps:
            state.apply(seat, step)
        state.settle_chance(rng)
        self.played = steps
        self.work += 2
        return ended

    def _explore(self, depth: i64, seat: i64, rng: Rng) -> float:
        """The margin of the best steps from the draft at this depth, which go to its row of `_best`."""
        draft, trial, buffer = self._drafts[depth], self._drafts[depth + 1], self._buffers[depth]
        best = WORST
        for index in range(self._evaluator.promising_steps(draft, seat, buffer)):
            step = buffer[index]
            trial.copy_from(draft)
            trial.apply(seat, step)
            is_last = self._evaluator.can_judge(trial) or _closes(draft, seat, step, depth)
            margin = self._felt_margin(trial, seat, rng) if is_last else self._explore(depth + 1, seat, rng)
            if len(self.leanings):
                margin += self.leanings[step]
            if margin > best:
                best = margin
                self._keep(depth, step, i64(0) if is_last else self._lengths[depth + 1])
        return best

    def _keep(self, depth: i64, step: i64, later_steps: i64) -> None:
        row = depth * MOST_STEPS
        self._best[row] = step
        for index in range(later_steps):
            self._best[row + 1 + index] = self._best[row + MOST_STEPS + index]
        self._lengths[depth] = 1 + later_steps

    def _felt_margin(self, draft: State, seat: i64, rng: Rng) -> float:
        self.work += 1
        margin = self.judge.margin(draft, seat)
        for line in range(len(self.taste)):
            margin += self.taste[line] * float(self._evaluator.lines[line])
        return margin + self.noise * rng.random() if self.noise else margin

    def _extend(self, plan: Plan, seat: i64) -> list[Plan]:
        """Every way to go on from an open plan to a position that can be judged."""
        draft, trial, buffer = self._drafts[1], self._drafts[2], self._buffers[0]
        draft.copy_from(self._drafts[0])
        for earlier in plan.steps:
            draft.apply(seat, earlier)
        longer: list[Plan] = []
        unjudged: list[Plan] = []
        for index in range(draft.legal_moves(seat, buffer)):
            step = buffer[index]
            trial.copy_from(draft)
            trial.apply(seat, step)
            is_open = not _closes(draft, seat, step, len(plan.steps))
            if is_open and not self._evaluator.can_judge(trial):
                unjudged.append(Plan([*plan.steps, step], WORST, True))
            else:
                self.work += 1
                longer.append(Plan([*plan.steps, step], self.judge.margin(trial, seat), is_open))
        for partial in unjudged:
            longer += self._extend(partial, seat)
        return longer


def _closes(draft: State, seat: i64, step: i64, earlier_steps: i64) -> bool:
    return draft.ends_turn(seat, step) or draft.reveals(seat, step) or earlier_steps + 1 >= MOST_STEPS
