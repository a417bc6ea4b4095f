"""Sheets drawn at random around a given one, so that training learns to read a sheet and not one sheet by heart."""

from itertools import accumulate
from random import Random
from typing import Any

from serai.games.vegas.editions.model import JUNCTION_NAMES, LOT_NAMES, VegasEdition

COLUMNS = {
    "large": ((2, 6), 3),
    "small": ((1, 3), 2),
    "streak": ((3, 8), 5),
    "par3": ((1, 2), 2),
    "par4": ((1, 4), 3),
    "par5": ((2, 6), 4),
    "vip": ((2, 6), 4),
    "fountain": ((1, 4), 3),
}
"""The range of each column's first value, and the most that a step adds."""


def varied(edition: VegasEdition, draws: Random) -> VegasEdition:
    """Each part of the sheet is drawn afresh with a chance of its own."""
    figures = edition.model_dump()
    parts = [
        (0.9, "city", _city),
        (0.9, "columns", _columns),
        (0.85, "shows", _shows),
        (0.7, "ribbons", _ribbons),
        (0.7, "bank", _bank),
        (0.6, "cards", _cards),
    ]
    figures |= {name: draw(draws) for chance, name, draw in parts if draws.random() < chance}
    if draws.random() < 0.7:
        for card in figures["projects"].values():
            card["first"] = max(3, card["first"] + draws.randint(-4, 7))
            card["later"] = max(1, card["first"] // 2 + draws.randint(-2, 2))
    return VegasEdition.model_validate(figures | {"name": "varied"})


def _city(draws: Random) -> dict[str, Any]:
    casinos = draws.sample(LOT_NAMES, 22)
    return {
        "cranes": draws.sample(LOT_NAMES, draws.randint(5, 12)),
        "stars": draws.sample(LOT_NAMES, draws.randint(8, 15)),
        "vip": casinos[: draws.randint(3, 7)],
        "fountain": casinos[7 : 7 + draws.randint(5, 10)],
        "money": casinos[17 : 17 + draws.randint(2, 5)],
        "pars": draws.sample([3, 3, 4, 4, 5, *draws.choices([3, 4, 5], [3, 3, 2], k=6)], 11),
        "airport": draws.choice(JUNCTION_NAMES),
    }


def _rising(first: int, steps: int, most_step: int, draws: Random) -> list[int]:
    return list(accumulate((draws.randint(1, most_step) for _ in range(steps)), initial=first))


def _columns(draws: Random) -> dict[str, Any]:
    columns: dict[str, Any] = {
        name: _rising(draws.randint(*first), draws.choice([0, 1, 1, 1, 2, 2, 2, 3]), most_step, draws)
        for name, (first, most_step) in COLUMNS.items()
    }
    firsts = _rising(draws.randint(6, 12), draws.randint(1, 2), 7, draws)
    columns["ribbons"] = [[first, (first + 1) // 2, first // 4] for first in firsts]
    columns["stranded"] = [-cost for cost in reversed(_rising(draws.randint(0, 2), draws.randint(1, 3), 3, draws))]
    return columns


def _shows(draws: Random) -> dict[str, Any]:
    return {"left": _show_column(draws), "right": _show_column(draws)}


def _show_column(draws: Random) -> dict[str, Any]:
    boxes, first, growth = draws.randint(4, 9), draws.uniform(1, 5), draws.uniform(0, 1.1)
    gains = [max(1, round(first + growth * box + draws.uniform(-1, 1))) for box in range(boxes)]
    debts = sorted(draws.sample(range(2, boxes + 1), draws.randint(1, min(4, boxes - 1))))
    return {"values": [min(value, 99) for value in accumulate(gains, initial=0)], "debts": debts}


def _ribbons(draws: Random) -> dict[str, Any]:
    boxes, cheapest = draws.randint(11, 21), draws.choice([1, 2, 2, 2])
    costs = sorted(cheapest + draws.choice([0, 0, 0, 1, 1, 2]) for _ in range(draws.randint(5, 8)))
    while sum(costs) > boxes:
        costs.pop()
    return {"boxes": boxes, "refusal": draws.choice([1, 2, 2, 2, 3, 3]), "bonus_costs": costs}


def _bank(draws: Random) -> dict[str, Any]:
    return {
        "start": draws.randint(0, 3),
        "casino": draws.choice([1, 1, 2]),
        "loans": _rising(draws.randint(0, 1), 2, 3, draws),
        "penalty": -draws.randint(8, 30),
    }


def _cards(draws: Random) -> dict[str, Any]:
    effects = ["crane", "improve", "ribbon", "limo", "show"]
    size, (least, most) = 3 * draws.randint(12, 30), draws.choice([(1, 15), (1, 15), (0, 17)])
    flatness = draws.random()
    weights = [flatness * 6 + 9 - abs(number - 8) for number in range(least, most + 1)]
    in_order = [number for number, weight in enumerate(weights, least) for _ in range(round(10 * weight))]
    numbers = [in_order[(2 * card + 1) * len(in_order) // (2 * size)] for card in range(size)]
    cards: dict[str, list[int]] = {effect: [] for effect in effects}
    for card, number in enumerate(numbers):
        cards[effects[card % 5] if draws.random() < 0.6 else draws.choice(effects)].append(number)
    return cards
