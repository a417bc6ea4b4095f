from serai.core.result import Result
from tests.games.vegas.support import all_but, board, opened, play, street, vegas_with

CRANES = "A3 A9 B1 B7 C5 C11 D4 D8"


def test_the_last_ribbon_box_ends_the_game_when_the_round_closes():
    game = vegas_with("7-ribbon", ribbons=14, rivals=[{}])
    play(game, "write 1 A1", "ribbon")
    assert game.to_act == [1]
    play(game, "write 1 A1", "done", seat=1)
    assert (game.is_over, board(game)["endings"]) == (True, ["ribbons"])


def test_a_city_with_no_built_and_empty_lot_ends_the_game():
    game = vegas_with("7-crane", numbers=all_but(f"D7 {CRANES}"))
    play(game, "write 1 D7", "done")
    assert (game.is_over, board(game)["endings"]) == (True, ["city"])


def test_a_crane_keeps_a_full_city_going():
    game = vegas_with("7-crane", numbers=all_but(f"D7 {CRANES}"))
    play(game, "write 1 D7", "crane A3")
    assert not game.is_over


def test_all_three_projects_end_the_game():
    numbers = opened("B1 C11") + street("A", "1 3 5 7 9 11")
    game = vegas_with("7-ribbon", ["edge-cranes", "six-odd", "ten-ribbons"], numbers=numbers, ribbons=9)
    play(game, "write 1 D1", "ribbon")
    assert (board(game)["endings"], game.result().breakdown[0]["projects"]) == (["projects"], 8 + 9 + 8)


def test_equal_totals_rank_by_most_hotels_then_by_most_large_ones():
    rivals = [
        {"large": [1], "small": [2], "steps": {"small": 1}},
        {"small": [1, 2], "steps": {"small": 1}},
        {"small": [3, 4], "steps": {"small": 1}},
        {"large": [5], "steps": {"large": 3}},
    ]
    result = Result.of(vegas_with(large=[1], small=[2, 3, 4], rivals=rivals).state)
    assert (result.scores, result.ranks) == ([6] * 5, [1, 2, 3, 3, 5])
