"""The released path of the evaluator, which is in `bots/evaluation.py`."""

from serai.games.vegas.bots.evaluation import VegasEvaluator

__all__ = ["VegasEvaluator"]
