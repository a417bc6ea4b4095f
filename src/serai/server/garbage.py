"""Collects garbage with few long pauses.

Python counts allocations less frees, and a move frees as many objects as it makes. So its own collections come late,
and then walk the views of every table at once, which holds up all moves.
"""

import gc
import time

LEAST_REST = 30
REST_FOR_A_SECOND = 500
"""So walking all objects takes at most a 500th of the time, however many there are."""


class Collector:
    def __init__(self) -> None:
        self._full_at = time.monotonic() + LEAST_REST

    def collect(self) -> None:
        """Call this often. It mostly walks only the objects that were made since the last call."""
        if time.monotonic() < self._full_at:
            gc.collect(1)
        else:
            start = time.thread_time()
            gc.collect()
            self._full_at = time.monotonic() + max(LEAST_REST, REST_FOR_A_SECOND * (time.thread_time() - start))


def take_over() -> Collector:
    """Stop Python's own collections, and leave all that exists now out of later ones."""
    gc.disable()
    gc.freeze()
    return Collector()
