import math
import random
from collections import Counter

import pytest

from serai.arena import Outcome, Sprt, Tournament, run
from serai.arena.report import report
from serai.arena.sprt import BOUND
from serai.arena.statistics import mean_interval, paired_interval, share_of, wilson_interval

FIRST = "tests.support.bots:First"


def report_of(bots, *games, game="asara", players=None):
    """Each game is its entries and scores, by seat."""
    outcomes = []
    for number, (entries, scores) in enumerate(games, start=1):
        ranks, zeros = [1 + sum(other > score for other in scores) for score in scores], [0] * len(scores)
        outcomes.append(Outcome(number, entries, scores, ranks, [None] * len(scores), zeros, zeros))
    return report(Tournament.of(game, bots, len(games), players=players, seed=1), outcomes)


def test_a_comparison_pairs_the_games_of_each_whole_deal():
    games = ([0, 1], [90, 40]), ([1, 0], [80, 50]), ([0, 1], [60, 50]), ([1, 0], [50, 80]), ([0, 1], [0, 99])
    [pair] = report_of(["easy", "random"], *games).comparisons
    assert (pair.bot, pair.rival, pair.deals, pair.ahead, pair.margin) == ("easy", "random", 2, 0.75, 15)
    assert pair.elo == pytest.approx(190.85, abs=0.01)
    assert pair.margin_interval == pytest.approx((15 - 5 * 12.706, 15 + 5 * 12.706))


def test_lone_players_are_compared_on_the_same_deal_and_a_bots_seats_are_one_side():
    [solo] = report_of(["easy", "random"], ([1], [70]), ([0], [100]), game="vegas", players=1).comparisons
    assert (solo.ahead, solo.elo, solo.elo_interval[1], solo.margin) == (1, None, None, 30)
    turns = [([(seat + turn) % 4 for seat in range(4)]) for turn in range(4)]
    games = [(entries, [[40, 30, 20, 10][entry] for entry in entries]) for entries in turns]
    [four] = report_of(["easy", "random"], *games, players=4).comparisons
    assert (four.ahead, four.margin) == (0.75, 10)


def test_the_paired_interval_is_narrow_if_luck_cancels_and_wide_if_it_repeats():
    def width(interval):
        return interval[1] - interval[0]

    independent = width(wilson_interval(0.5, 400))
    assert width(paired_interval([[1, 0]] * 200)) < independent / 5
    assert width(paired_interval([[1, 0], [0, 1], [1, 1], [0, 0]] * 50)) == pytest.approx(independent, rel=0.01)
    assert width(paired_interval([[1, 1], [0, 0]] * 100)) == pytest.approx(independent * 2**0.5, rel=0.02)


def test_a_margins_interval_is_students():
    assert mean_interval([-1, 1] * 5 + [0])[1] == pytest.approx(2.228 / 11**0.5, rel=0.002)


def test_with_only_wins_and_losses_the_ratio_is_walds():
    chance = share_of(50)
    walds = 30 * math.log(2 * chance) + 20 * math.log(2 * (1 - chance))
    assert Sprt(0, 50).llr({1: 30, 0: 20}) == pytest.approx(walds)


@pytest.mark.parametrize("elo", [0, 150])
def test_it_errs_about_once_in_twenty(elo):
    draws, test, errors = random.Random(1), Sprt(0, 150), 0
    for _ in range(400):
        results = Counter()
        while abs(llr := test.llr(results)) < BOUND:
            results[sum(draws.random() < share_of(elo) for _ in range(2)) / 2] += 1
        errors += (llr > 0) != (elo > 0)
    assert 4 <= errors <= 30


@pytest.mark.parametrize(
    ("bots", "players", "accepted"),
    [(["easy", "random"], 2, "high"), (["random", "easy"], 2, "low"), ([FIRST] * 2, 1, "low")],
)
def test_it_stops_when_every_deal_comes_out_alike_and_resumes_to_the_same_end(here, tmp_path, bots, players, accepted):
    tournament, played = Tournament.of("vegas", bots, 1000, players=players, seed=1), []
    settings = {"sprt": Sprt(0, 300), "journal": tmp_path / "journal"}
    ended = run(tournament, here, **settings)
    assert (ended.sprt.accepted, ended.games) == (accepted, {"high": 12, "low": 6}[accepted])
    assert (run(tournament, here, **settings, on_game=lambda *game: played.append(game)), played) == (ended, [])


def test_the_command_plays_until_it_knows_unless_the_games_run_out(cli):
    command = "arena", "vegas", "--bots", "easy,random", "--seed", 1, "--workers", 1, "--sprt"
    decided = cli(*command, " -100, 200")
    assert ("SPRT passed" in decided.out, "Elo difference +∞" in decided.out, decided.err) == (True, True, "")
    assert cli(*command, "0,10", "--games", 2, "--json").json()["sprt"]["accepted"] is None


@pytest.mark.parametrize(
    ("bots", "sprt", "cause"),
    [
        ("easy,random", "10", "two Elo differences"),
        ("easy,random", "10,0", "a lower Elo difference"),
        ("easy,random", "0,nan", "a lower Elo difference"),
        ("easy,random,strong", "0,10", "two bots, not 3"),
    ],
)
def test_a_bad_test_is_refused(cli, bots, sprt, cause):
    assert cause in cli("arena", "vegas", "--bots", bots, "--sprt", sprt).complaint()
