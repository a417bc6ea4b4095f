import json

import numpy as np
import pytest

import serai
from serai.coach import review, reviewing
from tests.support.games import cut, random_game


@pytest.fixture(scope="module", params=[("asara", {"lit_windows": True}), ("vegas", {})], ids=serai.GAMES)
def reviewed(request):
    """Seat 0 played well and seat 1 at random."""
    name, options = request.param
    game, bots = serai.new_game(name, 2, 5, **options), [serai.bot("strong", 1, budget=1), serai.bot("random", 1)]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game, list(reviewing(game.record(), budget=1500))


def test_a_review_grows_turn_by_turn_and_then_looks_deeper_at_what_it_flagged(reviewed):
    reports = reviewed[1]
    first_pass = [report for report in reports if report["stage"] == "first"]
    assert [len(report["moves"]) for report in first_pass] == list(range(1, len(first_pass) + 1))
    flagged = [turn["grade"] != "good" for turn in first_pass[-1]["moves"]]
    assert any(flagged)
    assert [turn["deep"] for turn in reports[-1]["moves"]] == flagged
    assert json.loads(json.dumps(reports[-1]))["stage"] == "done"


def test_every_better_line_is_legal_from_the_start_of_its_turn(reviewed):
    game, reports = reviewed
    for turn in reports[-1]["moves"]:
        trial = serai.from_record(cut(game.record(), turn["events"][0]), seed=0)
        for move in turn["best"]:
            assert trial.why_not(turn["seat"], move) is None
            trial.play(turn["seat"], move)


def test_the_graph_runs_from_an_even_start_to_the_result(reviewed):
    game, reports = reviewed
    graph = reports[-1]["graph"]
    assert graph[0]["chances"][0] == pytest.approx(0.5, abs=0.25)
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.01) for point in graph)
    assert (graph[-1]["position"], graph[-1]["chances"]) == (game.event_count, game.result().win_shares)


def test_the_better_player_is_the_more_accurate_and_skilful(reviewed):
    good, bad = reviewed[1][-1]["players"]
    assert good["accuracy"] > bad["accuracy"] + 10
    assert good["skill"] > 0 > bad["skill"]
    assert len(bad["costliest"]) == 3


@pytest.mark.parametrize("events", [0, 4, 30])
def test_an_unfinished_record_is_reviewed_as_far_as_its_turns_are_complete(events):
    report = review(cut(random_game("vegas", 3).record(), events), budget=200)
    assert report["graph"][-1]["position"] == events
    assert all(turn["events"][-1] < events for turn in report["moves"])


@pytest.mark.parametrize(("name", "value"), [("budget", 0), ("budget", 2.5), ("budget", "many"), ("seed", "7")])
def test_a_bad_budget_or_seed_is_refused_at_once(name, value):
    with pytest.raises(serai.BadSetup, match=f"A {name} is a whole number"):
        reviewing(random_game("vegas", 1, 5).record(), **{name: value})


def test_a_seed_may_be_an_integer_of_numpys_or_none():
    record = random_game("vegas", 1, 5).record()
    seeded = review(record, 3, budget=200)
    assert review(record, np.int64(3), budget=np.int64(200)) == seeded
    assert len(review(record, None, budget=200)["moves"]) == len(seeded["moves"]) > 0


def test_the_least_budget_still_reviews_a_crowd():
    game = serai.new_game("vegas", 5, 1)
    game.play(0, "borrow")
    assert [turn["played"] for turn in review(game.record(), budget=1)["moves"]] == [["borrow"]]
