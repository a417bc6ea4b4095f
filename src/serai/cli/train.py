"""`serai train`."""

from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from serai.arena.executors import open_executor
from serai.arena.training import Experience, train
from serai.cli.arguments import AsJson, GameName
from serai.cli.output import console, print_json, printable, progress
from serai.games import find_game


def command(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the weights go.", show_default=False)],
    generations: Annotated[int, typer.Option(min=1, help="Each plays 20,000 steps, and learns from them.")] = 400,
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    workers: Annotated[int | None, typer.Option(help="Local processes that play. By default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Learn the weights that `strong`, `master` and the coach play by, from nothing, by self-play."""
    kind = find_game(game)
    _check_writable(out)
    scores: list[float] = []
    with open_executor(workers, scheduler) as executor, progress(kind.title, generations) as advance:

        def report(experience: Experience) -> None:
            scores.append(round(fmean(experience.scores), 1))
            advance(1)

        out.write_bytes(train(kind, generations, seed, executor, report))
    if as_json:
        print_json({"game": kind.name, "out": str(out), "mean_scores": scores})
    else:
        console().print(f"The mean score went from {scores[0]} to {scores[-1]}. The weights are in {printable(out)}.")


def _check_writable(out: Path) -> None:
    """Fail before the training and not after it, and leave no empty file in case it is interrupted."""
    existed = out.exists()
    out.open("ab").close()
    if not existed:
        out.resolve().unlink()
