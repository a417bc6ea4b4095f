import json
from itertools import permutations

import pytest

import serai
from tests.games.vegas.support import board, play, play_until, refusal, vegas_with
from tests.support.games import random_game
from tests.support.twins import twin_of


def all_that_is_shown(game, seat):
    observed = None if seat is None else game.rules.observe(game.state, seat).tolist()
    return game.view(seat), game.guide(seat), observed


def test_the_order_of_moves_never_changes_the_outcome():
    racer = {"numbers": "A6=6 B6=6 C6=6", "large": [5], "ribbons": 2}
    turns = [["write 1 D6", "ribbon"], ["write 1 D7", "copy D7 D6", "done"], ["write 1 A7", "swap limo ee"]]
    outcomes = set()
    for order in set(permutations([0, 0, 1, 1, 1, 2, 2])):
        game = vegas_with("7-ribbon", ["all-cranes", "six-odd", "large-neighbours"], rivals=[racer] * 2, **racer)
        steps = [iter(turn) for turn in turns]
        for seat in order:
            game.play(seat, next(steps[seat]))
        outcomes.add(json.dumps(board(game, None)))
    [outcome] = outcomes
    assert [sheet["projects"][2] for sheet in json.loads(outcome)["sheets"]] == [8, 8, 0]


def test_a_seat_that_has_ended_its_turn_waits():
    game = vegas_with(rivals=[{}])
    play(game, "write 1 A1", "done")
    assert refusal(game, "write 1 B2") == "Seat 0 has ended its turn and waits for the others"


@pytest.mark.parametrize("viewer", [1, None])
def test_during_a_round_others_learn_only_that_a_turn_has_ended(viewer):
    game = play_until(serai.new_game("vegas", 3, seed=1), 9)
    view, guide, observed = all_that_is_shown(game, viewer)
    game.play(0, game.legal_moves(0)[0])
    assert all_that_is_shown(game, viewer) == (view, guide, observed)
    game.play(0, game.legal_moves(0)[0])
    assert (game.view(viewer), game.guide(viewer)) == (view | {"to_act": [1, 2]}, guide)


@pytest.mark.parametrize("steps", [0, 2, 3, 30, 61])
@pytest.mark.parametrize("viewer", [0, 2, None])
def test_twins_look_the_same(steps, viewer):
    game = random_game("vegas", 3, steps)
    twin = twin_of(game, viewer)
    assert twin.record() != game.record()
    assert all_that_is_shown(twin, viewer) == all_that_is_shown(game, viewer)


def test_a_whole_turn_can_be_taken_back_until_the_round_closes():
    game = play_until(serai.new_game("vegas", 2, seed=1), 1)
    before = game.view(0)
    play(game, "write 1 A1", "done")
    game.take_back(0)
    game.take_back(0)
    assert game.view(0) == before
    for seat in (0, 1):
        play(game, "write 1 A1", "done", seat=seat)
    assert not game.can_take_back(0)
    assert not game.can_take_back(1)
