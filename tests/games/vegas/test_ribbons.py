import pytest

from tests.games.vegas.support import play, points, sheet, vegas_with


def test_the_ribbon_effect_marks_one_box():
    game = vegas_with("7-ribbon", ribbons=3)
    play(game, "write 1 A1", "ribbon")
    assert sheet(game)["ribbons"] == 4


@pytest.mark.parametrize(
    ("counts", "prizes"),
    [
        ([1], [10]),
        ([0], [0]),
        ([4, 3, 2, 1], [10, 5, 2, 0]),
        ([5, 5, 3, 3, 2, 1], [10, 10, 5, 5, 2, 0]),
        ([2, 0, 0], [10, 0, 0]),
    ],
)
def test_equal_counts_share_a_place_and_the_next_takes_the_next(counts, prizes):
    game = vegas_with(ribbons=counts[0], rivals=[{"ribbons": count} for count in counts[1:]])
    assert points(game, "ribbons") == prizes


def test_only_unspent_boxes_rank_and_each_scores_with_its_own_column():
    game = vegas_with(ribbons=7, bonuses=2, steps={"ribbons": 1}, rivals=[{"ribbons": 4}])
    assert points(game, "ribbons") == [8, 10]
