import copy
from itertools import product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from serai.core.patch import Differ
from tests.support.server import apply_patch

DOCUMENTS = st.recursive(
    st.none() | st.integers(2, 4) | st.just("a"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["a", "b", "a/~b", "-"]), inner),
    max_leaves=10,
)


@settings(max_examples=200)
@given(DOCUMENTS, DOCUMENTS)
@example([1, 2, 3, 4], [2, 3, 4, 5])
@example([*range(12)], [*range(11)])
@example([*range(12)], [*range(1, 12)])
@example([*range(12)], [*range(2, 13)])
@example({"a": 1, "b": 2, "a/~b": 3}, {"a": 1, "b": 2, "~1": 3})
def test_a_patch_turns_the_old_document_into_the_new(old, new):
    patched = {"root": copy.deepcopy(old)}
    apply_patch(patched, Differ().diff({"root": old}, {"root": new}))
    assert patched == {"root": new}


def test_a_patch_holds_only_what_changed():
    old = {"seats": [{"name": "North", "coins": 3}], "lines": ["a"]}
    new = {"seats": [{"name": "North", "coins": 4}], "lines": ["a", "b"]}
    assert Differ().diff(old, new) == [
        {"op": "replace", "path": "/seats/0/coins", "value": 4},
        {"op": "add", "path": "/lines/-", "value": "b"},
    ]


def test_one_item_that_leaves_a_long_list_is_named():
    assert Differ().diff([*range(50)], [*range(7), *range(8, 50)]) == [{"op": "remove", "path": "/7"}]


@settings(max_examples=100)
@given(st.lists(DOCUMENTS, min_size=3, max_size=3))
def test_what_a_differ_remembers_does_not_change_its_patches(parts):
    differ = Differ()
    for old, new in [*product(parts, parts)] * 2:
        assert differ.diff({"part": old}, {"part": new}) == Differ().diff({"part": old}, {"part": new})
