"""How often pairs repeat in a Swiss of 3 to 64 players, and how many rounds a league takes.

A simulated player has a fixed skill, and a game adds as much luck to it. The pairing is the server's own.
"""

import argparse
import math
import time
from collections import Counter
from random import Random

from serai.server.tournaments import league
from serai.server.tournaments.pairing import History, Pairing, pair
from serai.server.tournaments.standings import bye_points, share_beaten

BANDS = [(3, 4), (5, 8), (9, 12), (13, 16), (17, 20), (21, 32), (33, 64)]
LEAGUES = 4, 6, 8, 12, 16, 24, 32
SIZES = 2, 3, 4


def swiss(players, size, rounds, rng, odd="smaller"):
    """The history of one event, that of the same tables filled by lot, and the longest that a draw took."""
    skills = {str(number): rng.gauss(0, 1) for number in range(players)}
    points, history, by_lot, longest = dict.fromkeys(skills, 0.0), History(size), History(size), 0
    for _ in range(rounds):
        began = time.process_time()
        pairing = pair(points, history, odd, rng)
        longest = max(longest, time.process_time() - began)
        history.add(pairing)
        lot = dict(zip(skills, rng.sample(list(skills), players), strict=True))
        by_lot.add(Pairing([[lot.get(each) for each in seats] for seats in pairing.tables], []))
        for each in pairing.byes:
            points[each] += bye_points(size)
        for seats in pairing.tables:
            scores = [skills.get(each, 0) + rng.gauss(0, 1) for each in seats]
            for seat, each in enumerate(seats):
                if each:
                    points[each] += share_beaten(scores[seat], scores[:seat] + scores[seat + 1 :])
    return history, by_lot, longest


def repeats(history):
    return history.meetings.total() - len(history.meetings)


def unevenness(history):
    """The most by which a player's starts differ from their share."""
    return max(map(abs, history.starts_ahead.values()))


def swiss_band(fields, size, arguments, rng):
    """The share of meetings that are repeats, the share by lot, and the floor that the number of pairs sets."""
    counts, worst_start, slowest = Counter(), 0, 0
    for players in fields:
        for _ in range(arguments.events):
            history, by_lot, longest = swiss(players, size, arguments.rounds, rng)
            meetings = history.meetings.total()
            floor = max(0, meetings - math.comb(players, 2))
            counts.update(meetings=meetings, paired=repeats(history), lot=repeats(by_lot), floor=floor)
            worst_start, slowest = max(worst_start, unevenness(history)), max(slowest, longest)
    paired, lot, floor = (100 * counts[key] / counts["meetings"] for key in ("paired", "lot", "floor"))
    return f"{paired:.1f}% ({floor:.0f}%, {lot:.0f}%)", worst_start, slowest


def league_length(players, size, rng):
    """Its rounds, and the fewest in which a player could meet all the others."""
    schedule = league.schedule([str(number) for number in range(players)], size, rng)
    return f"{len(schedule)} ({math.ceil((players - 1) / (size - 1))})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--events", type=int, default=5, help="for each number of players and size of table")
    arguments, rng = parser.parse_args(), Random(1)
    swiss(2, 2, 1, rng)  # No draw is timed with an import.
    print("| Players | Tables of 2 | Tables of 3 | Tables of 4 |\n|---|---|---|---|")
    starts, times = [], []
    for least, most in BANDS:
        cells = [swiss_band(range(least, most + 1), size, arguments, rng) for size in SIZES]
        print(f"| {least} to {most} |", " | ".join(text for text, _, _ in cells), "|")
        starts += [start for _, start, _ in cells]
        times += [seconds for _, _, seconds in cells]
    print(
        f"Starts differ from a player's share by at most {max(starts):.2f}. The slowest draw took {max(times):.2f} s."
    )
    for size in SIZES:
        lengths = ", ".join(f"{players}: {league_length(players, size, rng)}" for players in LEAGUES)
        print(f"A league's rounds at tables of {size}, by players: {lengths}")


if __name__ == "__main__":
    main()
