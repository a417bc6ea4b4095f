import pytest

from tests.games.asara.support import (
    asara_with,
    play,
    tower,
)


def result(*skylines, coins=0):
    game = asara_with(players=len(skylines), hand="blue", year=4, skylines=skylines, coins=coins)
    return play(game, "place patronage blue").result()


def line(key, *skylines):
    return [breakdown[key] for breakdown in result(*skylines).breakdown]


@pytest.mark.parametrize(("colour", "first"), [("brown", 4), ("green", 6), ("red", 8), ("black", 10), ("white", 12)])
def test_the_two_tallest_of_a_colour_win_its_prizes(colour, first):
    assert line(colour, [tower(colour, 3)], [tower(colour, 2)], [tower(colour, 4)]) == [first // 2, 0, first]


def test_a_lone_entry_takes_only_the_first_prize():
    assert line("red", [tower("red")], []) == [8, 0]
    assert line("most_towers", [tower("red")], []) == [12, 0]


def test_one_player_can_take_both_prizes():
    assert line("red", [tower("red", 4), tower("red", 3)], [tower("red")]) == [12, 0]


def test_a_tie_for_first_shares_both_prizes_rounded_up_and_nobody_is_second():
    assert line("green", [tower("green", 3)], [tower("green", 3)], [tower("green")]) == [5, 5, 0]


def test_each_tied_tower_takes_a_share():
    assert line("black", [tower("black"), tower("black")], [tower("black")]) == [10, 5]


def test_a_tie_for_second_shares_the_second_prize_rounded_up():
    assert line("black", [tower("black", 3)], [tower("black")], [tower("black")]) == [10, 3, 3]


def test_lit_windows_break_a_tie_of_height_but_do_not_beat_height():
    assert line("tallest", [tower("red", 4)], [tower("green", 4, lit=1)], [tower("white", 5)]) == [0, 4, 8]


def test_most_towers_is_broken_by_all_the_lit_windows_built():
    spread = [tower("red", 3, lit=1), tower("green", 3, lit=1)]
    assert line("most_towers", [tower("brown", 3, lit=1), tower("brown")], spread, [tower("red", 5, 3)]) == [6, 12, 0]


@pytest.mark.parametrize(("coins", "points"), [(9, 0), (10, 1), (29, 2)])
def test_every_full_ten_coins_score_one(coins, points):
    assert result([], [], coins=coins).breakdown[0]["money"] == points


def test_equal_totals_share_a_rank():
    assert result([], [], []).ranks == [3, 1, 1]
