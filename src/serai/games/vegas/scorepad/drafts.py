"""A sheet that is still being entered: how it looks so far, and what is wrong in it."""

from serai.core.messages import Mistake
from serai.games.vegas.present.view import board
from serai.games.vegas.rules.setup import Setup
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.scorepad.reading import Player, read_sheet
from serai.games.vegas.shapes import SheetView


def drafted(player: Player, setup: Setup) -> tuple[SheetView, list[Mistake]]:
    """The sheet has all that could be read, and what follows from it: copies, small hotels and served casinos."""
    sheet, mistakes = read_sheet(player, setup)
    state = VegasState(setup, 1)
    state.shown[0].copy_from(sheet)
    return board(state, None)["sheets"][0], mistakes
