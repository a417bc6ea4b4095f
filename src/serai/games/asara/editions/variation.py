"""Editions drawn at random around a given one, so that training learns to read prices and prizes."""

from random import Random
from typing import Any

from serai.games.asara.editions.model import AsaraEdition


def varied(edition: AsaraEdition, draws: Random) -> AsaraEdition:
    """Each group of figures is drawn afresh with a chance of its own."""
    figures = edition.model_dump()
    for chance, draw in (0.85, _prices), (0.85, _tiles), (0.8, _scoring), (0.8, _means), (0.8, _areas):
        if draws.random() < chance:
            draw(figures, draws)
    cards, recruit = figures["cards"], figures["recruit"]
    dealt = max(players * hand for players, hand in enumerate(cards["hands"], start=2))
    cards["per_colour"] = max(cards["per_colour"], (dealt + len(recruit["fees"]) * recruit["cards"] + 4) // 5)
    return AsaraEdition.model_validate(figures | {"name": "varied"})


def _prizes(first: int, draws: Random) -> list[int]:
    return [first, round(first * draws.choice([0.5, 0.5, draws.random()]))]


def _prices(figures: dict[str, Any], draws: Random) -> None:
    for colour in figures["colours"].values():
        colour["price"] = draws.randint(2, 9)
        colour["prizes"] = _prizes(max(2, round(colour["price"] * draws.uniform(1, 2.4))), draws)
    for contest in "tallest", "most_towers":
        figures["scoring"][contest] = _prizes(draws.randint(4, 16), draws)


def _tiles(figures: dict[str, Any], draws: Random) -> None:
    fewest, most = draws.choice([(2, 5), (2, 5), (0, 4)])
    for colour in figures["colours"].values():
        for kind in "base", "trunk", "window", "turret":
            colour[kind] = {"plain": draws.randint(fewest, most), "gold": draws.choice([0, 1, 1, 2])}
        colour["lit"] = draws.randint(fewest, 4)


def _scoring(figures: dict[str, Any], draws: Random) -> None:
    figures["scoring"] |= {
        "section": draws.choice([0, 1, 1, 1, 2, 2, 3]),
        "tower": draws.choice([0, 1, 1, 2, 2, 3]),
        "ornament": draws.choice([0, 1, 1, 2, 2, 3]),
        "lit": draws.randint(1, 4),
        "patronage": draws.randint(0, 5),
        "coins_per_point": draws.randint(4, 14),
    }


def _means(figures: dict[str, Any], draws: Random) -> None:
    start, hand = draws.randint(12, 28), draws.randint(7, 10)
    figures["years"] = draws.choice([2, 3, 3, 4, 4, 4, 5])
    figures["money"] = {"start": [start + seat for seat in range(4)], "income": draws.randint(13, 27)}
    figures["cards"] = {"per_colour": draws.randint(6, 10), "hands": [hand, hand - 1, hand - draws.randint(2, 3)]}


def _areas(figures: dict[str, Any], draws: Random) -> None:
    def amounts(least: int, most: int) -> list[int]:
        return sorted(draws.randint(least, most) for _ in range(draws.randint(2, 4)))

    figures |= {
        "markets": {"size": draws.randint(5, 11), "slots": draws.randint(3, 5)},
        "coin": {"payout": draws.randint(3, 7)},
        "bank": {"payouts": amounts(5, 14)},
        "patronage": {"slots": draws.choice([1, 1, 2])},
        "spies": {"fees": amounts(1, 7)},
        "recruit": {"fees": amounts(0, 6), "cards": draws.choice([1, 2, 2, 3, 3])},
        "build": {"plots": draws.randint(5, 10)},
    }
    figures["lit"]["slots"] = draws.randint(2, 4)
