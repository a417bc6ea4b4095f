"""`serai train`."""

from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from serai.arena.executors import open_executor
from serai.arena.training import Experience, train
from serai.bots.weights import WeightsFile, shipped, with_heading
from serai.cli.arguments import AsJson, EditionName, GameName
from serai.cli.output import console, print_json, printable, progress
from serai.core.documents import fold
from serai.games import find_game


def command(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the weights go.", show_default=False)],
    edition: EditionName = None,
    varied: Annotated[bool, typer.Option("--varied", help="Train on editions drawn at random around it.")] = False,
    start: Annotated[
        str | None, typer.Option("--from", metavar="WEIGHTS", help="A file to start from, or `shipped`.")
    ] = None,
    generations: Annotated[int, typer.Option(min=1, help="Each plays 20,000 steps, and learns from them.")] = 400,
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    workers: Annotated[int | None, typer.Option(help="Local processes that play. By default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Learn weights for the bots by self-play. After an interruption, the same command goes on."""
    kind = find_game(game)
    figures = kind.edition_type.load(edition)
    packed = None
    if start is not None:
        own = shipped(kind, None if varied else figures)
        packed = own if fold(start) == "shipped" else WeightsFile.read(start).packed_for(kind.name)
    _check_writable(out)
    checkpoint = out.with_name(f"{out.name}.checkpoint")
    scores: list[float] = []
    with open_executor(workers, scheduler) as executor, progress(kind.title, generations) as advance:

        def report(experience: Experience) -> None:
            scores.append(round(fmean(experience.scores), 1))
            advance(1)

        packed = train(
            kind,
            generations,
            seed,
            executor,
            report,
            edition=figures,
            varied=varied,
            start=packed,
            checkpoint=checkpoint,
            on_resume=advance,
        )
    out.write_bytes(with_heading(kind, packed))
    checkpoint.unlink(missing_ok=True)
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
