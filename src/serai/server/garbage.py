"""Collects garbage seldom, because a collection walks the views of every table, and holds up all moves meanwhile.

Moves leave no cycles. Closed sockets and refusals leave a few, which can wait.
"""

import gc
import time

LEAST_REST = 60
REST_FOR_A_SECOND = 500
"""So collections take a 500th of the time, however many objects there are."""
MOST_GROWTH = 500_000
"""A rest ends early once there are this many more objects than when it began."""


class Collector:
    def __init__(self) -> None:
        self._due_at = time.monotonic() + LEAST_REST

    def collect_if_due(self) -> None:
        if time.monotonic() >= self._due_at or gc.get_count()[0] >= MOST_GROWTH:
            start = time.thread_time()
            gc.collect()
            self._due_at = time.monotonic() + max(LEAST_REST, REST_FOR_A_SECOND * (time.thread_time() - start))


def take_over() -> Collector:
    """Stop Python's own collections, and leave all that exists now out of later ones."""
    gc.disable()
    gc.freeze()
    return Collector()
