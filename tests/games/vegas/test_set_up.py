from collections import Counter

import pytest

import serai
from tests.games.vegas.support import board, stacked


def test_the_projects_are_shuffled_before_the_cards():
    events = serai.new_game("vegas", 2, seed=1).record()["events"]
    piles = [(event["shuffle"], len(event["order"])) for event in events]
    assert piles == [("projects-1", 7), ("projects-2", 7), ("projects-3", 7), ("cards", 81)]


def test_the_middle_numbers_are_the_commonest():
    order = serai.new_game("vegas", 2, seed=1).record()["events"][3]["order"]
    counts = Counter(int(card.split("-")[0]) for card in order)
    assert [counts[number] for number in range(1, 16)] == [3, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 3]


def test_the_top_project_of_each_pile_is_in_play():
    game = stacked(2, projects_1=["six-shows"], projects_2=["six-odd"], projects_3=["three-small"])
    assert [project["name"] for project in board(game)["projects"]] == ["six-shows", "six-odd", "three-small"]


def test_a_lone_player_takes_the_next_project_in_place_of_three_small():
    game = stacked(1, projects_3=["three-small", "edge-hotels"])
    assert board(game)["projects"][2] == {"name": "edge-hotels", "first": 9, "later": 4, "taken": False}


@pytest.mark.parametrize("players", [0, 51])
def test_it_seats_one_to_fifty(players):
    with pytest.raises(serai.BadSetup, match="seats 1 to 50 players"):
        serai.new_game("vegas", players)
