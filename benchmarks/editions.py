"""The shipped weights on editions that they were not trained on, against weights that are trained for each alone.

`python -m benchmarks.editions vegas DIR`. Weights that are in `DIR` already are not trained again.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import serai
from serai.arena import Tournament, run, training
from serai.arena.training.tuning import Tuning
from serai.bots.levels import BUDGETS
from serai.bots.weights import with_heading
from serai.games import find_game
from tests.support.games import EDITIONS

GENERATIONS = 400


def edition_of(kind, label):
    """The tests' edition, or one that is drawn around `serai-1` with a seed. `2+city+shows` draws only those parts."""
    if label == "tests":
        return kind.edition_type.load(EDITIONS[kind.name])
    (seed, *parts), usual = label.split("+"), kind.edition_type.load(None)
    drawn = kind.varied(usual, Random(int(seed))).model_dump(include={"name", *parts} if parts else None)
    return kind.edition_type.load(usual.model_dump() | drawn)


def tuned(edition, generations):
    tuning = Tuning(edition, generations)
    list(tuning.steps())
    return tuning.packed


def weights_file(kind, file, learn):
    if not file.exists():
        start = time.process_time()
        file.write_bytes(with_heading(kind, learn()))
        print(f"{file.name} took {(time.process_time() - start) / 60:.1f} CPU-minutes", flush=True)
    return file


def measure(kind, label, given, executor):
    edition, stem = edition_of(kind, label), f"{kind.name}-{label}"
    bot = f"strong:{round(BUDGETS['strong'] * kind.budget_scale / 10)}"
    own = weights_file(
        kind,
        given.folder / f"{stem}-own.net",
        lambda: training.train(kind, GENERATIONS, 0, executor, lambda _: None, edition=edition),
    )
    for generations in given.tuning:
        name, rival = "shipped", bot
        if generations:
            name = f"tuned-{generations}"
            file = weights_file(kind, given.folder / f"{stem}-{name}.net", partial(tuned, edition, generations))
            rival = f"{bot}:weights={file}"
        match = Tournament.of(kind.name, [rival, f"{bot}:weights={own}"], given.games, seed=1, edition=edition)
        ours, theirs = sorted(run(match, executor).standings, key=lambda standing: standing.entry)
        low, high = ours.interval
        print(
            f"{stem}: the {name} weights win {ours.win_rate:.1%} of {given.games} ({low:.0%} to {high:.0%}),"
            f" by {ours.mean_score - theirs.mean_score:+.1f} points",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=serai.GAMES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--editions", nargs="+", default=["tests", "2", "3"], help="tests, SEED or SEED+PART+PART")
    parser.add_argument("--tuning", type=int, nargs="+", default=[0, 100], help="generations; 0 is no tuning")
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(1) as executor:
        for label in given.editions:
            measure(find_game(given.game), label, given, executor)


if __name__ == "__main__":
    main()
