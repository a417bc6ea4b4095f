import gc
import weakref
from types import SimpleNamespace

import pytest

from serai.server import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def clock(monkeypatch):
    """By it, each collection takes a second."""
    clock = SimpleNamespace(now=0, thread_time=iter(range(100)).__next__, monotonic=lambda: clock.now)
    monkeypatch.setattr(garbage, "time", clock)
    gc.disable()
    gc.freeze()
    yield clock
    gc.unfreeze()
    gc.enable()


def collects(collector):
    knot = weakref.ref(Knot())
    collector.collect_if_due()
    return knot() is None


def test_the_rest_after_a_collection_fits_its_pause(clock):
    collector, collected = garbage.Collector(), []
    for seconds in 59, 1, 499, 1:
        clock.now += seconds
        collected.append(collects(collector))
    assert collected == [False, True, False, True]


def test_much_garbage_ends_a_rest(clock, monkeypatch):
    monkeypatch.setattr(garbage, "MOST_GROWTH", 5000)
    collector = garbage.Collector()
    assert not collects(collector)
    for _ in range(6000):
        Knot()
    assert collects(collector)
