"""Games for tests that do not care which moves are made."""

import random
from pathlib import Path

import serai
from serai.games import find_game

DATA = Path(__file__).parents[1] / "data"
EDITIONS = {name: DATA / "editions" / f"{name}.toml" for name in serai.GAMES}


def random_steps(game, seed=0):
    """Yields each seat and move before it plays them. Seats that may move at once do so in any order."""
    draws = random.Random(seed)
    while not game.is_over:
        seat = draws.choice(game.to_act)
        move = draws.choice(game.legal_moves(seat))
        yield seat, move
        game.play(seat, move)


def play_randomly(game, steps=None, seed=0):
    """To the end, or for so many steps."""
    for step, _ in enumerate(random_steps(game, seed)):
        if step == steps:
            break
    return game


def random_game(name, players, steps=None, seed=0, **options):
    return play_randomly(serai.new_game(name, players, seed, **options), steps, seed)


def with_colours_reversed():
    """Asara's built-in edition, but brown has the figures of white, green those of black, and so on."""
    figures = find_game("asara").edition_type.load(None).model_dump()
    colours = dict(zip(figures["colours"], reversed(figures["colours"].values()), strict=True))
    return figures | {"name": "Reversed", "colours": colours}


def cut(record, events):
    return {**record, "events": record["events"][:events]}
