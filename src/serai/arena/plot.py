"""A tournament's report as a picture."""

from collections.abc import Sequence
from pathlib import Path

from serai.arena.report import Report, SeatStanding, Standing
from serai.core.errors import BadSetup
from serai.core.extras import needs_extra

with needs_extra("plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

FORMATS = (".png", ".svg", ".pdf")
BAR_COLOUR = "#7fb2c9"


def check_target(path: Path) -> None:
    """Refuses before the tournament what `save_plot` would refuse after it."""
    if path.suffix.lower() not in FORMATS:
        raise BadSetup(f"A plot's name must end in {' or '.join(FORMATS)}, and {path} does not")
    if not path.parent.is_dir():
        raise BadSetup(f"There is no folder {path.parent} for the plot")


def save_plot(report: Report, path: Path) -> None:
    """The bots' win rates and mean scores, and the seats' win rates."""
    bots = [standing.bot for standing in report.standings]
    figure = Figure(figsize=(12, 1.6 + 0.4 * len(bots)), layout="constrained")
    figure.suptitle(f"{report.game} for {report.players}: {report.games} games")
    wins, scores, seats = (figure.add_subplot(1, 3, place) for place in (1, 2, 3))
    _win_rates(wins, bots, report.standings, report.players)
    _bars(scores, bots, [standing.mean_score or 0 for standing in report.standings], "mean score")
    _win_rates(seats, [f"seat {seat.seat}" for seat in report.seats], report.seats, report.players)
    figure.savefig(path)


def _win_rates(axes: Axes, labels: list[str], rows: Sequence[Standing | SeatStanding], players: int) -> None:
    _bars(axes, labels, [row.win_rate for row in rows], "win rate, with its 95% interval")
    lows, highs = zip(*(row.paired_interval for row in rows), strict=True)
    axes.hlines(range(len(rows)), lows, highs, color="black")
    axes.axvline(1 / players, color="grey", linestyle=":")
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _bars(axes: Axes, labels: list[str], values: list[float], meaning: str) -> None:
    axes.barh(range(len(labels)), values, tick_label=labels, color=BAR_COLOUR)
    axes.invert_yaxis()
    axes.set_xlabel(meaning)
    axes.spines[["top", "right"]].set_visible(False)
