import pytest

from tests.games.asara.support import (
    asara_with,
    board,
    legal,
    own,
    play,
    refusal,
    tower,
)

MAKINGS = ["red-base", "red-turret"]
START = "start red-base red-turret"


def test_a_tower_starts_from_a_base_and_a_turret_of_one_colour():
    game = play(asara_with(screen=[*MAKINGS, "red-turret-gold", "green-turret"]), "place build blue")
    assert legal(game) == [START, "start red-base red-turret-gold"]
    assert refusal(game, "start red-base green-turret") == "mixed_tower"
    assert refusal(game, "start red-base-gold red-turret") == "tile_not_held"


def test_a_builder_needs_a_first_step():
    oddments = ["red-base", "green-turret", "red-trunk"]
    assert refusal(asara_with(screen=oddments), "place build blue") == "nothing_to_build"
    assert refusal(asara_with(screen=MAKINGS, coins=1), "place build blue") == "plot_too_dear"
    assert refusal(asara_with(screen=MAKINGS, taken_plots=range(2, 8)), "place build blue") == "no_plot"


def test_a_section_goes_into_any_tower_of_its_colour():
    game = asara_with(skylines=[[tower("red"), tower("green"), tower("red")]], screen=["red-trunk"])
    assert legal(play(game, "place build blue")) == ["add red-trunk 1", "add red-trunk 3"]
    assert refusal(game, "add red-trunk 2") == "wrong_colour"
    assert refusal(game, "add red-trunk 4") == "no_such_tower"


def test_done_needs_a_step():
    assert refusal(play(asara_with(screen=MAKINGS), "place build blue"), "done") == "nothing_built"


def test_each_section_scores_one_and_the_plot_costs_its_number():
    game = play(asara_with(screen=[*MAKINGS, "red-window"]), "place build blue", START, "add red-window 1", "done")
    assert (own(game, "coins"), own(game, "prestige"), own(game, "towers")[0]["height"]) == (17, 3, 3)
    assert board(game)["areas"]["build"]["workers"][0]["plot"] == 3


def test_a_taken_plot_costs_the_next_vacant_number():
    game = play(asara_with(screen=MAKINGS, coins=10, taken_plots=[2, 3]), "place build blue", START, "done")
    assert (own(game, "coins"), own(game, "prestige")) == (6, 2)


@pytest.mark.parametrize(
    ("position", "code"),
    [({"coins": 3, "taken_plots": [3]}, "plot_too_dear"), ({"taken_plots": range(3, 8)}, "no_plot")],
)
def test_a_step_needs_a_plot_that_the_player_can_pay_for(position, code):
    game = play(asara_with(screen=[*MAKINGS, "red-trunk"], **position), "place build blue", START)
    assert legal(game) == ["done"]
    assert refusal(game, "add red-trunk 1") == code


def test_the_plots_are_one_area_with_one_colour():
    assert refusal(asara_with(hand="green", screen=MAKINGS, taken_plots=[7]), "place build green") == "area_follows"
