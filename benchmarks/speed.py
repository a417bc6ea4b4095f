"""Serai beside OpenSpiel's hearts (C++) on one core, and how Serai's cost and memory grow.

A step lists all legal moves, picks one at random and plays it. Deals count toward the time. Hearts deals by chance
moves, and each of those counts as one of its steps, whereas Serai's shuffles count as none.
Times are CPU seconds, in rounds that take turns, and the median round is shown.
"""

import multiprocessing
import random
import resource
from statistics import median

import pyspiel

import serai
from serai.arena.speed import per_second, playouts, python_games
from serai.core.rng import Rng
from serai.core.state import play_out
from serai.games import find_game

ROUNDS = 7
SECONDS_A_ROUND = 0.25
HEARTS = pyspiel.load_game("hearts")


def hearts_in_cpp():
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(HEARTS.num_players())]
    draws = random.Random(0)

    def play():
        state = HEARTS.new_initial_state()
        pyspiel.evaluate_bots(state, bots, draws.getrandbits(31))
        return state.move_number()

    return play


def hearts_from_python():
    """The quickest loop that hearts allows: it takes a chance move as it would any other."""
    draws = random.Random(0)

    def play():
        state, steps = HEARTS.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(draws.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def hearts_with_chance():
    """The usual OpenSpiel loop, which asks a chance node for its outcomes."""
    draws = random.Random(0)

    def play():
        state, steps = HEARTS.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(draws.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(draws.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def vegas_rounds(players):
    start, rng = find_game("vegas").set_up(players, {}).initial_state(), Rng(0)
    state, buffer = start.copy(), start.move_buffer()

    def play():
        state.copy_from(start)
        play_out(state, rng, buffer)
        return state.round

    return play


def compare(title, works):
    """The first of the works is the peer."""
    rounds = [[per_second(work, SECONDS_A_ROUND) for work in works.values()] for _ in range(ROUNDS)]
    print(title)
    for column, name in enumerate(works):
        speed, ratio = median(row[column] for row in rounds), median(row[column] / row[0] for row in rounds)
        print(f"  {name:14} {speed:12,.0f} a second {ratio:6.2f} x")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def memory(name):
    """In a new process: the peak after 1,000 games, after 10,000, and after ten decisions of `master`."""
    play, peaks = python_games(find_game(name).set_up(3, {})), []
    for games in (1_000, 9_000):
        for _ in range(games):
            play()
        peaks.append(peak_megabytes())
    game, master = serai.new_game(name, 3, seed=0), serai.bot("master", seed=0)
    for _ in range(10):
        game.play(game.to_act[0], master.choose(game.view(game.to_act[0])))
    return [*peaks, peak_megabytes()]


def main():
    print(f"The engine is {'compiled' if serai.is_compiled() else 'NOT compiled'}.")
    for_three = {f"{name} for 3": find_game(name).set_up(3, {}) for name in serai.GAMES}
    inside = {name: playouts(rules) for name, rules in for_three.items()}
    compare("Steps inside the engine (target 1.0 x)", {"hearts": hearts_in_cpp(), **inside})
    looped = {name: python_games(rules) for name, rules in for_three.items()}
    compare("Steps from a Python loop, beside the usual one", {"hearts": hearts_with_chance(), **looped})
    compare("Steps from a Python loop, beside the quickest", {"hearts": hearts_from_python(), **looped})
    compare("Vegas rounds (target at most 12 x)", {"for 50": vegas_rounds(50), "for 5": vegas_rounds(5)})
    print("Peak MB of a process, with Python and this benchmark's imports")
    for name in serai.GAMES:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            few, many, searching = pool.apply(memory, [name])
        print(f"  {name:14} 1,000 games {few:.1f}, 10,000 games {many:.1f}, master searching {searching:.1f}")


if __name__ == "__main__":
    main()
