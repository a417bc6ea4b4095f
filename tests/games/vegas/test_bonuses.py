import pytest

from tests.games.vegas.support import details, legal, play, refusal, sheet, standing, vegas_with


@pytest.mark.parametrize(("taken", "spent"), [(0, 2), (4, 10), (5, 13)])
def test_a_bonus_spends_two_boxes_and_the_sixth_three(taken, spent):
    game = vegas_with(ribbons=13, bonuses=taken)
    play(game, "write 1 A1 +1")
    assert (sheet(game)["ribbons"], sheet(game)["spent"], sheet(game)["bonuses"]) == (13, spent, taken + 1)


@pytest.mark.parametrize(
    ("ribbons", "taken", "rule"),
    [
        (1, 0, "A bonus spends 2 in marked ribbon boxes, and you have 1 unspent"),
        (12, 5, "A bonus spends 3 in marked ribbon boxes, and you have 2 unspent"),
        (14, 6, "You have no bonus left: the track pays for 6"),
    ],
)
def test_a_bonus_needs_unspent_boxes_and_there_is_no_seventh(ribbons, taken, rule):
    game = vegas_with(ribbons=ribbons, bonuses=taken)
    assert len(legal(game)) == 3 * 36
    assert refusal(game, "write 1 A1 +1") == rule


@pytest.mark.parametrize("steps", [["write 1 B4 -1"], ["write 1 B4", "copy B4 B5"]])
def test_a_turn_has_at_most_one_bonus(steps):
    game = vegas_with("7-ribbon", ribbons=8)
    play(game, *steps)
    assert legal(game) == ["ribbon", "done"]
    assert refusal(game, "swap limo ee") == "You may take only one bonus a turn"


def test_an_adjusted_number_stays_within_0_to_17():
    game = vegas_with("1-crane 15-limo 8-show", ribbons=2)
    assert [write["number"] for write in details(game)["writes"]][:9] == [0, 1, 2, 3, 13, 14, 15, 16, 17]
    assert refusal(game, "write 1 A1 -2").endswith("within 0 to 17, and this one would be -1")
    play(game, "write 1 A1 -1")
    assert sheet(game)["numbers"][0] == 0


def test_any_open_lot_is_copied_to_a_built_and_empty_neighbour_in_its_street():
    game = vegas_with(numbers="B6=6 B11=12 C1=1 C2=2", ribbons=2)
    play(game, "write 1 D1")
    assert set(legal(game, "copy")) == {"copy B6 B5", "copy B11 B10", "copy C2 C3", "copy D1 D2"}
    assert refusal(game, "copy B6 B7") == "B7 is not built yet: it needs a crane first"
    assert refusal(game, "copy C1 C2") == "C2 already holds 2"
    assert refusal(game, "copy A1 A2") == "A1 has no number to copy"
    assert refusal(game, "copy B6 B4").endswith("B4 is not beside B6")


def test_a_copy_comes_after_the_write():
    assert refusal(vegas_with(numbers="B6=6", ribbons=2), "copy B6 B5").startswith("A turn begins by writing")


def test_a_copy_repeats_the_number_and_costs_a_debt():
    game = vegas_with("7-crane", ribbons=2)
    play(game, "write 1 B5", "copy B5 B4")
    assert (sheet(game)["numbers"][14:16], sheet(game)["copies"]) == ([7, 7], ["B4"])
    assert standing(game)["debts"]["copies"] == 1


def test_a_copy_on_a_star_stages_no_show():
    game = vegas_with("7-show", ribbons=2)
    play(game, "write 1 B5", "copy B5 B6")
    assert legal(game) == ["done"]


def test_a_copy_leaves_the_written_star_its_show():
    game = vegas_with("7-show", ribbons=2)
    play(game, "write 1 B6", "copy B6 B5", "show left")
    assert sheet(game)["staged"] == ["B6"]


def test_a_swap_uses_any_of_the_four_other_effects():
    game = vegas_with("7-crane", ribbons=2)
    play(game, "write 1 B6")
    assert {move.split()[1] for move in legal(game, "swap")} == {"improve", "ribbon", "limo", "show"}
    assert refusal(game, "swap crane B1") == "Your pair's effect is crane already, so it needs no swap"
    play(game, "swap ribbon")
    assert (sheet(game)["ribbons"], sheet(game)["spent"]) == (3, 2)


def test_a_swapped_show_still_needs_a_star():
    game = vegas_with("7-crane", ribbons=2)
    play(game, "write 1 B5")
    assert legal(game, "swap show") == []
