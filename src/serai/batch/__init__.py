"""Many games of one set-up, stepped together in one compiled call."""

from serai.batch.games import Batch

__all__ = ["Batch"]
