"""Every illegal move has a reason that is true of the view, and no legal move has one."""

import random

import pytest

import serai
from serai.games.vegas.present.text import REFUSALS
from serai.games.vegas.rules.names import EFFECT_NAMES, LOT_NUMBERS
from tests.games.vegas.support import details, edition_with, play, vegas_with

MISSPELLINGS = {"not_neighbours", "unknown_lot", "unknown_word", "unknown_drive", "unknown_move"}
ROAD_ENDS = {"north": "A", "south": "D", "west": "0", "east": "11"}


def claims(view, move):
    """What each reason asserts about a move, worked out from the view alone."""
    seen, edition = view["board"], view["edition"]
    sheet, turn, words = seen["sheet"], seen["turn"], move.removeprefix("swap ").split()
    costs, route, is_swap = edition["ribbons"]["bonus_costs"], sheet["route"], move.startswith("swap")
    is_bonus = is_swap or words[0] == "copy" or len(words) == 4

    def number_on(lot):
        return sheet["numbers"][LOT_NUMBERS[lot]]

    def written():
        return seen["pairs"][int(words[1]) - 1]["number"] + sum(map(int, words[3:]))

    def own_effect():
        return seen["pairs"][turn["pair"] - 1]["effect"]

    def is_out_of_order(lot, number, other, sign):
        is_on_that_side = other[0] == lot[0] and (LOT_NUMBERS[lot] - LOT_NUMBERS[other]) * sign > 0
        return lot == words[2] and is_on_that_side and number_on(other) == number and (written() - number) * sign <= 0

    return {
        "must_vote": lambda: seen["phase"] == "vote" and move not in ("borrow", "decline"),
        "vote_is_over": lambda: seen["phase"] == "round" and move in ("borrow", "decline"),
        "must_write": lambda: turn["pair"] is None and words[0] not in ("write", "refuse"),
        "already_wrote": lambda: turn["pair"] is not None and words[0] in ("write", "refuse"),
        "out_of_range": lambda number: number == written() and not 0 <= number <= 17,
        "lot_taken": lambda lot, number: lot == words[2] and number_on(lot) == number,
        "lot_unbuilt": lambda lot: lot == words[2] and lot in sheet["unbuilt"],
        "must_be_greater": lambda **params: is_out_of_order(**params, sign=1),
        "must_be_less": lambda **params: is_out_of_order(**params, sign=-1),
        "cannot_refuse": lambda pair, number, lot: (
            seen["pairs"][pair - 1]["number"] == number and f"write {pair} {lot}" in view["legal_moves"]
        ),
        "one_bonus": lambda: is_bonus and turn["bonus"] is not None,
        "no_bonus_left": lambda count: is_bonus and count == sheet["bonuses"] == len(costs),
        "bonus_too_dear": lambda cost, unspent: (
            is_bonus and costs[sheet["bonuses"]] == cost > unspent == sheet["ribbons"] - sheet["spent"]
        ),
        "nothing_to_copy": lambda lot: lot == words[1] and number_on(lot) is None,
        "same_effect": lambda effect: is_swap and effect == own_effect() == words[0],
        "other_effect": lambda effect, wanted: not is_swap and own_effect() == effect != wanted == words[0],
        "no_crane": lambda lot: lot == words[1] and lot not in edition["city"]["cranes"],
        "already_built": lambda lot: lot == words[1] and lot in set(edition["city"]["cranes"]) - set(sheet["unbuilt"]),
        "column_at_end": lambda column: sheet["improved"].get(column, 0) + 1 == len(edition["columns"][words[1]]),
        "track_full": lambda: sheet["ribbons"] == edition["ribbons"]["boxes"],
        "no_star": lambda lot: lot == turn["lot"] and lot not in edition["city"]["stars"],
        "shows_full": lambda side: sheet["shows"][side] + 1 == len(edition["shows"][words[1]]["values"]),
        "limo_home": lambda: len(route) > 1 and route[-1] == route[0],
        "off_road": lambda direction, junction: ROAD_ENDS[direction] in (junction[0], junction[1:]),
        "same_stretch": lambda: len(route) == 1 and set(words[1]) in ({"n", "s"}, {"e", "w"}),
        "junction_visited": lambda junction: junction in route,
    }


def check_every_move(game):
    """Returns the codes that came up."""
    view, codes = game.view(0), set()
    for move, text in enumerate(game.rules.move_texts):
        if text in view["legal_moves"]:
            assert not game.state.obstacle(0, move), text
        else:
            reason = game.rules.refusal(game.state, 0, move)
            codes.add(code := reason["code"].removeprefix("vegas."))
            assert claims(view, text)[code](**reason["params"]), (text, reason)
    return codes


def positions():
    """Some steps of random games with cheap bonuses, then what random play seldom reaches."""
    short_shows = {"right": {"values": [0, 4], "debts": []}}
    edition = edition_with(ribbons={"bonus_costs": [1, 1, 1]}, shows=short_shows)
    for seed in range(3):
        game, rng = serai.new_game("vegas", 1, seed, edition), random.Random(seed)
        yield game
        while not game.is_over:
            if rng.random() < 0.2:
                yield game
            game.play(0, rng.choice(game.legal_moves(0)))
    for pair, marks in [
        ("7-limo", {}),
        ("7-limo", {"limo": "en ws"}),
        ("7-ribbon", {"ribbons": 15}),
        ("7-show", {"steps": {"right": 6, "par3": 1}, "built": "A3", "ribbons": 2}),
    ]:
        game = vegas_with(pair, **marks)
        play(game, "write 1 B6")
        yield game
    yield vegas_with("1-crane", ribbons=2)


def test_every_illegal_move_has_a_true_reason_and_no_legal_move_has_any():
    assert set().union(*map(check_every_move, positions())) == set(REFUSALS) - MISSPELLINGS


def bonus_codes(game):
    return {bonus: why["code"].removeprefix("vegas.") for bonus, why in details(game)["bonus_refusals"].items()}


@pytest.mark.parametrize(
    ("marks", "steps", "code"),
    [
        ({"ribbons": 1}, [], "bonus_too_dear"),
        ({"ribbons": 14, "bonuses": 6}, [], "no_bonus_left"),
        ({"ribbons": 8}, ["write 1 B4 -1"], "one_bonus"),
    ],
)
def test_the_guide_gives_one_reason_if_it_forbids_every_bonus(marks, steps, code):
    game = vegas_with(**marks)
    play(game, *steps)
    assert bonus_codes(game) == {"all": code}


def test_the_guide_says_why_each_kind_of_bonus_is_unavailable():
    game = vegas_with("7-crane", ribbons=2, limo="en ws")
    assert bonus_codes(game) == dict.fromkeys(["copy", *EFFECT_NAMES], "write_first")
    play(game, "write 1 D9")
    assert bonus_codes(game) == {
        "adjust": "adjust_first",
        "crane": "same_effect",
        "limo": "unusable_limo",
        "show": "unusable_show",
    }


def test_the_guide_says_when_no_copy_is_possible():
    game = vegas_with(ribbons=2)
    play(game, "write 1 A1")
    assert "copy" not in bonus_codes(game)
    game = vegas_with("1-crane", ribbons=2, numbers="A2=2")
    play(game, "write 1 A1")
    assert bonus_codes(game)["copy"] == "copy_nowhere"
