"""`serai dataset`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from serai.arena.dataset import Rows, Valuer, rows_of_file, rows_of_match, rows_of_self_play, write_parquet
from serai.arena.executors import in_order, open_executor
from serai.arena.tournament import MOST_GAMES, Tournament
from serai.bots.loading import MOST_BUDGET
from serai.bots.weights import WeightsFile
from serai.cli.arguments import AsJson, EditionName, OptionPairs, Seed, parse_names, parse_options
from serai.cli.output import console, print_json, printable, progress
from serai.core.documents import fold
from serai.core.errors import BadFile, BadSetup
from serai.core.messages import quoted
from serai.core.rng import derive_seed
from serai.games import GAMES, find_game

USUAL_GAMES = 100
USUAL_BUDGET = 2000
SOURCES_HELP = f"Records and folders of records, or for fresh games {' or '.join(GAMES)}."
BUDGET_HELP = (
    f"Positions to search for each value. By default {USUAL_BUDGET:,} if the search plays, and otherwise 0: "
    "the network's own estimate."
)


def command(
    sources: Annotated[list[str], typer.Argument(metavar="RECORDS... | GAME", help=SOURCES_HELP, show_default=False)],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the Parquet goes.", show_default=False)],
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, help=f"How many fresh games. By default {USUAL_GAMES}.")
    ] = None,
    players: Annotated[int | None, typer.Option(help="By default one for each bot named, and at least 2.")] = None,
    bots: Annotated[str | None, typer.Option(metavar="A,B", help="Who plays. By default the search does.")] = None,
    option: OptionPairs = None,
    edition: EditionName = None,
    budget: Annotated[int | None, typer.Option(min=0, max=MOST_BUDGET, help=BUDGET_HELP)] = None,
    weights: Annotated[Path | None, typer.Option(metavar="FILE", help="Other weights for the values.")] = None,
    seed: Seed = None,
    workers: Annotated[int | None, typer.Option(help="Local processes. By default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a row for each move: the observation, the mask, the action, its value and the game's outcome."""
    set_up = {"games": games, "players": players, "bots": bots, "option": option, "edition": edition}
    given = [name for name, value in set_up.items() if value is not None]
    is_fresh = len(sources) == 1 and fold(sources[0]) in GAMES and (bool(given) or not Path(sources[0]).exists())
    if budget is None:
        budget = USUAL_BUDGET if is_fresh and bots is None else 0
    valuer = Valuer(budget, derive_seed(seed, "dataset"), None if weights is None else WeightsFile.read(weights))

    tasks: Iterator[Callable[[], Rows]]
    if not is_fresh:
        if given:
            raise BadSetup(f"--{given[0]} is for fresh games: give it with {' or '.join(GAMES)}, and no records")
        files = [file for source in sources for file in _records_in(Path(source))]
        if out.resolve() in (file.resolve() for file in files):
            raise BadFile(f"--out would write over the record {quoted(str(out), 200)}")
        count, tasks = len(files), (partial(rows_of_file, file, valuer) for file in files)
    else:
        count = games or USUAL_GAMES
        tasks = _fresh_games(sources[0], count, players, bots, parse_options(option), edition, valuer)

    with ExitStack() as stack:
        is_quick = not is_fresh and not budget and workers is None and scheduler is None
        executor = None if is_quick else stack.enter_context(open_executor(workers, scheduler))
        results = (task() for task in tasks) if executor is None else in_order(executor, tasks)
        rows = write_parquet(out, results, budget, stack.enter_context(progress("Games", count)))
    if as_json:
        print_json({"out": str(out), "games": count, "rows": rows, "budget": budget})
    else:
        games_text = f"{count:,} {'game' if count == 1 else 'games'}"
        console().print(f"{printable(out)} has {rows:,} rows from {games_text}.", soft_wrap=True)


def _records_in(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    files = sorted(file for file in source.iterdir() if file.suffix.casefold() == ".json" and file.name[0] != ".")
    if not files:
        raise BadFile(f"The folder {quoted(str(source), 200)} has no records: their names end in .json")
    return files


def _fresh_games(
    game: str,
    count: int,
    players: int | None,
    bots: str | None,
    options: dict[str, str],
    edition: str | None,
    valuer: Valuer,
) -> Iterator[Callable[[], Rows]]:
    names = [] if bots is None else parse_names(bots)
    players = max(2, len(names)) if players is None else players
    if names:
        match = Tournament.of(game, names, count, players=players, seed=valuer.seed, options=options, edition=edition)
        return (partial(rows_of_match, match, fixture, valuer) for fixture in match.fixtures())
    if not valuer.budget:
        raise BadSetup("The search needs a --budget of 1 or more to play: or name the --bots")
    rules = find_game(game).set_up(players, options, edition)
    return (partial(rows_of_self_play, rules, number, valuer) for number in range(1, count + 1))
