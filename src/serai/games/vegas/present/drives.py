"""What lies on the way of each drive that a seat can choose."""

from serai.games.vegas.present.view import lot_names
from serai.games.vegas.rules.names import JUNCTION_NAMES
from serai.games.vegas.rules.roads import Limo
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import Choice


def casinos_passed(state: VegasState, choices: list[Choice]) -> dict[str, list[str]]:
    """By move, the casinos that a drive passes. A drive that passes none is left out."""
    found = {choice["move"]: _casinos_along(state, choice["junctions"]) for choice in choices if choice["junctions"]}
    return {move: lots for move, lots in found.items() if lots}


def _casinos_along(state: VegasState, junctions: list[str]) -> list[str]:
    start, *onward = map(JUNCTION_NAMES.index, junctions)
    limo = Limo(start)
    for junction in onward:
        limo.enter(junction)
    return lot_names(limo.passed & state.setup.casinos)
