"""The levels between `easy` and `strong`. How strong each is, `benchmarks/ladder.py` measures."""

from dataclasses import replace
from itertools import pairwise

import pytest

import serai
from serai.bots import LADDER, LEVELS, Rng, Search, sample
from serai.bots.ladder import Style, levels_of
from serai.bots.styled import StyledSearch
from serai.games import find_game
from tests.support.games import EDITIONS, random_game
from tests.support.twins import twin_of

MIDDLE = LADDER[1:-2]


def played(name, choosers, seed=1):
    game = serai.new_game(name, len(choosers), seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, choosers[seat](game.view(seat)))
    return game.result()


def in_style(style, seed=1):
    rng = Rng(seed)
    return lambda view: StyledSearch(view, rng, None, style).choose(None)


def test_the_released_levels_keep_their_order():
    assert [level for level in ("random", *LADDER) if level in LEVELS] == list(LEVELS)
    assert LADDER[-2:] == ("strong", "master")


@pytest.mark.parametrize("name", serai.GAMES)
def test_each_game_rates_every_level_and_gives_the_middle_ones_a_line_of_its_score(name):
    levels = levels_of(find_game(name))
    assert list(levels) == ["random", *LADDER]
    assert all(lower.rating < upper.rating for lower, upper in pairwise(levels.values()))
    assert {levels[level].style.favourite for level in MIDDLE} <= set(random_game(name, 2).result().breakdown[0])


@pytest.mark.parametrize("name", serai.GAMES)
@pytest.mark.parametrize("level", MIDDLE)
def test_twins_give_one_legal_move(name, level):
    for steps in 5, 40, 90:
        game = random_game(name, 3, steps, seed=steps)
        seat = game.to_act[0]
        (move,) = {serai.bot(level, 1).choose(each.view(seat)) for each in (game, twin_of(game, seat))}
        assert move in game.legal_moves(seat)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("asara", 4, {"lit_windows": True, "bribery": "search", "edition": EDITIONS["asara"]}),
        ("vegas", 1, {}),
        ("vegas", 6, {"edition": EDITIONS["vegas"]}),
    ],
)
def test_the_middle_levels_play_other_set_ups_to_their_ends(name, players, options):
    game, bots = serai.new_game(name, players, 1, **options), [serai.bot(level, 1) for level in MIDDLE]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    assert min(game.result().scores) > max(random_game(name, players, **options).result().scores)


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_habit_never_costs_more_than_twice_its_points(name):
    """What a beginner would do is taken only within that bound, and sometimes it is not the best."""
    style, game, rng, losses = Style(habit=1.5, whim=0), serai.new_game(name, 2, 1), Rng(1), []
    while not game.is_over:
        view = game.view(game.to_act[0])
        move = StyledSearch(view, rng, None, style).choose(None)
        margins = [(plan.estimate.margin, plan.moves) for plan in Search(view, rng).candidates(200)]
        if own := [margin for margin, moves in margins if move in moves]:  # A plan stands for all its orders.
            losses.append(max(margins)[0] - max(own))
        game.play(view["seat"], move)
    assert 1 < max(losses) < 2 * style.habit + 1


@pytest.mark.parametrize("name", serai.GAMES)
def test_with_a_boundless_habit_a_level_plays_a_beginners_moves(name):
    game = serai.new_game(name, 2, 1) if name == "asara" else random_game(name, 2, 30)
    view, rules = game.view(game.to_act[0]), game.rules
    beginners = {
        rules.move_texts[rules.beginner_move(sample(view, Rng(1)), view["seat"], Rng(seed))] for seed in range(200)
    }
    assert {in_style(Style(habit=1e9), seed)(view) for seed in range(10)} <= beginners < set(view["legal_moves"])


@pytest.mark.parametrize("line", ["limo", "hotels"])
def test_a_favourite_line_shows_in_the_score(line):
    fond, plain = (
        sum(
            played("vegas", [in_style(style, seed), in_style(Style(), seed)], seed).breakdown[0][line]
            for seed in range(10)
        )
        for style in (Style(favourite=line, liking=2), Style())
    )
    assert fond > 1.15 * plain


def test_a_whim_varies_the_opening_and_nothing_later():
    def choices(steps, style):
        views = [(game := random_game("vegas", 1, steps, seed)).view(game.to_act[0]) for seed in range(6)]
        return sum(len({in_style(style, seed)(view) for seed in range(8)}) for view in views)

    assert choices(1, Style()) > choices(1, replace(Style(), whim=0)) == 6
    assert choices(30, Style()) == 6
