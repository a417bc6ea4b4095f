import pytest

import serai
from tests.games.vegas.support import details, play, standing, vegas_with
from tests.support.games import random_steps

NO_ROOM = {"numbers": "A1=7 B2=7 C1=7 D1=7"}


def choice(game, move):
    return next(choice for choice in details(game)["choices"] if choice["move"] == move)


@pytest.mark.parametrize(
    ("pair", "marks", "steps", "code"),
    [
        ("7-limo", {}, [], "prompt_write"),
        ("7-limo", NO_ROOM, [], "prompt_refuse"),
        ("7-limo", NO_ROOM | {"ribbons": 2}, [], "prompt_adjust_or_refuse"),
        ("7-limo", {}, ["write 1 A1"], "prompt_limo"),
        ("7-show", {}, ["write 1 A1"], "prompt_done"),
        ("7-show", {"ribbons": 2}, ["write 1 A1"], "prompt_bonus"),
    ],
)
def test_the_prompt_names_the_choice(pair, marks, steps, code):
    game = vegas_with(pair, **marks)
    play(game, *steps)
    assert game.guide(0)["prompt"]["code"] == f"vegas.{code}"


def test_the_guide_lists_every_legal_move_with_what_it_really_gains():
    game = serai.new_game("vegas", 1, seed=3)
    expected = None
    for seat, move in random_steps(game):
        found = details(game)
        gains = {choice["move"]: choice["gain"] for choice in found["choices"]}
        for write in found["writes"]:
            gains |= zip([write["move"].format(lot=lot) for lot in write["lots"]], write["gains"], strict=True)
        assert sorted(gains) == sorted(game.legal_moves(seat))
        assert expected in (None, found["standing"]["total"])
        assert game.rules.known_scores(game.state) == [found["standing"]["total"]]
        expected = found["standing"]["total"] + gains[move]
    assert game.result().scores == [expected]


def test_a_drive_names_the_casinos_that_it_passes():
    game = vegas_with("7-limo", limo="en")
    play(game, "write 1 B6")
    assert details(game)["casinos_passed"] == {
        "limo ne": ["A2"],
        "limo en": ["B2"],
        "limo ee": ["B2"],
        "limo es": ["B2"],
    }


def test_a_choice_shows_its_cost_its_debts_and_its_places():
    game = vegas_with("7-limo", ribbons=2)
    play(game, "write 1 B6")
    nothing = {"swap": False, "cost": 0, "gain": 0, "debts": 0, "lot": None, "source": None, "column": None}
    assert choice(game, "limo en") == nothing | {
        "move": "limo en",
        "kind": "limo",
        "gain": -6,
        "junctions": ["C0", "C1", "B1"],
    }
    show, copy = choice(game, "swap show right"), choice(game, "copy B6 B5")
    assert [show[key] for key in ("kind", "swap", "cost", "debts", "lot", "column")] == [
        "show",
        True,
        2,
        3,
        "B6",
        "right",
    ]
    assert [copy[key] for key in ("kind", "cost", "debts", "source", "lot")] == ["copy", 2, 1, "B6", "B5"]


def test_an_opening_tells_of_golf_and_hotels():
    game = vegas_with("7-limo", numbers="A5=5 A1=1 A8=9 B6=6 C6=6 D6=6", rivals=[{"large": [6]}])
    assert details(game)["openings"] == {"A6": {"golf": None, "hotel": "small"}}
    game = vegas_with("7-limo", numbers="A5=5 A1=1 B6=6 C6=6 D6=6")
    assert details(game)["openings"]["A6"] == {"golf": "circles", "hotel": "large"}
    assert details(game)["openings"]["A7"] == {"golf": "kills", "hotel": None}


def test_the_own_standing_counts_the_turn_so_far_and_the_public_one_does_not():
    game = vegas_with("7-limo", numbers="A6=6 B6=6 C6=6", rivals=[{}])
    play(game, "write 1 D6")
    assert (standing(game)["lines"]["hotels"], standing(game)["leads"]) == (3, ["A", "B", "C", "D"])
    assert details(game)["standings"][0]["lines"]["hotels"] == 0


def test_the_own_standing_is_not_measured_against_the_own_sheet_as_the_round_began():
    game = vegas_with("7-limo", ribbons=5, rivals=[{"ribbons": 2}])
    play(game, "write 1 D6 +1")
    assert standing(game)["ribbon_place"] == 1
