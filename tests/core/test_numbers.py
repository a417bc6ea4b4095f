import pickle
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng, deal


@given(st.sets(st.integers(0, 61), min_size=1))
def test_bits_behave_as_a_set(members):
    packed = sum(map(bits.bit, members))
    assert bits.listed(packed) == sorted(members)
    assert (bits.count(packed), bits.lowest(packed), bits.highest(packed)) == (len(members), min(members), max(members))


def test_both_shuffles_give_every_order_about_equally_often():
    rng, dealt, shuffled = Rng(1), Counter(), Counter()
    for seed in range(3000):
        first, second = vec[i64]([0, 1, 2]), vec[i64]([0, 1, 2])
        deal(first, seed, "cards/0")
        rng.shuffle(second, 0, 3)
        dealt[tuple(first)] += 1
        shuffled[tuple(second)] += 1
    assert len(dealt) == len(shuffled) == 6
    assert all(440 < times < 560 for times in [*dealt.values(), *shuffled.values()])


def test_a_pickled_generator_goes_on_alike():
    rng = Rng(1)
    rng.word()
    twin = pickle.loads(pickle.dumps(rng))
    assert [twin.word() for _ in range(3)] == [rng.word() for _ in range(3)]
