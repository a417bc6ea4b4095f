"""Games between copies of the evaluation, turned into positions with what each came to be worth."""

from dataclasses import replace
from random import Random

from librt.vecs import vec

from serai.arena.training.experience import Diary, Experience
from serai.bots.planner import Planner
from serai.bots.search import new_planner
from serai.core.edition import EditionSource
from serai.core.network import Weights
from serai.core.result import Result
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.games import find_game

TABLE_SIZES = (1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 6)
FIRST_REACH, LAST_REACH = 0.85, 0.65
"""A `Diary`'s reach falls with curiosity, as the estimates get better."""
NOISE, TASTE = 1.2, 0.3
"""At full curiosity a seat blurs margins by so many points, and cares more or less for one score line by this share."""
TUNING_CURIOSITY = 0.25
OPENING, OPENING_NOISE = 6, 3.0
"""Up to so many first steps are blurred more, or seats that see the same cards would mirror each other."""
BEGINNERS = 0.1
"""The share of the games that have one beginner, whose ways differ from the evaluation's own."""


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
        rules = _random_set_up(kind, kind.varied(figures, Random(rng.word())) if varied else figures, rng)
        key_figures = kind.key_figures(rules.edition) if varied else []
        parts.append(_play_game(rules, new_planner(rules, weights), curiosity, key_figures, rng))
        steps -= len(parts[-1].rows)
    return Experience.joined(parts)


def _random_set_up(kind: type[Rules], edition: EditionSource, rng: Rng) -> Rules:
    sizes = [size for size in TABLE_SIZES if size in kind.player_counts]
    options = {name: values[rng.below(len(values))] for name, values in kind.choices.items()}
    return kind.set_up(sizes[rng.below(len(sizes))], options if rng.below(2) else {}, edition)


def _play_game(rules: Rules, planner: Planner, curiosity: float, key_figures: list[float], rng: Rng) -> Experience:
    players, state = rules.players, rules.initial_state()
    tastes = [_random_taste(planner, curiosity, rng) for _ in range(players)]
    beginner = rng.below(players) if players > 1 and rng.random() < BEGINNERS else None
    reach = LAST_REACH + curiosity * (FIRST_REACH - LAST_REACH)
    diaries = {seat: Diary(planner, reach) for seat in range(players) if seat != beginner}
    state.settle_chance(rng)
    opening = rng.below(OPENING * players)
    while not state.is_over():
        seat = state.next_seat()
        if seat == beginner:
            planner.play(state, seat, [rules.beginner_move(state, seat, rng)], rng)
        else:
            planner.noise, planner.taste = OPENING_NOISE if opening > 0 else NOISE * (0.1 + curiosity), tastes[seat]
            planner.play_best(state, seat, rng)
            diaries[seat].note_position()
        opening -= 1
    played = Experience.joined([diary.closed(state, seat, key_figures) for seat, diary in diaries.items()])
    return replace(played, scores=list(Result.of(state).scores))


def _random_taste(planner: Planner, curiosity: float, rng: Rng) -> vec[float]:
    taste = [0.0] * len(planner.estimate.lines)
    taste[rng.below(len(taste))] = TASTE * (0.1 + curiosity) * (3 * rng.random() - 1)
    return vec[float](taste)
