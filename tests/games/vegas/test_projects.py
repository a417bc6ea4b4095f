import pytest

from serai.games.vegas.rules.names import PROJECT_NAMES
from tests.games.vegas.support import (
    FAR_OFF,
    board,
    edition_with,
    offer,
    opened,
    play,
    points,
    sheet,
    standing,
    street,
    vegas_with,
)

FULL = "1 2 3 4 5 6 7 8 9 10 11"
SEVEN_HOLES = opened("A2 A3 A4 A5 A6 A7 A8")

MET = [
    ("edge-cranes", {"numbers": opened("B1 C11")}),
    ("two-street-cranes", {"numbers": opened("A3 A9 D4 D8")}),
    ("all-cranes", {"numbers": opened("A3 A9 B1 B7 C5 C11 D4 D8")}),
    ("showcase-street", {"numbers": opened("B1 B7"), "staged": "B3 B6 B10"}),
    ("six-shows", {"steps": {"left": 3, "right": 4}}),
    ("golf-and-shows", {"numbers": SEVEN_HOLES, "staged": "A2 A5 A8"}),
    ("par-fours", {"numbers": opened("A3 A4 A5 A6 A7 A8 A9")}),
    ("limo-trio", {"numbers": opened("D2 D5 C4"), "limo": "se ee ee nw wn"}),
    ("six-even", {"numbers": street("C", "0 2 4 6 8 10")}),
    ("six-odd", {"numbers": street("D", "0 1 3 5 5 7 9 11")}),
    ("two-odd-fours", {"numbers": street("A", "1 3 5 7") + street("D", "9 11 13 15")}),
    ("even-end", {"numbers": street("A", "2 4 6 8 10")}),
    ("even-end", {"numbers": street("A", "1 . . . . 6 8 10 12 14 14")}),
    ("two-streets", {"numbers": street("B", FULL) + street("D", FULL)}),
    ("limo-streets", {"numbers": opened("D2 C4 B2 A2"), "limo": "se ee en wn ww ne"}),
    ("three-large", {"large": [1, 5, 9]}),
    ("three-small", {"small": [1, 5, 9]}),
    ("seven-hotels", {"large": [1, 3, 5], "small": [2, 7, 9, 11]}),
    ("large-neighbours", {"large": [10, 11]}),
    ("four-neighbours", {"large": [4, 6], "small": [5, 7]}),
    ("edge-hotels", {"large": [1], "small": [11]}),
    ("ten-ribbons", {"ribbons": 10, "bonuses": 4}),
]
ONE_SHORT = [
    ("edge-cranes", {"numbers": opened("B1"), "built": "C11"}),
    ("two-street-cranes", {"numbers": opened("A3 A9 B1 C5 D4")}),
    ("all-cranes", {"numbers": opened("A3 A9 B1 B7 C5 C11 D4"), "built": "D8"}),
    ("showcase-street", {"numbers": opened("B1 B7 B10"), "staged": "B3 B6 A2"}),
    ("six-shows", {"steps": {"left": 8, "right": 2}}),
    ("golf-and-shows", {"numbers": SEVEN_HOLES, "staged": "A2 A5"}),
    ("golf-and-shows", {"numbers": opened("A2 A3 A4 A5 A6 A7 A10 A8"), "staged": "A2 A5 A8"}),
    ("par-fours", {"numbers": opened("A3 A4 A5 A6 A7 A9 A8")}),
    ("limo-trio", {"numbers": opened("D2 D5"), "limo": "se ee ee nw wn"}),
    ("six-even", {"numbers": street("C", "0 2 4 6 8 9 10") + street("A", "1 3 5 7 9 11")}),
    ("six-odd", {"numbers": street("C", "0 2 4 6 8 10") + street("A", "1 3 5 7 9")}),
    ("two-odd-fours", {"numbers": street("A", "1 3 5 7 8 9 11 13 15") + street("D", "9 11 13")}),
    ("even-end", {"numbers": street("A", ". 2 4 6 8 10 12")}),
    ("even-end", {"numbers": street("A", "2 4 6 8") + street("B", "1 3 5 7 9")}),
    ("two-streets", {"numbers": street("B", FULL) + street("D", "1 2 3 . 5 6 7 8 9 10 11")}),
    ("limo-streets", {"numbers": opened("D2 C4 B2 A4"), "limo": "se ee en wn ww ne"}),
    ("three-large", {"large": [1, 5], "small": [9]}),
    ("three-small", {"small": [1, 5], "large": [9]}),
    ("seven-hotels", {"large": [1, 3, 5], "small": [2, 7, 9]}),
    ("large-neighbours", {"large": [1, 3, 11], "small": [2]}),
    ("four-neighbours", {"large": [4, 6], "small": [5, 8]}),
    ("edge-hotels", {"large": [1, 10]}),
    ("ten-ribbons", {"ribbons": 9}),
]


def lacking(project, **marks):
    have, need = standing(vegas_with(projects=[project, *FAR_OFF[1:]], **marks))["progress"][0]
    return need - have


def test_every_project_has_its_cases():
    assert {name for name, _ in MET} == {name for name, _ in ONE_SHORT} == set(PROJECT_NAMES)


@pytest.mark.parametrize(("project", "marks"), MET)
def test_a_project_is_met(project, marks):
    assert lacking(project, **marks) == 0


@pytest.mark.parametrize(("project", "marks"), ONE_SHORT)
def test_a_project_is_one_short(project, marks):
    assert lacking(project, **marks) == 1


def test_an_edge_number_outside_the_streak_does_not_meet_even_end():
    assert lacking("even-end", numbers=street("A", "0 4 6 8 10 12 . . . . 16")) == 4


def test_all_who_meet_a_project_in_its_first_round_are_first_and_each_scores_it_once():
    game = vegas_with("7-ribbon", [*FAR_OFF[:2], "ten-ribbons"], ribbons=9, rivals=[{"ribbons": 9}, {"ribbons": 8}])
    for lot, expected in (("B2", [8, 8, 0]), ("C2", [8, 8, 4]), ("D2", [8, 8, 4])):
        offer(game, "7-ribbon")
        for seat in range(3):
            play(game, f"write 1 {lot}", "ribbon", seat=seat)
        assert points(game, "projects") == expected
    assert [project["taken"] for project in board(game)["projects"]] == [False, False, True]


def test_hotels_are_built_before_projects_are_checked():
    game = vegas_with(projects=[*FAR_OFF[:2], "large-neighbours"], numbers="A6=6 B6=6 C6=6", large=[5])
    play(game, "write 1 D6", "done")
    assert sheet(game)["projects"] == [0, 0, 8]


def test_a_project_is_never_lost():
    game = vegas_with("12-show", ["all-cranes", "six-even", "seven-hotels"], numbers=street("C", "2 4 . 6 8 10"))
    play(game, "write 1 C7", "done")
    offer(game, "5-show")
    play(game, "write 1 C3", "done")
    assert (standing(game)["streaks"][2], standing(game)["progress"][1], points(game, "projects")) == (4, [6, 6], [8])


def test_a_condition_that_asks_nothing_of_an_editions_sheet_is_met_in_the_first_round():
    game = vegas_with(edition=edition_with(city={"cranes": []}))
    play(game, "write 1 A1", "done")
    assert (sheet(game)["projects"], standing(game)["progress"][0]) == ([13, 0, 0], [1, 1])
