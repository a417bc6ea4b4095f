"""Bots, and the sampling and search that they are made of. They know the contract, never a particular game."""

from serai.bots.estimator import Estimator
from serai.bots.judge import Estimate
from serai.bots.ladder import LADDER
from serai.bots.levels import BUDGETS, LEVELS, Bot, bot
from serai.bots.sampling import sample, sampler
from serai.bots.search import Candidate, Search
from serai.bots.weights import WeightsFile
from serai.core.rng import Rng
from serai.core.state import Sampler, State, play_out
from serai.games import rules_of

__all__ = [
    "BUDGETS",
    "LADDER",
    "LEVELS",
    "Bot",
    "Candidate",
    "Estimate",
    "Estimator",
    "Rng",
    "Sampler",
    "Search",
    "State",
    "WeightsFile",
    "bot",
    "play_out",
    "rules_of",
    "sample",
    "sampler",
]
