"""Telling a difference from sampling noise."""

import math
from collections.abc import Sequence
from statistics import fmean

NOISE = 2.0
"""A loss of fewer standard errors than this is within the sampling noise."""


def beyond_noise(gains: Sequence[float], errors: float = NOISE) -> float:
    """The mean of two or more gains, or 0 unless it is that many standard errors above 0."""
    mean, count = fmean(gains), len(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (count - 1)
    return mean if mean > errors * math.sqrt(variance / count) else 0.0
