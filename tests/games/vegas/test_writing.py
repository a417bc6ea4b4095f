import pytest

from tests.games.vegas.support import legal, play, refusal, sheet, vegas_with


def test_any_pair_goes_on_any_built_lot_of_an_empty_sheet():
    assert len(legal(vegas_with("1-limo 8-show 15-crane"))) == 3 * 36


def test_a_write_puts_the_chosen_pairs_number_on_the_lot():
    game = vegas_with("1-limo 8-show 15-crane")
    play(game, "write 2 B2")
    assert sheet(game)["numbers"] == [None] * 12 + [8] + [None] * 31


def test_a_street_rises_from_west_to_east_and_other_streets_do_not_matter():
    game = vegas_with("7-crane", numbers="B3=5 B6=9 A4=12")
    assert legal(game, "write 1 B") == ["write 1 B4", "write 1 B5"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("write 1 B7", "B7 must be less than the 6 at B9"),
        ("write 2 B8", "B8 must be less than the 6 at B9"),
        ("write 2 B11", "B11 must be greater than the 6 at B9"),
        ("write 1 B9", "B9 already holds 6"),
        ("write 1 A3", "A3 is not built yet: it needs a crane first"),
        ("done", "A turn begins by writing a number, such as 'write 2 B7', or by refusing if none fits"),
    ],
)
def test_a_refused_write_names_its_rule(move, rule):
    assert refusal(vegas_with("7-crane 6-limo 1-show", numbers="B9=6", built="B7"), move) == rule


def test_a_turn_has_one_write():
    game = vegas_with()
    play(game, "write 1 A1")
    assert refusal(game, "write 2 B2").startswith("You have written this turn's number")


def test_done_is_played_even_when_it_is_the_only_choice():
    game = vegas_with("7-show")
    play(game, "write 1 A1")
    assert legal(game) == ["done"]


def test_only_the_chosen_pairs_effect_may_be_used():
    game = vegas_with("7-ribbon 7-limo 7-crane")
    play(game, "write 1 A1")
    assert legal(game) == ["ribbon", "done"]
    assert refusal(game, "limo ee") == "Your pair's effect is ribbon: to use limo you need the swap bonus"
