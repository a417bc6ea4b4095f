"""A tournament's report in the terminal."""

from collections import Counter

from rich.table import Table

from serai.arena import Comparison, Report, SprtStatus, Standing
from serai.cli.output import console, printable, table

MOST_REASONS = 10


def show(title: str, report: Report, timing: bool) -> None:
    screen = console()
    games = f"{report.games} {'game' if report.games == 1 else 'games'}"
    screen.print(f"{title} for {report.players}: {games}, seed {report.seed}\n", soft_wrap=True)
    screen.print(_standings(report, timing))
    if report.players > 1:
        screen.print()
        screen.print(_seats(report))
    notes = [line for comparison in report.comparisons for line in _compared(comparison)] + _forfeits(report)
    if report.games % report.games_per_deal:
        notes.append(f"The last deal is not fully rotated: play a multiple of {report.games_per_deal} games for that.")
    if report.sprt:
        notes.append(_sprt_note(report.sprt))
    if notes:
        screen.print("", *map(printable, notes), sep="\n", soft_wrap=True)


def _standings(report: Report, timing: bool) -> Table:
    rows = [_cells(standing) for standing in report.standings]
    shown = ["bot", "games", "wins", "95% interval", "mean score", "rating"]
    if report.players == 1:
        shown = ["bot", "games", "mean score", "deviation"]
    shown += ["forfeits"] * bool(report.forfeits) + ["CPU s"] * timing
    grid = table(*shown)
    for row in rows:
        grid.add_row(*(row[heading] for heading in shown))
    return grid


def _cells(standing: Standing) -> dict[str, str]:
    return {
        "bot": printable(standing.bot),
        "games": str(standing.games),
        "wins": f"{standing.win_rate:.1%}",
        "95% interval": _interval(standing.paired_interval),
        "mean score": _number(standing.mean_score, ".1f"),
        "deviation": _number(standing.score_stdev, ".1f"),
        "rating": f"{standing.rating:.1f}",
        "forfeits": str(standing.forfeits),
        "CPU s": _number(standing.cpu_seconds, ".4f"),
    }


def _seats(report: Report) -> Table:
    grid = table("seat", "wins", "95% interval", "advantage", "mean score")
    for seat in report.seats:
        wins = f"{seat.win_rate:.1%}", _interval(seat.paired_interval), f"{seat.advantage:+z.1%}"
        grid.add_row(str(seat.seat), *wins, _number(seat.mean_score, ".1f"))
    return grid


def _compared(pair: Comparison) -> list[str]:
    low, high = pair.elo_interval
    elo = _elo(pair.elo, "+∞" if pair.ahead else "-∞")
    lines = [
        f"{pair.bot} against {pair.rival}, on {pair.deals} {'deal' if pair.deals == 1 else 'deals'}:",
        f"  ahead in {pair.ahead:.1%} ({_interval(pair.ahead_interval)})",
        f"  Elo difference {elo} ({_elo(low, '-∞')} to {_elo(high, '+∞')})",
    ]
    if pair.margin is not None:
        reach = pair.margin_interval
        span = f" ({reach[0]:+z.1f} to {reach[1]:+z.1f})" if reach else ""
        lines.append(f"  paired margin {pair.margin:+z.1f} points{span}")
    return lines


def _sprt_note(test: SprtStatus) -> str:
    findings = {
        "high": f"passed: a difference of {test.high:g} Elo fits better than one of {test.low:g}",
        "low": f"failed: a difference of {test.low:g} Elo fits better than one of {test.high:g}",
        None: "undecided when the games ran out",
    }
    return f"SPRT {findings[test.accepted]} (LLR {test.llr:+.2f}, bounds ±{test.bounds[1]:.2f})."


def _elo(value: float | None, endless: str) -> str:
    return endless if value is None else f"{value:+z.0f}"


def _forfeits(report: Report) -> list[str]:
    causes = Counter((forfeit.bot, forfeit.reason) for forfeit in report.forfeits)
    lines = [
        f"{bot} forfeited {games} {'game' if games == 1 else 'games'}: it {reason}"
        for (bot, reason), games in causes.most_common(MOST_REASONS)
    ]
    return lines + ["There were other reasons too: --json lists them all."] * (len(causes) > MOST_REASONS)


def _interval(interval: tuple[float, float]) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"


def _number(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
