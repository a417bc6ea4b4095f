"""`serai arena`."""

import hashlib
from concurrent.futures import Executor
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_cache_path

from serai.arena import Outcome, Report, Sprt, SprtStatus, Tournament, open_executor, run
from serai.arena.journal import fingerprint
from serai.arena.tournament import MOST_GAMES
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
from serai.cli.output import complain, print_json, progress
from serai.cli.records import save_numbered_record
from serai.cli.standings import show

BOTS_HELP = "Levels, module:Class or cmd:PROGRAM. A budget or parameters may follow: strong:500, mine:Bot:depth=3."
SPRT_HELP = (
    "Play until it is clear whether the first of two bots is HIGH Elo better, or only LOW. --games sets a limit."
)
DEALS_BETWEEN_NEWS = 100


def command(
    context: typer.Context,
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B", help=BOTS_HELP)],
    games: Annotated[int, typer.Option(help="How many games to play in all.")] = 100,
    sprt: Annotated[str | None, typer.Option(metavar="LOW,HIGH", help=SPRT_HELP)] = None,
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
    test = None if sprt is None else Sprt.parse(sprt)
    if test and (source := context.get_parameter_source("games")) and source.name == "DEFAULT":
        games = MOST_GAMES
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
        report = _play(tournament, executor, kept_in, out, test)
    if plot:
        save_plot(report, plot)
    if as_json:
        print_json(_document(report, timing))
    else:
        show(tournament.rules.title, report, timing)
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


def _play(tournament: Tournament, executor: Executor, journal: Path, out: Path | None, sprt: Sprt | None) -> Report:
    with progress(tournament.rules.title, None if sprt else tournament.games) as advance:

        def on_resume(played: int) -> None:
            complain(f"Resuming: {played}{'' if sprt else f' of the {tournament.games}'} games are played already")
            advance(played)

        def on_game(outcome: Outcome, record: dict[str, Any]) -> None:
            if out:
                save_numbered_record(out, outcome.number, record)
            advance(1)

        def on_deal(test: SprtStatus) -> None:
            if test.deals % DEALS_BETWEEN_NEWS == 0:
                complain(f"After {test.deals} deals the LLR is {test.llr:+.2f}. It stops at ±{test.bounds[1]:.2f}")

        return run(
            tournament, executor, journal=journal, on_resume=on_resume, on_game=on_game, sprt=sprt, on_deal=on_deal
        )


def _document(report: Report, timing: bool) -> dict[str, Any]:
    document = asdict(report)
    if not timing:
        for standing in document["standings"]:
            del standing["cpu_seconds"]
    return document
