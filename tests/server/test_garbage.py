import gc
import weakref
from types import SimpleNamespace

from serai.server import garbage


class Knot:
    def __init__(self):
        self.itself = self


def test_new_garbage_goes_at_once_and_old_garbage_after_a_rest_that_fits_the_last_pause(monkeypatch):
    def outlives_a_collection(seconds_later):
        knot = Knot()
        collector.collect()
        seen = weakref.ref(knot)
        del knot
        clock.now += seconds_later
        collector.collect()
        return seen() is not None

    clock = SimpleNamespace(now=0, thread_time=iter(range(100)).__next__)  # Each full collection takes a second.
    clock.monotonic = lambda: clock.now
    monkeypatch.setattr(garbage, "time", clock)
    gc.disable()
    try:
        collector, new = garbage.Collector(), weakref.ref(Knot())
        collector.collect()
        assert new() is None
        assert [outlives_a_collection(seconds) for seconds in (29, 1, 499, 1)] == [True, False, True, False]
    finally:
        gc.enable()
