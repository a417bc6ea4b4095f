import json
import re
import tomllib
from itertools import pairwise

import pytest

import serai
from serai.games.vegas.rules.names import JUNCTION_NAMES, LOT_NAMES
from tests.support.games import DATA

FILE = DATA / "scores" / "vegas.toml"
EMPTY = ". . . . . . . . . . ."


def described(**changes):
    """The sample file, with changes to North."""
    document = tomllib.loads(FILE.read_text(encoding="utf-8"))
    document["players"][0] |= changes
    return document


def with_street_b(text):
    streets = described()["players"][0]["streets"]
    return {"streets": [streets[0], text, *streets[2:]]}


def description_of(sheet, vote):
    words = ["#" if lot in sheet["unbuilt"] else "." for lot in LOT_NAMES]
    words = [word if number is None else str(number) for word, number in zip(words, sheet["numbers"], strict=True)]
    stops = [JUNCTION_NAMES.index(junction) for junction in sheet["route"]]
    return {
        "streets": [" ".join(words[start : start + 11]) for start in range(0, 44, 11)],
        "borrowed": vote == "borrow",
        "golf": sheet["holes"][:1] + sheet["holes"][-1:],
        "limo": "".join({-12: "n", 1: "e", 12: "s", -1: "w"}[end - start] for start, end in pairwise(stops)),
        **{key: sheet[key] for key in ("ribbons", "bonuses", "shows", "improved", "large_hotels", "projects")},
    }


def test_the_sample_file_scores_line_by_line():
    tally = serai.tally(described())
    assert tally.names == ["North", "South"]
    assert [list(lines.values()) for lines in tally.result.breakdown] == [
        [12, 10, 17, 5 + 3, 2 + 10 + 10 + 11, 3 + 4, 5 + 2, 0],
        [0, 10, 1, 6, 10 + 10 + 1 + 1, 2 + 4, 4 - 12, -20],
    ]


def test_the_reasons_say_who_tied_and_how_a_prize_was_shared():
    south = {line: [reason["text"] for reason in found] for line, found in serai.tally(described()).reasons[1].items()}
    assert south["ribbons"] == ["3 unspent, sharing place 1 with North, each in full: 10"]
    assert south["streaks"][:3] == [
        "Street A: 4, and 6 for the longest",
        "Street B: 4, and 6 in full for the longest, tied with North",
        "Street C: 1, behind the 4 of North",
    ]
    assert south["debt"] == [
        "Money 3: 1 to start with, 0 from casinos and a loan of 2",
        "Debts 6: copies 0, cranes 2, shows 3, fewest ribbons 1",
        "Tied for the fewest ribbons with North, and each takes that debt",
        "More debts than money: -20",
    ]


@pytest.mark.parametrize("file", sorted(DATA.glob("reference/vegas-*.json")), ids=lambda file: file.stem)
def test_the_last_sheets_of_a_reference_game_give_its_result(file):
    record = json.loads(file.read_text(encoding="utf-8"))
    game = serai.from_record(record)
    board = game.rules.board(game.state, None)
    players = [description_of(sheet, vote) for sheet, vote in zip(board["sheets"], board["votes"], strict=True)]
    assert serai.tally({"game": "vegas", "players": players}).result.view() == record["expect"]


def test_every_key_but_streets_may_be_left_out():
    tally = serai.tally({"game": "vegas", "players": [{"streets": described()["players"][0]["streets"]}]})
    assert (tally.names, tally.result.scores) == (["Player 1"], [4 + 39])
    assert tally.reasons[0]["ribbons"][-1]["code"] == "vegas.reason_unpaid_copies"


def test_a_null_counts_as_left_out():
    tally = serai.tally(described(name=None, limo=None))
    assert (tally.names[0], tally.result.breakdown[0]["limo"]) == ("Player 1", 0)


@pytest.mark.parametrize(
    "changes",
    [
        with_street_b("#,2,4, 6 ,6,8,#,.,12,14,.,"),
        with_street_b("＃　２　４　６　６　８，＃、．　１２　１４　．"),  # noqa: RUF001
        with_street_b(["#", 2, 4, 6, 6, 8, "#", ".", 12, 14, "."]),
        {"limo": " EE EE, NW WW WS "},
        {"improved": {"LARGE": 2, " Vip": "１"}},  # noqa: RUF001
        {"borrowed": " Yes"},
    ],
)
def test_a_file_as_people_type_it_scores_the_same(changes):
    assert serai.tally(described(**changes)) == serai.tally(described())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            with_street_b("# 2 4 6 5 8 # . 12 14 ."),
            "street B: it is out of order: the 5 at B5 must be greater than the 6 at B4",
        ),
        (
            with_street_b("# 2 4 6 . 6 # . 12 14 ."),
            "street B: it is out of order: the 6 at B6 must be greater than the 6",
        ),
        (with_street_b("# 2 4"), "street B: it must have 11 lots, not 3"),
        (with_street_b("# 2 # 6 6 8 # . 12 14 ."), "street B: B3 has no crane, so it cannot be unbuilt"),
        (with_street_b("# 2 4 6 6 8 # . 12 14 18"), "street B: B11 must be a number from 0 to 17"),
        ({"streets": [EMPTY]}, "streets: there must be 4, from A to D, not 1"),
        ({"ribons": 7}, "ribons: there is no such key"),
        ({"ribbons": 16}, "ribbons: the track has 15 boxes, not 16"),
        ({"ribbons": True}, "ribbons: it must be a whole number, not true"),
        ({"ribbons": -1}, "ribbons: it must be at least 0, not -1"),
        ({"bonuses": 4}, "bonuses: taking 4 spends 8 boxes, but ribbons is 7"),
        ({"bonuses": 7, "ribbons": 15}, "bonuses: at most 6 can be taken, not 7"),
        ({"bonuses": 0}, "bonuses: every copy is a bonus, so it must be at least 1, not 0"),
        ({"shows": {"right": 7}}, "shows.right: the column ends after 6, so it cannot be 7"),
        ({"shows": {"left": 8, "right": 6}}, "shows: each needs an open star lot, and there are 11 for 14"),
        ({"shows": {"middle": 1}}, "shows.middle: it must be one of left, right, not 'middle'"),
        ({"improved": {"par3": 2}}, "improved.par3: the column ends after 1, so it cannot be 2"),
        ({"large_hotels": [3]}, "large_hotels: avenue 3 is not full: A3 has no number"),
        ({"large_hotels": [2, 2]}, "large_hotels: avenue 2 is listed twice"),
        ({"golf": [2, 4]}, "golf: A3 has no number, so its hole cannot be circled"),
        ({"golf": [8, 4]}, "golf: the westmost hole comes first, so write [4, 8]"),
        ({"limo": "eenwss"}, "limo: stretch 5 makes the route cross itself: it has visited junction C1"),
        ({"limo": "ew"}, "limo: stretch 2 makes the route cross itself"),
        ({"limo": "enwsse"}, "limo: stretch 5 comes after the limousine is home"),
        ({"limo": "ss"}, "limo: stretch 2 leaves the roads at junction D0"),
        ({"limo": "eee"}, "limo: every move drives two stretches, so the route cannot have 3"),
        ({"limo": "ex"}, "limo: stretch 2 must be n, e, s or w, not 'x'"),
        ({"projects": [0, 0, 5]}, "projects: pile 3 scores one of 0, 4, 6, 8, 9, 10, not 5"),
    ],
)
def test_an_impossible_position_names_the_player_the_place_and_the_cause(changes, cause):
    with pytest.raises(serai.BadFile, match=f"^North: {re.escape(cause)}"):
        serai.tally(described(**changes))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"player": [{}]}, "player: there is no such key"),
        ({"players": []}, "players: .* at least 1"),
        ({"players": [{"streets": [EMPTY] * 4}] * 51}, "players: .* at most 50"),
        ({"players": [{}]}, "Player 1: streets: this key is missing"),
    ],
)
def test_a_file_needs_one_to_fifty_players_with_streets(document, cause):
    with pytest.raises(serai.BadFile, match=cause):
        serai.tally({"game": "vegas", **document})
