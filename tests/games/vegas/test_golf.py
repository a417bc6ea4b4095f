import pytest

from tests.games.vegas.support import details, opened, play, points, sheet, vegas_with


@pytest.mark.parametrize(
    ("lots", "holes", "next_holes"),
    [
        ("B5", [], list(range(1, 12))),
        ("A5", [5], [4, 6]),
        ("A5 A6 A4 A7", [4, 5, 6, 7], [3, 8]),
        ("A5 A7 A6", [5], [4]),
        ("A5 A1 A4 A6", [5, 6], [7]),
        ("A5 A11 A2 A4 A6", [5], []),
        ("A11 A10", [10, 11], [9]),
    ],
)
def test_holes_are_circled_outward_until_a_gap_kills_their_side(lots, holes, next_holes):
    game = vegas_with(numbers=opened(lots))
    assert (sheet(game)["holes"], details(game)["next_holes"]) == (holes, next_holes)


def test_a_copy_circles_its_hole():
    game = vegas_with(ribbons=2)
    play(game, "write 1 A5", "copy A5 A6")
    assert sheet(game)["holes"] == [5, 6]


def test_a_copy_into_the_gap_comes_too_late():
    game = vegas_with("7-crane", numbers="A5=5", ribbons=2)
    play(game, "write 1 A7", "copy A5 A6")
    assert sheet(game)["holes"] == [5]


def test_each_hole_scores_the_column_of_its_par():
    assert points(vegas_with(numbers=opened("A1 A2 A3 A4"), steps={"par5": 1}), "golf") == [7 + 1 + 2 + 1]
