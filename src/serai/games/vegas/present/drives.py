"""What lies on the way of each drive that a seat can choose."""

from serai.games.vegas.present.view import lot_names
from serai.games.vegas.rules.names import JUNCTION_NAMES
from serai.games.vegas.rules.roads import Limo
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import VegasDetails


def with_casinos_passed(state: VegasState, details: VegasDetails) -> VegasDetails:
    """Add the casinos that each drive passes, by move. A drive that passes none is left out."""
    drives = [choice for choice in details["choices"] if choice["junctions"]]
    found = {drive["move"]: _casinos_along(state, drive["junctions"]) for drive in drives}
    details["casinos_passed"] = {move: lots for move, lots in found.items() if lots}
    return details


def _casinos_along(state: VegasState, junctions: list[str]) -> list[str]:
    start, *onward = map(JUNCTION_NAMES.index, junctions)
    limo = Limo(start)
    for junction in onward:
        limo.enter(junction)
    return lot_names(limo.passed & state.setup.casinos)
