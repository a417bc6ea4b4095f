import inspect
import pickle

import pytest

import serai
from serai.bots import Estimator, Rng, Search, State
from tests.support.games import random_game, random_steps


def figures(estimate):
    return [estimate.chance, estimate.margin, estimate.score, *estimate.lines]


@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_any_seat_of_any_state_has_an_estimate_and_the_state_stays_as_it_was(name, options):
    game = serai.new_game(name, 3, 1, **options)
    estimator = Estimator(game.rules)
    for seat, move in random_steps(game):
        before = pickle.dumps(game.state)
        assert all(0 <= estimator.estimate(game.state, each).chance <= 1 for each in range(3))
        after = estimator.after(game.state, seat, game.rules.move_numbers[move])
        assert figures(after) == pytest.approx(
            figures(Estimator(game.rules).after(game.state, seat, game.rules.move_numbers[move])), abs=1e-3
        )
        assert pickle.dumps(game.state) == before
    last, result = estimator.estimate(game.state, 2), game.result()
    assert (last.chance, last.score) == (result.win_shares[2], result.scores[2])
    assert dict(zip(estimator.line_names, last.lines, strict=True)) == result.breakdown[2]


def test_the_estimate_after_a_move_is_the_one_that_the_search_starts_from():
    game = random_game("vegas", 1, steps=12)
    search, step = Search(game.view(0), Rng(1)), game.state.moves(0)[0]
    after = Estimator(game.rules).after(search.rollouts.dealt, 0, step)
    assert figures(after) == pytest.approx(figures(search.candidate([step]).estimate), abs=1e-3)


@pytest.mark.parametrize("name", serai.GAMES)
def test_choosing_by_the_estimate_beats_the_beginner(name):
    game, rng = serai.new_game(name, 2, 1), Rng(1)
    estimator, state = Estimator(game.rules), game.state.copy()
    while not state.is_over():
        if state.next_seat() == 0:
            state.apply(0, max(state.moves(0), key=lambda move: estimator.after(state, 0, move).margin))
        else:
            state.apply(1, game.rules.beginner_move(state, 1, rng))
        state.settle_chance(rng)
    assert estimator.estimate(state, 0).margin > 0


def test_what_cannot_be_estimated_is_refused():
    game = serai.new_game("vegas", 2, 1)
    estimator = Estimator(game.rules)
    for state, seat, cause in [
        (serai.new_game("asara", 2).state, 0, "is for states of Welcome"),
        (serai.new_game("vegas", 3).state, 0, "for 2, not"),
        (game.rules.initial_state(), 0, "settle_chance"),
        (game.state, 2, "no seat 2"),
    ]:
        with pytest.raises(serai.SeraiError, match=cause):
            estimator.estimate(state, seat)
    with pytest.raises(serai.SeraiError, match="not one of seat 0's"):
        estimator.after(game.state, 0, game.rules.move_numbers["done"])


def test_a_state_says_where_its_game_stands():
    asara = serai.new_game("asara", 3, 1)
    assert repr(asara.state) == "<AsaraState for 3: year 1, seat 0 to move>"
    assert repr(asara.rules.initial_state()) == "<AsaraState for 3: the set-up, a shuffle is due>"
    assert repr(random_game("asara", 2).state) == "<AsaraState for 2: year 4, over>"
    assert repr(serai.new_game("vegas", 2).state) == "<VegasState for 2: the vote, seats 0, 1 to move>"


def test_help_shows_the_docstrings_of_a_state_even_when_it_is_compiled():
    assert "secrets included" in inspect.getdoc(State)
    methods = [value for name, value in vars(State).items() if callable(value) and not name.startswith("_")]
    assert len(methods) > 15
    assert [method for method in methods if not inspect.getdoc(method)] == []
    assert str(inspect.signature(serai.new_game("asara", 2).state.apply)).startswith("(seat")
