import pytest

from tests.games.vegas.support import legal, play, points, refusal, sheet, standing, vegas_with


def test_a_show_crosses_a_box_and_is_staged_on_the_star_lot_just_written():
    game = vegas_with("7-show")
    play(game, "write 1 B6", "show right")
    assert (sheet(game)["shows"], sheet(game)["staged"]) == ({"left": 0, "right": 1}, ["B6"])


def test_a_star_written_in_an_earlier_round_stages_no_show():
    game = vegas_with("7-show", numbers="B6=6")
    play(game, "write 1 B8")
    assert refusal(game, "show left").endswith("written on a star lot, and B8 is not one")


def test_a_full_column_takes_no_show():
    game = vegas_with("7-show", steps={"right": 6})
    play(game, "write 1 B6")
    assert legal(game) == ["show left", "done"]
    assert refusal(game, "show right") == "The right show column has no box left"


def test_both_columns_score_their_current_value():
    assert points(vegas_with(steps={"left": 5, "right": 2}), "shows") == [15 + 8]


@pytest.mark.parametrize(
    ("steps", "debts"),
    [({}, 0), ({"left": 1}, 3), ({"left": 6}, 2), ({"left": 8}, 0), ({"right": 5}, 0), ({"left": 7, "right": 2}, 4)],
)
def test_a_started_column_owes_for_each_debt_box_not_crossed(steps, debts):
    assert standing(vegas_with(steps=steps))["debts"]["shows"] == debts
