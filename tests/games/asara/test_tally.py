import pytest

import serai
from serai.core.documents import read_document
from tests.games.asara.support import (
    board,
)
from tests.support.games import DATA, EDITIONS, random_game


def tally(*players, edition=None):
    return serai.tally({"game": "asara", "players": list(players)}, edition)


def north(*towers, **keys):
    return {"name": "North", "towers": list(towers), **keys}


def reasons(scored, seat, key):
    return [reason["text"] for reason in scored.reasons[seat][key]]


def test_a_score_file_is_scored_and_its_ties_are_explained():
    scored = serai.tally(read_document(DATA / "scores" / "asara.toml"))
    assert scored.names == ["North", "East", "South"]
    assert (scored.result.scores, scored.result.ranks) == ([61, 72, 59], [2, 1, 3])
    assert reasons(scored, 0, "red") == [
        "Tower 1 (red, height 5, lit windows 1)",
        "Tied for first with East #1: (8 + 4) / 2, rounded up, is 6",
    ]
    assert reasons(scored, 2, "brown")[1] == "Tied for second with North #2: 2 / 2, rounded up, is 1"


def test_it_agrees_with_a_game_that_was_played_here():
    game = random_game("asara", 3, lit_windows=True)
    players = [
        {
            "prestige": player["prestige"],
            "coins": player["coins"],
            "towers": [{key: tower[key] for key in ("colour", "height", "lit")} for tower in player["towers"]],
        }
        for player in board(game)["players"]
    ]
    assert tally(*players).result.scores == game.result().scores


def test_a_key_that_is_left_out_means_none():
    scored = tally({}, {"coins": 10, "towers": None})
    assert (scored.names, scored.result.scores) == (["Player 1", "Player 2"], [0, 1])


def test_it_reads_what_people_type():
    typed = {" Name ": " North ", "COINS": "１３", "Towers": [{"Color": " RED ", "Height": "3"}]}  # noqa: RUF001
    assert tally(typed) == tally(north({"colour": "red", "height": 3}, coins=13))


def test_it_follows_an_edition():
    assert tally(north({"colour": "red", "height": 2}), edition=EDITIONS["asara"]).result.scores == [13 + 11 + 9]


@pytest.mark.parametrize(
    ("player", "complaint"),
    [
        (north({"colour": "red", "height": 1}), "North: tower 1: height: it is 1"),
        (north({"colour": "red", "height": 3, "lit": 2}), "North: tower 1: lit: it is 2"),
        (north({"colour": "red", "height": 2}, {"colour": "blue", "height": 2}), "North: tower 2: colour"),
        (north({"colour": "red", "heigth": 2}), "North: tower 1: heigth: there is no such key"),
        (north({"colour": "red"}), "North: tower 1: height"),
        (north({"colour": "red", "height": 48}), "North: tower 1: .* 45 trunks and windows"),
        (north(*[{"colour": "red", "height": 2}] * 21), "North: tower 21: .* 20 bases"),
        (north("red"), "North: tower 1: it must be a table"),
        (north(coins=-1), "North: coins"),
        (north(coins=True), "North: coins"),
        (north(prestige=1.5), "North: prestige"),
        ({"coin": 1}, "Player 1: coin: there is no such key"),
    ],
)
def test_an_impossible_position_names_the_player_the_place_and_the_cause(player, complaint):
    with pytest.raises(serai.BadFile, match=complaint):
        tally(player)


@pytest.mark.parametrize("players", [0, 5])
def test_there_are_one_to_four_players(players):
    with pytest.raises(serai.BadFile, match="players"):
        tally(*[{}] * players)
