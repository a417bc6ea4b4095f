"""`serai arena`."""

import hashlib
from collections import Counter
from concurrent.futures import Executor
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_cache_path
from rich.table import Table

from serai.arena import Outcome, Report, Standing, Tournament, open_executor, run
from serai.arena.journal import fingerprint
from serai.bots.process import USUAL_TIMEOUT
from serai.cli.arguments import (
    AsJson,
    EditionName,
    GameName,
    OptionPairs,
    RecordFolder,
    Seed,
    parse_names,
    parse_options,
)
from serai.cli.output import complain, console, print_json, printable, progress, table
from serai.cli.records import save_numbered_record

MOST_REASONS = 10


def command(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B", help="Levels, or module:Class. A budget may follow: strong:500.")],
    games: Annotated[int, typer.Option(help="How many games to play in all.")] = 100,
    players: Annotated[int | None, typer.Option(help="By default one for each bot named.")] = None,
    seed: Seed = None,
    option: OptionPairs = None,
    edition: EditionName = None,
    workers: Annotated[int | None, typer.Option(help="Local processes. By default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds for one decision of a user's bot.")] = USUAL_TIMEOUT,
    out: RecordFolder = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the standings: PNG, SVG or PDF.")] = None,
    journal: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the results here, so that a later run can add games.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not go on with an interrupted run.")] = False,
    timing: Annotated[bool, typer.Option("--timing", help="Add CPU seconds a decision, which never repeat.")] = False,
    as_json: AsJson = False,
) -> None:
    """A tournament that rotates the seats over the same deals. If it is interrupted, the same command goes on."""
    names, options = parse_names(bots), parse_options(option)
    tournament = Tournament.of(
        game, names, games, players=players, seed=seed, options=options, edition=edition, timeout=timeout
    )
    if plot:
        from serai.arena.plot import check_target, save_plot  # noqa: PLC0415 - Matplotlib is an extra

        check_target(plot)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    if fresh and journal:
        raise typer.BadParameter("it never deletes a --journal: name a new file", param_hint="--fresh")
    with open_executor(workers, scheduler) as executor:
        kept_in = journal or _own_journal(tournament, out, fresh)
        report = _play(tournament, executor, kept_in, out)
    if plot:
        save_plot(report, plot)
    if as_json:
        print_json(_document(report, timing))
    else:
        _show(tournament.rules.title, report, timing)
    if not journal:
        kept_in.unlink(missing_ok=True)


def _own_journal(tournament: Tournament, out: Path | None, fresh: bool) -> Path:
    """Where this very command keeps its games until it has finished."""
    command_line = ascii([fingerprint(tournament), tournament.games, out and out.resolve()])
    folder = user_cache_path("serai", appauthor=False) / "arena"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{hashlib.sha256(command_line.encode()).hexdigest()[:20]}.jsonl"
    if fresh:
        path.unlink(missing_ok=True)
    return path


def _play(tournament: Tournament, executor: Executor, journal: Path, out: Path | None) -> Report:
    with progress(tournament.rules.title, tournament.games) as advance:

        def on_resume(played: int) -> None:
            complain(f"Resuming: {played} of the {tournament.games} games are played already")
            advance(played)

        def on_game(outcome: Outcome, record: dict[str, Any]) -> None:
            if out:
                save_numbered_record(out, outcome.number, record)
            advance(1)

        return run(tournament, executor, journal=journal, on_resume=on_resume, on_game=on_game)


def _document(report: Report, timing: bool) -> dict[str, Any]:
    document = asdict(report)
    if not timing:
        for standing in document["standings"]:
            del standing["cpu_seconds"]
    return document


def _show(title: str, report: Report, timing: bool) -> None:
    screen = console()
    games = f"{report.games} {'game' if report.games == 1 else 'games'}"
    screen.print(f"{title} for {report.players}: {games}, seed {report.seed}\n", soft_wrap=True)
    screen.print(_standings(report, timing))
    if report.players > 1:
        screen.print()
        screen.print(_seats(report))
    notes = _forfeits(report)
    if report.games % report.games_per_deal:
        notes.append(f"The last deal is not fully rotated: play a multiple of {report.games_per_deal} games for that.")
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
        "bot": standing.bot,
        "games": str(standing.games),
        "wins": f"{standing.win_rate:.1%}",
        "95% interval": _interval(standing.interval),
        "mean score": _number(standing.mean_score, ".1f"),
        "deviation": _number(standing.score_stdev, ".1f"),
        "rating": f"{standing.rating:.1f}",
        "forfeits": str(standing.forfeits),
        "CPU s": _number(standing.cpu_seconds, ".4f"),
    }


def _seats(report: Report) -> Table:
    grid = table("seat", "wins", "95% interval", "advantage", "mean score")
    for seat in report.seats:
        wins = f"{seat.win_rate:.1%}", _interval(seat.interval), f"{seat.advantage:+z.1%}"
        grid.add_row(str(seat.seat), *wins, _number(seat.mean_score, ".1f"))
    return grid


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
