"""The evaluator is in `bots/evaluation.py`. It was released under this name too, which stays importable."""

from serai.games.asara.bots.evaluation import AsaraEvaluator

__all__ = ["AsaraEvaluator"]
