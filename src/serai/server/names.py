"""Keeps people who are shown together from reading the same."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, count


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """One spelling for all the names that a reader could take for each other."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) not in ("Cf", "Zs"))


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it would read like one of the others."""
    taken = {skeleton(other) for other in others}
    choices = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(choice for choice in choices if skeleton(choice) not in taken)


def distinct(names: Sequence[str], reserved: Sequence[str] = ()) -> list[str]:
    """The names, of which the later ones give way to the earlier, and all give way to those that are reserved."""
    if len({skeleton(name) for name in (*names, *reserved)}) == len(names) + len(reserved):
        return list(names)
    chosen: list[str] = []
    for name in names:
        chosen.append(unlike(name, [*reserved, *chosen]))
    return chosen
