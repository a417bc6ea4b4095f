import pytest

from tests.games.vegas.support import points, standing, vegas_with


@pytest.mark.parametrize(("built", "penalty"), [("", 0), ("A3", 0), ("A3 A9", -20), ("A3 A9 B1 B7", -20)])
def test_only_more_debts_than_money_cost_twenty(built, penalty):
    assert points(vegas_with(built=built), "debt") == [penalty]


def test_the_loan_is_the_same_for_everyone_whatever_their_vote():
    game = vegas_with(built="A3 A9", votes="decline borrow", rivals=[{"built": "A3 A9 B1"}])
    assert points(game, "debt") == [0, -20]


@pytest.mark.parametrize(("counts", "debts"), [([0], [0]), ([3, 3], [1, 1]), ([1, 4, 1], [1, 0, 1]), ([2, 0], [0, 1])])
def test_all_who_have_the_fewest_ribbons_take_a_debt_but_not_a_lone_player(counts, debts):
    game = vegas_with(ribbons=counts[0], rivals=[{"ribbons": count} for count in counts[1:]])
    assert [standing(game, seat)["debts"]["ribbons"] for seat in range(len(counts))] == debts


@pytest.mark.parametrize(
    ("built", "solvency", "penalty"), [("", "safe", 0), ("A3 A9", "depends", 0), ("A3 A9 B1", "short", -20)]
)
def test_a_standing_counts_the_penalty_only_if_no_possible_loan_avoids_it(built, solvency, penalty):
    own = standing(vegas_with(built=built, rivals=[{}]))
    assert (own["solvency"], own["lines"]["debt"]) == (solvency, penalty)
