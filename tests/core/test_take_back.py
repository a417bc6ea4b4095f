import pytest

import serai
from tests.support.games import random_game


def place(game, area):
    game.play(0, next(move for move in game.legal_moves(0) if move.startswith(f"place {area}")))


def assert_too_late(game, seat=0):
    before = game.view(seat)
    with pytest.raises(serai.IllegalMove, match="cannot be taken back"):
        game.take_back(seat)
    assert game.view(seat) == before
    assert not before["can_take_back"]


def test_a_step_of_an_unfinished_turn_is_undone_for_everyone():
    game = serai.new_game("asara", 2, 1)
    before = [game.view(seat) for seat in (0, 1, None)]
    place(game, "spies")
    assert game.view(0)["can_take_back"]
    game.take_back(0)
    assert [game.view(seat) for seat in (0, 1, None)] == before


def test_a_seat_cannot_take_back_anothers_step():
    game = serai.new_game("asara", 2, 1)
    place(game, "base")
    with pytest.raises(serai.IllegalMove, match="no step to take back"):
        game.take_back(1)


@pytest.mark.parametrize("area", ["coin", "recruit"])
def test_a_turn_that_the_next_player_has_seen_end_stands(area):
    game = serai.new_game("asara", 2, 1)
    place(game, area)
    assert_too_late(game)


@pytest.mark.parametrize(("area", "move"), [("spies", "look base"), ("lit", "draw 3")])
def test_a_step_that_showed_hidden_tiles_stands(area, move):
    game = serai.new_game("asara", 2, 1, lit_windows=True)
    place(game, area)
    game.play(0, move)
    assert_too_late(game)
    assert_too_late(serai.from_record(game.record()))


def test_a_first_lit_window_can_be_put_back_but_the_draw_cannot():
    game = serai.new_game("asara", 2, 1, lit_windows=True)
    place(game, "lit")
    game.play(0, "draw 5")
    game.play(0, game.legal_moves(0)[0])
    game.take_back(0)
    assert_too_late(game)


def test_a_whole_simultaneous_turn_comes_back_and_the_others_steps_stay():
    game = random_game("vegas", 3, steps=3)
    expected = game.copy()
    for seat, move in [(0, "write 1 A1"), (1, "write 2 B2"), (0, "done"), (1, "done")]:
        game.play(seat, move)
        game.view(0)
        if seat == 1:
            expected.play(seat, move)
    game.take_back(0)
    game.take_back(0)
    assert (game.record(), game.view(0), game.view(1)) == (expected.record(), expected.view(0), expected.view(1))
    assert_too_late(game)


def test_nothing_comes_back_once_the_round_has_closed():
    game = serai.new_game("vegas", 2, 1)
    game.play(0, "borrow")
    game.take_back(0)
    game.play(0, "decline")
    game.play(1, "decline")
    assert_too_late(game, 0)
    assert_too_late(game, 1)


@pytest.mark.parametrize("name", serai.GAMES)
def test_nothing_comes_back_once_the_game_is_over(name):
    game = random_game(name, 2)
    assert_too_late(game, game.events()[-1]["seat"])
