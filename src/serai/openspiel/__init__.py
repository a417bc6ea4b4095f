"""Importing this registers `serai_asara` and `serai_vegas` with OpenSpiel."""

from serai.core.extras import needs_extra

with needs_extra("openspiel"):
    import pyspiel  # noqa: F401

from serai.games import GAMES
from serai.openspiel.game import SpielGame, SpielState, register
from serai.openspiel.ismcts import ISMCTS

__all__ = ["ISMCTS", "SpielGame", "SpielState"]

for _name in GAMES:
    register(_name)
