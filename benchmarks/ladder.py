"""Each level of the ladder against the one below it, in games for two, and the ratings that follow from that.

`python benchmarks/ladder.py vegas --write` also fixes those ratings in the game's `bots/ladder.toml`. With `--steps`
only some levels play, and the other steps keep the heights that they have there.
"""

import argparse
import math
import re
from itertools import pairwise

import serai
from serai.arena import Tournament, open_executor, run
from serai.bots.ladder import LADDER, levels_of
from serai.games import find_game

SLOW_LEVELS = ("strong", "master")
SMALLEST_STEP, LARGEST_STEP = 0.62, 0.82


def measure(arguments, upper, lower, executor):
    """Print how a level fares against the one below it, and return by how many points of rating it is higher."""
    games = arguments.slow_games if upper in SLOW_LEVELS else arguments.games
    tournament = Tournament.of(arguments.game, [upper, lower], games, seed=arguments.seed, edition=arguments.edition)
    above, below = sorted(run(tournament, executor).standings, key=lambda standing: standing.entry)
    low, high = above.interval
    print(
        f"{upper:8} beats {lower:8} in {above.win_rate:.1%} of {games} ({low:.0%} to {high:.0%}),"
        f" by {above.mean_score - below.mean_score:4.1f} points, in {1000 * above.cpu_seconds:5.1f} ms a decision"
        + ("" if SMALLEST_STEP <= above.win_rate <= LARGEST_STEP else "  <- outside the range"),
        flush=True,
    )
    wins = above.win_rate * games
    return round(400 * math.log10((wins + 0.5) / (games - wins + 0.5)), -1)


def write(kind, ratings):
    file = kind.weights_file.with_name("ladder.toml")
    text = file.read_text(encoding="utf-8")
    for level, rating in ratings.items():
        text = re.sub(rf"^({level} .*?rating = )\d+", rf"\g<1>{rating}", text, flags=re.MULTILINE)
    file.write_text(text, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=serai.GAMES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--slow-games", type=int, default=100, help="for the steps up to strong and master")
    parser.add_argument("--steps", nargs="+", choices=LADDER[1:], default=LADDER[1:], help="by their upper levels")
    parser.add_argument("--edition")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()

    kind = find_game(arguments.game)
    fixed = {name: level.rating for name, level in levels_of(kind).items()}
    ratings = {LADDER[0]: fixed[LADDER[0]]}
    with open_executor(arguments.workers) as executor:
        for lower, upper in pairwise(LADDER):
            is_measured = upper in arguments.steps
            step = measure(arguments, upper, lower, executor) if is_measured else fixed[upper] - fixed[lower]
            ratings[upper] = ratings[lower] + int(step)
    print(", ".join(f"{level} {rating}" for level, rating in ratings.items()))
    if arguments.write:
        write(kind, ratings)


if __name__ == "__main__":
    main()
