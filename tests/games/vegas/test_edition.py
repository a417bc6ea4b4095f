import pytest

import serai
from serai.games.vegas.rules.names import COLUMN_NAMES, LOT_NAMES
from tests.games.vegas.support import board, edition_with, legal, play, points, sheet, vegas_with
from tests.support.games import EDITIONS, random_game

NO_CARDS = {"crane": [], "improve": [], "ribbon": [], "limo": [], "show": []}
SMALLEST = {
    "city": {"cranes": list(LOT_NAMES[11:]), "stars": [], "vip": [], "fountain": [], "money": [], "airport": "A11"},
    "cards": NO_CARDS | {"limo": [0, 17, 17], "crane": [0, 8, 9], "improve": [1, 2, 3]},
    "ribbons": {"boxes": 1, "refusal": 5, "bonus_costs": []},
    "columns": {name: [0] for name in COLUMN_NAMES} | {"ribbons": [[0, 0, 0]]},
}
LARGEST = {
    "city": {"stars": list(LOT_NAMES), "vip": [], "fountain": [], "money": list(LOT_NAMES), "airport": "D0"},
    "cards": {effect: [*range(18), *range(3, 15)] for effect in NO_CARDS},
    "ribbons": {"boxes": 30, "refusal": 1, "bonus_costs": [1] * 30},
    "columns": {name: [99] * 6 for name in COLUMN_NAMES} | {"ribbons": [[99] * 3] * 6, "stranded": [-99] * 6},
    "shows": {side: {"values": [99] * 13, "debts": list(range(1, 13))} for side in ("left", "right")},
    "bank": {"start": 20, "casino": 20, "loans": [20, 0, 20], "penalty": -99},
}


def test_the_rules_follow_a_quite_different_sheet():
    game = vegas_with("7-limo", ["edge-cranes", "six-shows", "two-odd-fours"], edition=EDITIONS["vegas"], ribbons=1)
    assert "write 1 A1" not in legal(game)
    play(game, "write 1 B7 +1", "limo ee")
    assert (sheet(game)["route"], sheet(game)["spent"]) == (["B6", "B7", "B8"], 1)
    assert points(game, "limo") == [3 - 4]


@pytest.mark.parametrize("tables", [SMALLEST, LARGEST])
@pytest.mark.parametrize("seed", range(3))
def test_an_edition_at_the_limits_plays_to_the_end_and_replays(tables, seed):
    game = random_game("vegas", 2, seed=seed, edition=edition_with(**tables))
    assert board(game)["endings"]
    assert serai.from_record(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"city": {"cranes": ["E1"]}}, "'E1' is no lot"),
        ({"city": {"stars": ["A1", "a1"]}}, "A1 is listed twice"),
        ({"city": {"cranes": list(LOT_NAMES[:34])}}, "at most 33 lots may have a crane"),
        ({"city": {"vip": ["A4"]}}, "A4 has more than one casino"),
        ({"city": {"pars": [3] * 10}}, "city.pars"),
        ({"city": {"airport": "C12"}}, "'C12' is no junction"),
        ({"cards": {"crane": [1, 2]}}, "three equal stacks, not 67"),
        ({"cards": {"crane": [18]}}, "cards.crane.1"),
        ({"ribbons": {"boxes": 12}}, "the bonuses spend 13 boxes, but the track has 12"),
        ({"columns": {"large": [1] * 7}}, "columns.large"),
        ({"columns": {"stranded": [6]}}, "columns.stranded.1"),
        ({"shows": {"left": {"values": [0, 1], "debts": [2]}}}, "a debt is beside box 2"),
        ({"bank": {"interest": 1}}, "bank.interest: there is no such key"),
    ],
)
def test_an_edition_past_a_limit_is_refused_with_the_cause(tables, cause):
    with pytest.raises(serai.BadEdition, match=cause):
        serai.new_game("vegas", 2, edition=edition_with(**tables))


def test_each_pile_needs_a_project_that_a_lone_player_can_meet():
    edition = edition_with()
    edition["projects"] = {name: edition["projects"][name] for name in ("all-cranes", "six-odd", "three-small")}
    with pytest.raises(serai.BadEdition, match="pile 3 needs a project"):
        serai.new_game("vegas", 2, edition=edition)
