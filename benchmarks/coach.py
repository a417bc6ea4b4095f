"""Whether the coach is right, on games whose seeds training never sees: `coach.py GAME [MEASURE ...]`.

`master` judges the records in `--records DIR`, as `serai arena --bots master,strong --out DIR` writes them.
"""

import argparse
import random
import time
from pathlib import Path
from statistics import fmean

import serai
from serai.bots.search import Search
from serai.coach import judge, outlook, review, reviewing
from serai.coach.verdicts import BUDGET
from serai.core.rng import Rng

QUICK = 1_000
"""The budget of the bots that play games only to supply positions."""
FAR_LONGER = 8
BAD = ("mistake", "blunder")


def played(name, levels, seed, budget=None, edition=None):
    game = serai.new_game(name, len(levels), seed, edition=edition)
    bots = [serai.bot(level, seed, budget=budget) for level in levels]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game


def at_random(game, draws):
    record = game.record()
    moves = [index for index, event in enumerate(record["events"]) if "move" in event]
    return serai.from_record({**record, "events": record["events"][: draws.choice(moves)]}, seed=0)


def calibration(name, options):
    """One random position from each of `--games` games for two, three and four, between equal bots."""
    draws, said, brier, plain = random.Random(0), [], [], []
    for seed in range(options.seed, options.seed + options.games):
        players = 2 + seed % 3
        game = played(name, ["strong"] * players, seed, options.budget, options.edition)
        pairs = list(zip(outlook(at_random(game, draws).view(None))["chances"], game.result().win_shares, strict=True))
        said += pairs
        brier += [(chance - won) ** 2 for chance, won in pairs]
        plain += [(1 / players - won) ** 2 for _, won in pairs]
    for low in range(5):
        chances, wins = zip(*[pair for pair in said if min(int(pair[0] * 5), 4) == low], strict=True)
        gap = fmean(wins) - fmean(chances)
        print(f"  said {fmean(chances):.3f}, won {fmean(wins):.3f}, gap {gap:+.3f}, n {len(wins)}")
    print(f"  Brier {fmean(brier):.4f} against {fmean(plain):.4f}: {1 - fmean(brier) / fmean(plain):.1%} better")


def planted(name, options):
    """Plans that lose 0.15 to 0.25 by a far longer search with another seed, in games for two."""
    draws, grades, seed = random.Random(1), [], 1000
    while len(grades) < 50:
        seed += 1
        game = at_random(played(name, ["strong"] * 2, seed, budget=1), draws)
        view = game.view(game.to_act[0])
        plans = Search(view, Rng(seed)).candidates(200)
        suspects = [plan for plan in plans if 0.17 <= plans[0].estimate.chance - plan.estimate.chance <= 0.23]
        if suspects:
            moves = draws.choice(suspects).moves
            if 0.15 <= judge(view, moves, seed, budget=FAR_LONGER * BUDGET)["loss"] <= 0.25:
                grades.append(judge(view, moves)["grade"])
    print(f"  {sum(grade in BAD for grade in grades)} of {len(grades)} graded mistake or worse")


def master(name, options):
    """Ten games of `master` against `strong`, and for the order of accuracy two of `easy` against `random`."""
    records = [serai.load_record(file) for file in sorted(options.records.glob("*.json"))[:10]]
    weak = [{**played(name, ["easy", "random"], seed).record(), "names": ["easy", "random"]} for seed in range(2)]
    accuracies, grades = {}, []
    for record in records + weak:
        report = review(record)
        for level, player in zip(record["names"], report["players"], strict=True):
            accuracies.setdefault(level, []).append(player["accuracy"])
        own = [turn for turn in report["moves"] if record["names"][turn["seat"]] == "master" and not turn["forced"]]
        grades += [turn["grade"] for turn in own]
    print(f"  {sum(grade in BAD for grade in grades)} of master's {len(grades)} turns graded mistake or worse")
    for level, values in accuracies.items():
        print(f"  {level}: accuracy {fmean(values):.1f} in {len(values)} games")


def speed(name, options):
    """CPU seconds for a whole game for four, two of whom err often."""
    record = played(name, ["strong", "easy"] * 2, 2000, QUICK).record()
    start, times = time.process_time(), {}
    for report in reviewing(record):
        times.setdefault("first result", time.process_time() - start)
        times[f"{report['stage']} stage"] = time.process_time() - start
    print("  " + ", ".join(f"{label} at {seconds:.1f} s" for label, seconds in times.items()))


MEASURES = {measure.__name__: measure for measure in (calibration, planted, master, speed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=serai.GAMES)
    parser.add_argument("measures", nargs="*", default=list(MEASURES), help=", ".join(MEASURES))
    parser.add_argument("--records", type=Path, help="for master")
    parser.add_argument("--edition", help="for calibration")
    parser.add_argument("--budget", type=int, default=QUICK, help="of the bots, for calibration")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="of the first game, for calibration")
    options = parser.parse_args()
    for name in options.measures:
        print(f"{name}: {MEASURES[name].__doc__}", flush=True)
        MEASURES[name](options.game, options)


if __name__ == "__main__":
    main()
