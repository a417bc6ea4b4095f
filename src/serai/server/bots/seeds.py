"""The seeds of a seeded game's bots. The daily deal's tables and master's game of it must agree on them."""

from serai.core.rng import derive_seed


def bot_seed(game_seed: int, seat: int, step: int) -> int:
    return derive_seed(game_seed, f"bot/{seat}/{step}")
