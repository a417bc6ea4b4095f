"""Counts and logs the decisions that a weaker bot made, because time was short or no worker answered."""

import logging
import time
from collections import Counter

SECONDS_BETWEEN_REPORTS = 60

log = logging.getLogger(__name__)


class Fallbacks:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        """The decisions since the server started, by the level that should have made them."""
        self._reported: Counter[str] = Counter()
        self._quiet_until = 0.0

    def to_easy(self, level: str) -> str:
        """The level that decides at once in this one's place."""
        return level if level == "random" else self._count(level, "easy")

    def to_random(self, level: str) -> str:
        return self._count(level, "random")

    def report(self) -> None:
        """Log the fallbacks since the last report, at most once a minute."""
        if (new := self.counts - self._reported) and time.monotonic() >= self._quiet_until:
            self._reported, self._quiet_until = self.counts.copy(), time.monotonic() + SECONDS_BETWEEN_REPORTS
            levels = ", ".join(f"{count} for {level}" for level, count in new.items())
            log.warning("A weaker bot made decisions for which no worker had time: %s", levels)

    def _count(self, level: str, instead: str) -> str:
        if instead != level:
            self.counts[level] += 1
        return instead
