"""Tournaments, ratings and self-play training, on any Executor."""

from serai.arena.comparison import Comparison
from serai.arena.executors import open_executor
from serai.arena.match import Outcome
from serai.arena.report import Report, Standing
from serai.arena.running import run
from serai.arena.sprt import Sprt, SprtStatus
from serai.arena.tournament import Tournament

__all__ = ["Comparison", "Outcome", "Report", "Sprt", "SprtStatus", "Standing", "Tournament", "open_executor", "run"]
