"""Plays `strong` against the `strong` of another checkout, in games for two, and times both.

python benchmarks/release.py vegas ../released/.venv/bin/python --games 400
"""

import argparse
import json
import subprocess
import sys
import time
from statistics import fmean

import serai


class Timed:
    def __init__(self, seed, budget, **more):
        self.bot, self.seconds = serai.bot("strong", seed, budget=budget, **more), 0.0

    def choose(self, view):
        start = time.process_time()
        move = self.bot.choose(view)
        self.seconds += time.process_time() - start
        return move


def answer(budget):
    """The other checkout's side: a move and the time so far, for each view on standard input."""
    bot = Timed(1, budget)
    for line in sys.stdin:
        print(json.dumps([bot.choose(json.loads(line)), bot.seconds]), flush=True)


class Other:
    def __init__(self, python, budget):
        command = [python, __file__, "--answer", str(budget or 0)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.seconds = 0.0

    def choose(self, view):
        print(json.dumps(view), file=self.process.stdin, flush=True)
        move, self.seconds = json.loads(self.process.stdout.readline())
        return move


def report(wins, margins, time_ratio):
    from serai.arena.statistics import wilson_interval  # noqa: PLC0415 - the other checkout runs this file too

    games = len(margins)
    low, high = wilson_interval(wins / games, games)
    print(f"This checkout wins {wins / games:.1%} of {games} ({low:.0%} to {high:.0%})", end=", ")
    print(f"by {fmean(margins):+.1f} points, in {time_ratio:.2f} times the other's CPU time", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("python", help="the other checkout's interpreter")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--edition")
    parser.add_argument("--weights", help="for this checkout's side")
    parser.add_argument("--budgets", type=int, nargs=2, default=[None, None], metavar=("OURS", "THEIRS"))
    given = parser.parse_args()
    ours, theirs = Timed(0, given.budgets[0], weights=given.weights), Other(given.python, given.budgets[1])
    wins, margins = 0.0, []
    with theirs.process:
        for number in range(given.games):
            game, seat = serai.new_game(given.game, 2, number // 2, edition=given.edition), number % 2
            while not game.is_over:
                mover = game.to_act[0]
                game.play(mover, (ours if mover == seat else theirs).choose(game.view(mover)))
            result = game.result()
            wins += result.win_shares[seat]
            margins.append(result.scores[seat] - result.scores[1 - seat])
            if len(margins) % 50 == 0 or len(margins) == given.games:
                report(wins, margins, ours.seconds / theirs.seconds)


if __name__ == "__main__":
    answer(int(sys.argv[2]) or None) if sys.argv[1:2] == ["--answer"] else main()
