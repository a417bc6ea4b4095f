"""Bots, and the sampling and search that they are made of. They know the contract, never a particular game."""

from serai.bots.levels import LEVELS, Bot, bot
from serai.bots.sampling import sample

__all__ = ["LEVELS", "Bot", "bot", "sample"]
