import pytest

from tests.games.vegas.support import points, standing, street, vegas_with


@pytest.mark.parametrize(
    ("numbers", "length"),
    [
        ("", 0),
        ("8", 1),
        ("3 5 7 9", 4),
        ("10 12 12 14 16", 4),
        ("1 3 7 9", 2),
        ("4 6 12 14", 2),
        ("2 4 5 6", 2),
        ("0 . . 2 . 4", 3),
        ("1 3 5 7 9 11 13 15 17", 9),
    ],
)
def test_a_streak_rises_by_exactly_two_past_gaps_and_copies(numbers, length):
    assert standing(vegas_with(numbers=street("C", numbers)))["streaks"] == [0, 0, length, 0]


def test_all_who_have_the_longest_streak_in_a_street_score_their_column():
    rivals = [{"numbers": street("B", "2 4 6"), "steps": {"streak": 2}}, {"numbers": street("B", "2 4")}]
    assert points(vegas_with(numbers=street("B", "1 3 5"), rivals=rivals), "streaks") == [3 + 6, 3 + 10, 2]


def test_an_empty_street_earns_nothing_even_alone():
    assert points(vegas_with(numbers="D1=4"), "streaks") == [1 + 6]
