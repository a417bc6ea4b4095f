import pytest

from tests.games.asara.support import (
    asara_with,
    own,
    play,
    refusal,
)


@pytest.mark.parametrize(("bank", "purses"), [("rising", [8, 18, 30]), ("falling", [12, 22, 30])])
def test_three_visitors_take_the_payouts_in_order(bank, purses):
    game = asara_with(coins=0, bank=bank)
    assert [own(play(game, "place bank blue"), "coins") for _ in purses] == purses
    assert refusal(game, "place bank blue") == "area_full"


def test_payouts_go_by_the_years_placements_whoever_made_them():
    game = play(asara_with(other_hands=["blue"]), "place bank blue", "place bank blue")
    assert own(game, "coins", seat=1) == 21 + 10
