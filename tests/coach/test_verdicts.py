import pytest

import serai
from serai.bots import Rng, Search
from serai.coach import hint, judge
from tests.support.games import random_game
from tests.support.twins import twin_of


def opening(name, players, seed=1):
    game = serai.new_game(name, players, seed)
    while game.legal_moves(game.to_act[0]) == ["borrow", "decline"]:
        game.play(game.to_act[0], "borrow")
    return game


def test_wrecking_a_street_is_a_blunder_with_a_better_move_and_a_reason():
    openings = (opening("vegas", 1, seed) for seed in range(200))
    game = next(game for game in openings if game.view(0)["board"]["pairs"][0]["number"] == 15)
    wreck = "write 1 A1"
    verdict = judge(game.view(0), [wreck, "done"], budget=20_000)
    assert (verdict["grade"], verdict["graded_by"], verdict["loss"]) == ("blunder", "points", 0)
    assert verdict["best"][0] in set(game.legal_moves(0)) - {wreck}
    assert verdict["reason"] == verdict["explanation"]["reasons"][0]
    assert verdict["reason"]["code"] == "vegas.why_dead_gap"
    assert verdict["explanation"]["topic"] == "spacing"


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_coachs_own_choice_loses_nothing(name):
    view = opening(name, 2).view(0)
    own = Search(view, Rng(0)).best(2000)[0].moves
    verdict = judge(view, own, budget=4000)
    assert (verdict["best"], verdict["loss"], verdict["grade"], verdict["reason"]) == (own, 0, "good", None)


@pytest.mark.parametrize("name", serai.GAMES)
def test_twins_get_the_same_verdict(name):
    for steps in (20, 60):
        game = random_game(name, 3, steps)
        seat = game.to_act[0]
        moves = Search(game.view(seat), Rng(1)).candidates(50)[-1].moves
        assert judge(twin_of(game, seat).view(seat), moves, budget=4000) == judge(game.view(seat), moves, budget=4000)


def test_a_crowd_is_graded_by_points():
    view = opening("vegas", 5).view(0)
    assert judge(view, view["legal_moves"][:1], budget=1000)["graded_by"] == "points"


def test_an_illegal_move_is_refused_with_its_rule():
    with pytest.raises(serai.IllegalMove, match="placing a card"):
        judge(opening("asara", 2).view(0), ["done"])


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_hint_begins_with_a_legal_move(name):
    view = opening(name, 2).view(0)
    assert hint(view, seconds=0)[0] in view["legal_moves"]


def test_a_single_move_needs_no_list():
    view = serai.new_game("vegas", 1, 1).view(0)
    assert judge(view, "borrow", budget=200) == judge(view, ["borrow"], budget=200)
