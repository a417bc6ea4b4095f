"""Makes a game's shipped puzzles from bots' games: `python -m serai.coach.composing GAME --out FILE`.

The evaluation alone picks positions, a short search screens them, and a far longer one on another seed confirms them.
"""

import argparse
import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from serai.bots import LADDER, bot
from serai.bots.search import WIN_POINTS, Search, plays_to_win
from serai.coach import shipped
from serai.coach.puzzles import Solution, confirm
from serai.coach.reasons import explain
from serai.coach.shipped import ShippedPuzzle
from serai.coach.turns import positions, split_turns
from serai.core.game import Game
from serai.core.history import Shuffle
from serai.core.record import read_record
from serai.core.rng import Rng, derive_seed
from serai.core.view import View
from serai.games import GAMES, find_game, new_game

FIRST_SEED = 7_000_000
TABLE_SIZES = 3
"""The games are for this many of the smallest numbers of players, in turn."""
WEAKER_LEVELS = LADDER[:7]
"""They play the games, and then try the puzzles."""
TRIES = 2
SCREENING = 8_000
CONFIRMING = 400_000
LEAST_GAP = 0.05 * WIN_POINTS
"""By the evaluation alone, between the best plan's worth and that of any other gist."""
LEAST_CHANCE = 0.15
FEWEST_IDEAS = 4
MOST_A_GAME = 3
MOST_SHARE = 0.33
"""Of the puzzles: for one topic, for one quarter of the game, and for those that are `EASY`."""
EASY = 0.15
"""The share of tries that miss."""


def compose(
    name: str, count: int, edition: str, confirming: int = CONFIRMING, first_seed: int = FIRST_SEED
) -> Iterator[ShippedPuzzle]:
    """Puzzles in the order that they are found."""
    kinds: Counter[object] = Counter()
    most = max(2, MOST_SHARE * count)

    def from_game(seed: int) -> Iterator[ShippedPuzzle]:
        players = find_game(name).player_counts[seed % TABLE_SIZES]
        rules, events = read_record(_played(new_game(name, players, seed, edition), seed).record(), find_game)
        seats = {turn.parts[0][0]: turn.seat for turn in split_turns(rules, events) if not turn.forced}
        found_in: set[int] = set()
        for position, game in positions(rules, events):
            quarter = 4 * position // len(events)
            if position not in seats or quarter in found_in or kinds[quarter] >= most:
                continue
            view = game.view(seats[position])
            topic = _topic_if_promising(view, seed)
            if topic is None or kinds[topic] >= most:
                continue
            if not (screened := confirm(view, derive_seed(seed, f"screen/{position}"), SCREENING)):
                continue
            missed = _missed(game, seats[position], screened)
            if missed < EASY and kinds["easy"] >= most:
                continue
            solution = confirm(view, derive_seed(seed, f"confirm/{position}"), confirming)
            if solution and screened["right"][0] in solution["right"]:
                kinds.update([quarter, topic, "easy" if missed < EASY else "hard"])
                found_in.add(quarter)
                moves = shipped.packed([event for event in events[:position] if not isinstance(event, Shuffle)])
                yield ShippedPuzzle(name, edition, players, seed, seats[position], moves, missed, solution)

    found = (
        puzzle for seed in itertools.count(first_seed) for puzzle in itertools.islice(from_game(seed), MOST_A_GAME)
    )
    return itertools.islice(found, count)


def difficulty(puzzle: ShippedPuzzle) -> tuple[float, float]:
    """Of two that are missed as often, the harder is that whose most tempting wrong answer loses less."""
    return puzzle.missed, -puzzle.solution["wrong"][0]["points_lost"]


def _played(game: Game, seed: int) -> Game:
    bots = [bot(WEAKER_LEVELS[-1 - (seed + seat) % 4], seed) for seat in range(game.players)]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game


def _topic_if_promising(view: View, seed: int) -> str | None:
    """What the position is about, if the game is still open and the evaluation likes one idea far more than any."""
    search = Search(view, Rng(seed))
    gist = search.planner.judge.evaluator.gist
    best, *plans = sorted(search.candidates(2 * FEWEST_IDEAS), key=search.worth, reverse=True)
    others = [plan for plan in plans if gist(plan.steps) != gist(best.steps)]
    if len({gist(plan.steps) for plan in others}) < FEWEST_IDEAS - 1:
        return None
    is_open = best.estimate.chance > LEAST_CHANCE and others[0].estimate.chance < 1 - LEAST_CHANCE
    if (plays_to_win(view["players"]) and not is_open) or search.worth(best) - search.worth(others[0]) < LEAST_GAP:
        return None
    return explain(search, others[0], best, 0, Rng(seed))["topic"]


def _missed(game: Game, seat: int, solution: Solution) -> float:
    gist, numbers = game.rules.evaluator().gist, game.rules.move_numbers
    wanted = gist([numbers[move] for move in solution["right"][0]])
    misses = 0
    for level, seed in itertools.product(WEAKER_LEVELS, range(TRIES)):
        trial, player, steps = game.copy(), bot(level, seed), list[int]()
        while True:
            steps.append(numbers[player.choose(trial.view(seat))])
            if trial.state.ends_turn(seat, steps[-1]) or trial.state.reveals(seat, steps[-1]):
                break
            trial.play(seat, game.rules.move_texts[steps[-1]])
        misses += gist(steps) != wanted
    return round(misses / (len(WEAKER_LEVELS) * TRIES), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--out", type=Path, required=True, help="It is written again after each puzzle.")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--edition", help="A built-in one. The default is the page's.")
    parser.add_argument("--budget", type=int, default=CONFIRMING, help="The positions to judge in confirming one.")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="The first game's. Each later one adds 1.")
    options = parser.parse_args()
    edition = options.edition or find_game(options.game).edition_type.page_default
    found: list[ShippedPuzzle] = []
    for puzzle in compose(options.game, options.count, edition, options.budget, options.seed):
        found.append(puzzle)
        shipped.write(options.out, sorted(found, key=difficulty))
        print(len(found), puzzle.id, puzzle.missed, ", ".join(puzzle.solution["right"][0]), flush=True)


if __name__ == "__main__":
    main()
