"""A compiled class pickles only through `__reduce__`, and a vec not at all. This covers both."""

import copyreg
from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64


def reduced(instance: object, *arguments: object) -> tuple[object, ...]:
    """Call the class with the arguments, then restore every attribute."""
    return type(instance), arguments, instance.__getstate__()


def _vec_of(items: Iterable[int]) -> vec[i64]:
    return vec[i64](items)


copyreg.pickle(type(_vec_of(())), lambda items: (_vec_of, (list(items),)))
