"""Limits on how often something may be done: a token bucket for each key."""

import math
import time

from serai.server.text import Refused


class Throttle:
    def __init__(self, per_second: float, burst_seconds: float) -> None:
        self._cost = 1 / per_second
        self._burst_seconds = burst_seconds
        self._refilled_at: dict[str, float] = {}
        """When each key's bucket will be full again."""

    def charge(self, key: str) -> None:
        now = time.monotonic()
        debt = max(self._refilled_at.get(key, now) - now, 0) + self._cost
        if debt > self._burst_seconds:
            raise Refused("too_fast", seconds=math.ceil(debt - self._burst_seconds))
        self._refilled_at[key] = now + debt

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._refilled_at = {key: moment for key, moment in self._refilled_at.items() if moment > now}
