import pytest

from serai.games.vegas.present.notation import MOVE_NUMBERS, MOVE_TEXTS
from tests.games.vegas.support import play, refusal, vegas_with


def test_the_move_numbers_that_pickled_games_hold_never_change():
    landmarks = {
        0: "borrow",
        1: "decline",
        2: "refuse",
        3: "done",
        4: "write 1 A1 -2",
        92: "write 1 A1",
        663: "write 3 D11 +2",
        664: "copy A1 A2",
        665: "copy A2 A1",
        743: "copy D11 D10",
        744: "crane A1",
        788: "improve ribbons",
        798: "ribbon",
        800: "limo ne",
        815: "show left",
        817: "swap crane A1",
        889: "swap show right",
    }
    assert {number: MOVE_TEXTS[number] for number in landmarks} == landmarks
    assert len(MOVE_NUMBERS) == len(MOVE_TEXTS) == 890


@pytest.mark.parametrize("typed", ["WRITE 2 b8 +1", "  write  2 B8+1 ", "write 2 B8 + 1", "write ２ B８ +1"])  # noqa: RUF001
def test_a_move_is_accepted_as_people_type_it(typed):
    game = vegas_with(ribbons=2)
    play(game, typed)
    assert game.events()[-1]["move"] == "write 2 B8 +1"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("write 4 B7", "'4' is not one of 1, 2, 3"),
        ("write 1 E2", "'e2' is not a lot: the lots are A1 to D11"),
        ("write 1 B2+3", "'+3' is not one of -2, -1, +1, +2"),
        ("copy A11 B1", "A copy goes directly west or east in its street, and B1 is not beside A11"),
        ("swap golf", "'golf' is not one of crane, improve, ribbon, limo, show"),
        ("swap show up", "'up' is not one of left, right"),
        ("crane B12", "'b12' is not a lot: the lots are A1 to D11"),
        ("limo north", "'north' is not a drive: it is two of n, e, s and w, as in 'limo en'"),
        ("pass", "'pass' is not a move: write one like 'write 1 A1'"),
        ("", "'' is not a move: write one like 'write 1 A1'"),
    ],
)
def test_a_misspelt_move_names_the_wrong_word(typed, cause):
    assert refusal(vegas_with(), typed) == cause
