"""Games between copies of the evaluation, turned into positions with what each came to be worth.

On one edition, whole games teach the most for their time. Where editions vary, all the seats of a game do well or badly
together, and a network takes that for the effect of their steps. So those games fork: their branches differ only in one
step and what follows from it.
"""

from dataclasses import replace
from random import Random

from librt.vecs import vec

from serai.arena.training.experience import Diary, Experience, compared
from serai.bots.planner import Planner
from serai.bots.search import new_planner
from serai.core.edition import EditionSource
from serai.core.network import Weights
from serai.core.result import Result
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import State
from serai.games import find_game

TABLE_SIZES = (1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 6)
FIRST_REACH, LAST_REACH = 0.85, 0.65
"""A `Diary`'s reach falls with curiosity, as the estimates get better. A fork's stays at the first."""
FORK_NOISES = (0.0, 2.5, 5.0, 10.0)
"""For each branch: by up to how many points the margins are blurred at its first step."""
FOLLOWED = 3
"""The game goes on from one of the first so many branches."""
FORK_TURNS = 6
NOISE, TASTE = 1.2, 0.3
"""At full curiosity a seat blurs margins by so many points, and cares more or less for one score line by this share."""
NOISE_BETWEEN_FORKS = 0.2
TUNING_CURIOSITY = 0.25
OPENING, OPENING_NOISE = 6, 3.0
"""Up to so many first steps are blurred more, or seats that see the same cards would mirror each other."""
BEGINNERS = 0.1
"""The share of the games that have one beginner, whose ways differ from the evaluation's own."""
VARIED = 0.75
"""In a training on varied editions, the share of the games that are played on one."""


def curiosity_at(progress: float, *, is_tuning: bool) -> float:
    """It fades to nothing before a training ends, so that the last games are played in earnest."""
    return (TUNING_CURIOSITY if is_tuning else 1.0) * max(0.0, 1 - progress / 0.8)


def play_games(
    game: str,
    packed: bytes,
    steps: int,
    curiosity: float,
    seed: int,
    edition: EditionSource = None,
    varied: bool = False,
) -> Experience:
    """Whole games, at every kind of table, until there are this many positions."""
    kind, weights, rng = find_game(game), Weights(packed), Rng(seed)
    figures = kind.edition_type.load(edition)
    parts: list[Experience] = []
    while steps > 0:
        is_varied = varied and rng.random() < VARIED
        rules = _random_set_up(kind, kind.varied(figures, Random(rng.word())) if is_varied else figures, rng)
        table = _Table(rules, new_planner(rules, weights), curiosity, rng)
        parts.append(table.play_with_forks() if varied else table.play())
        steps -= len(parts[-1].rows)
    return Experience.joined(parts)


def _random_set_up(kind: type[Rules], edition: EditionSource, rng: Rng) -> Rules:
    sizes = [size for size in TABLE_SIZES if size in kind.player_counts]
    options = {name: values[rng.below(len(values))] for name, values in kind.choices.items()}
    return kind.set_up(sizes[rng.below(len(sizes))], options if rng.below(2) else {}, edition)


class _Table:
    """One game."""

    def __init__(self, rules: Rules, planner: Planner, curiosity: float, rng: Rng) -> None:
        self._rules = rules
        self._planner = planner
        self._rng = rng
        self._curiosity = curiosity
        self._tastes = [_random_taste(planner, curiosity, rng) for _ in range(rules.players)]
        self._beginner = rng.below(rules.players) if rules.players > 1 and rng.random() < BEGINNERS else None
        self._learners = [seat for seat in range(rules.players) if seat != self._beginner]

    def play(self) -> Experience:
        state, rng, players = self._rules.initial_state(), self._rng, self._rules.players
        state.settle_chance(rng)
        reach = LAST_REACH + self._curiosity * (FIRST_REACH - LAST_REACH)
        diaries = {seat: Diary(self._planner, reach) for seat in self._learners}
        opening = rng.below(OPENING * players)
        while not state.is_over():
            seat = state.next_seat()
            self._move(state, seat, rng, OPENING_NOISE if opening > 0 else NOISE * (0.1 + self._curiosity))
            opening -= 1
            if seat in diaries:
                diaries[seat].note_position()
        for seat, diary in diaries.items():
            diary.note_outcome(state, seat)
        return _with_scores([compared([diary], alone=players == 1) for diary in diaries.values()], state)

    def play_with_forks(self) -> Experience:
        """Again and again the game forks at a seat's step, and goes on from one of the branches."""
        state, rng = self._rules.initial_state(), self._rng
        state.settle_chance(rng)
        forks: list[Experience] = []
        for _ in range(rng.below(OPENING)):
            self._step(state, state.next_seat(), rng, OPENING_NOISE)
        while not state.is_over():
            seat = self._learners[rng.below(len(self._learners))]
            while not (state.is_over() or (state.may_act(seat) and rng.below(2))):
                self._step(state, seat if state.may_act(seat) else state.next_seat(), rng, NOISE_BETWEEN_FORKS)
            if not state.is_over():
                state = self._fork(state, seat, forks)
        return _with_scores(forks, state)

    def _fork(self, state: State, seat: int, forks: list[Experience]) -> State:
        """Play the branches on the same luck, add what they teach to `forks`, and return where one has led."""
        luck, script = self._rng.word(), list[list[int]]()
        ends = [state.copy() for _ in FORK_NOISES]
        diaries = [
            self._branch(end, seat, noise, Rng(luck), script) for end, noise in zip(ends, FORK_NOISES, strict=True)
        ]
        forks.append(compared(diaries, alone=self._rules.players == 1))
        return ends[self._rng.below(FOLLOWED)]

    def _branch(self, state: State, seat: int, noise: float, luck: Rng, script: list[list[int]]) -> Diary:
        """Where seats are independent, the rivals' steps are chosen in the first branch, and repeated from `script`."""
        planner, diary = self._planner, Diary(self._planner, FIRST_REACH)
        rival_steps = 0
        while not state.is_over() and diary.turn < FORK_TURNS:
            if state.may_act(seat):
                diary.note_position(self._step(state, seat, luck, noise))
                noise = 0
            elif planner.judge.evaluator.independent and rival_steps < len(script):
                rival = state.next_seat()
                for step in script[rival_steps]:
                    state.apply(rival, step)
                state.settle_chance(luck)
                rival_steps += 1
            else:
                self._step(state, state.next_seat(), luck, 0)
                script.append(planner.played)
                rival_steps += 1
        if state.is_over():
            diary.note_outcome(state, seat)
        return diary

    def _step(self, state: State, seat: int, luck: Rng, noise: float) -> bool:
        """As `_move`, but only chance draws on `luck`, so that all branches have the same."""
        if not noise or seat == self._beginner:
            return self._move(state, seat, luck, noise)
        self._move(state.copy(), seat, self._rng, noise)
        return self._planner.play(state, seat, self._planner.played, luck)

    def _move(self, state: State, seat: int, luck: Rng, noise: float) -> bool:
        """Return whether the turn has ended."""
        planner = self._planner
        planner.noise, planner.taste = noise, self._tastes[seat]
        if seat == self._beginner:
            return planner.play(state, seat, [self._rules.beginner_move(state, seat, self._rng)], luck)
        return planner.play_best(state, seat, luck)


def _with_scores(parts: list[Experience], state: State) -> Experience:
    return replace(Experience.joined(parts), scores=list(Result.of(state).scores))


def _random_taste(planner: Planner, curiosity: float, rng: Rng) -> vec[float]:
    taste = [0.0] * len(planner.estimate.lines)
    taste[rng.below(len(taste))] = TASTE * (0.1 + curiosity) * (3 * rng.random() - 1)
    return vec[float](taste)
