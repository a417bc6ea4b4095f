import pytest

from serai.arena import Outcome, Tournament
from serai.arena.report import report
from serai.arena.statistics import wilson_interval


def outcome(entries, scores, ranks, forfeits=(None, None)):
    return Outcome(1, entries, scores, ranks, list(forfeits), decisions=[10, 30], cpu_seconds=[1.0, 6.0])


def report_of(*outcomes):
    return report(Tournament.of("asara", ["random", "easy"], len(outcomes), seed=1), outcomes)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson_interval(wins / games, games) == pytest.approx(interval, abs=1e-4)


def test_standings_follow_the_bot_and_advantages_the_seat():
    result = report_of(outcome([1, 0], [90, 40], [1, 2]), outcome([0, 1], [60, 60], [1, 1]))
    best, worst = result.standings
    assert (best.bot, best.games, best.win_rate, best.mean_score, best.cpu_seconds) == ("easy", 2, 0.75, 75, 7 / 40)
    assert (worst.bot, worst.win_rate, worst.mean_score) == ("random", 0.25, 50)
    assert best.mu > worst.mu
    assert best.rating == pytest.approx(best.mu - 3 * best.sigma)
    assert [(seat.advantage, seat.mean_score) for seat in result.seats] == [(0.25, 75), (-0.25, 50)]


def test_nobody_wins_a_game_that_all_forfeit():
    result = report_of(outcome([0, 1], [90, 40], [1, 1], ["hung", "raised"]))
    assert [(row.win_rate, row.mean_score, row.forfeits) for row in result.standings] == [(0, None, 1)] * 2
