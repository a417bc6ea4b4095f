import pytest

from serai.coach.grades import grade_of, player_reports


def turn(seat=0, loss=0.0, points=0.0, by="chance", forced=False):
    best = ["better"] if loss or points else ["played"]
    verdict = {"loss": loss, "points_lost": points, "graded_by": by, "played": ["played"], "best": best}
    return {**verdict, "seat": seat, "forced": forced, "grade": grade_of(verdict)}


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0.049, "good"), (0.05, "inaccuracy"), (0.099, "inaccuracy"), (0.1, "mistake"), (0.15, "blunder"), (1, "blunder")],
)
def test_a_loss_of_chance_is_graded_in_twentieths(loss, grade):
    assert turn(loss=loss, points=99)["grade"] == grade


@pytest.mark.parametrize(("points", "grade"), [(1.9, "good"), (2, "inaccuracy"), (4, "mistake"), (6, "blunder")])
def test_points_are_graded_in_twos(points, grade):
    assert turn(points=points, by="points")["grade"] == grade


def test_accuracy_leaves_out_forced_turns_and_skill_and_luck_add_up_to_the_lead():
    turns = [turn(0, 0.1, 4), turn(1), turn(0), turn(0, forced=True)]
    first, second = player_reports(2, turns, [{"scores": [100, 100]}, {"scores": [110, 104]}])
    assert first == {"accuracy": 74.5, "points_lost": 4, "skill": -4, "luck": 10, "costliest": [0]}
    assert second == {"accuracy": 100, "points_lost": 0, "skill": 4, "luck": -10, "costliest": []}


def test_the_three_costliest_come_first():
    turns = [turn(loss=loss) for loss in (0.06, 0.2, 0.01, 0.11)]
    assert player_reports(1, turns, [{"scores": [0]}])[0]["costliest"] == [1, 3, 0]


def test_a_lost_chance_is_costlier_than_points_thrown_away_in_a_decided_game():
    turns = [turn(points=20, by="points"), turn(loss=0.06), turn(loss=0.01)]
    assert player_reports(1, turns, [{"scores": [0]}])[0]["costliest"] == [1, 0]
