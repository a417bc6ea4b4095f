import pytest

from tests.games.vegas.support import legal, play, points, refusal, sheet, standing, vegas_with


def about_to_drive(route):
    game = vegas_with("7-limo", limo=route)
    play(game, "write 1 A1")
    return game


def test_it_drives_two_stretches_from_the_airport():
    game = about_to_drive("")
    assert legal(game, "limo") == ["limo nn", "limo ne", "limo en", "limo ee", "limo es", "limo se"]
    play(game, "limo en")
    assert sheet(game)["route"] == ["C0", "C1", "B1"]


@pytest.mark.parametrize(
    ("route", "move", "rule"),
    [
        ("", "limo we", "No road leads west from junction C0"),
        ("", "limo ss", "No road leads south from junction D0"),
        ("", "limo ew", "The limousine may come home only by a stretch that it has not driven"),
        ("ee", "limo ns", "The limousine has been at junction C2, and never enters a junction twice"),
        ("ee", "limo ww", "The limousine has been at junction C1, and never enters a junction twice"),
        ("en ws", "limo se", "The limousine is home, and never moves again"),
    ],
)
def test_it_keeps_to_the_roads_and_to_new_junctions(route, move, rule):
    assert refusal(about_to_drive(route), move) == rule


@pytest.mark.parametrize(("first", "second", "route"), [("en", "ws", "C0 C1 B1 B0 C0"), ("ne", "sw", "C0 B0 B1 C1 C0")])
def test_a_second_stretch_may_enter_the_airport(first, second, route):
    game = about_to_drive(first)
    play(game, f"limo {second}")
    assert sheet(game)["route"] == route.split()


@pytest.mark.parametrize("route", ["en ws", "ne nw"])
def test_at_home_or_in_a_dead_end_it_has_no_move(route):
    assert legal(about_to_drive(route)) == ["done"]


def test_a_casino_is_served_once_it_is_both_passed_and_open():
    game = vegas_with("7-show", numbers="C6=9 B2=1", limo="ee ee")
    assert sheet(game)["served"] == []
    play(game, "write 1 C4")
    assert sheet(game)["served"] == ["C4"]


def test_a_road_passes_the_lots_to_its_north_in_either_direction():
    game = vegas_with(numbers="B2=1 C4=4 B5=5 A4=4", limo="ee ee nw ww ws")
    assert sheet(game)["served"] == ["B2", "C4"]
    assert points(game, "limo") == [2 + 4]


@pytest.mark.parametrize(("route", "moves"), [("", 0), ("ee", 1), ("ee ee nn", 3), ("ne nw", 1), ("en ws", 0)])
def test_each_move_from_home_costs_points_whatever_route_was_driven(route, moves):
    game = vegas_with(limo=route, steps={"stranded": 1})
    assert (standing(game)["moves_home"], points(game, "limo")) == (moves, [-3 * moves])


def test_a_money_casino_pays_even_if_it_is_not_open():
    assert standing(vegas_with(limo="se ee"))["money"] == 2
