import serai
from tests.games.asara.support import asara_with, edition_with, own, play, tower
from tests.support.games import random_steps


def details(game, seat=0):
    return game.guide(seat)["details"]


def test_a_building_step_shows_what_done_would_then_cost_and_score():
    game = play(asara_with(screen=["red-base", "red-turret"], taken_plots=[2]), "place build blue")
    choice = details(game)["choices"]["start red-base red-turret"]
    assert (choice["tower"], choice["plot"], choice["cost"], choice["prestige"]) == (1, 3, 3, 2)


def test_an_area_says_why_it_takes_none_or_only_some_of_the_hand():
    game = play(asara_with(hand="blue green", markets={"base": ["red-base"] * 2}), "place base blue", "buy red-base")
    areas = details(game)["areas"]
    assert areas["base"]["unavailable"]["text"] == "The base market follows blue: play blue, or any two cards"
    assert (areas["bank"]["unavailable"], areas["bank"]["payout"], areas["spies"]["fee"]) == (None, 8, 3)
    game = play(asara_with(hand="blue blue green"), "place bank blue")
    assert details(game)["areas"]["bank"]["refusals"]["green"]["code"] == "asara.must_follow"


def test_an_idle_tile_says_what_it_lacks():
    screen = ["red-trunk", "green-base", "white-turret", "black-window", "red-lit"]
    game = play(asara_with(lit_windows=True, skylines=[[tower("red")]], screen=screen), "place build blue")
    assert {tile: why["code"] for tile, why in details(game)["tiles"].items()} == {
        "green-base": "asara.needs_turret",
        "white-turret": "asara.needs_base",
        "black-window": "asara.needs_tower",
        "red-lit": "asara.no_window",
    }


def test_the_standings_count_the_year_in_progress_and_hide_the_others_money():
    mine, theirs = details(asara_with(skylines=[[tower("red")]]))["standings"]
    assert (mine["this_year"], mine["total"]) == (2, 2 + 8 + 8 + 12 + 2)
    assert (theirs["lines"]["money"], theirs["total"]) == (None, 0)


def test_every_choice_costs_and_pays_what_the_guide_said():
    game = serai.new_game("asara", 2, seed=3, lit_windows=True, edition=edition_with(money__income=0))
    purses = [20, 21]
    for seat, move in random_steps(game):
        assert own(game, "coins", seat) == purses[seat]
        choice = details(game, seat)["choices"][move]
        if choice["kind"] not in ("start", "add"):
            purses[seat] += choice["payout"] - choice["cost"]
