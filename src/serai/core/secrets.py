"""What a game hides: showing all of it in a replay, and dealing it afresh for a game that starts from one."""

from collections import defaultdict
from collections.abc import Iterable

from typing_extensions import TypedDict

from serai.core.history import Shuffle
from serai.core.rng import Rng

SWAPS_A_PLACE = 30


class Hidden(TypedDict):
    """Hidden things of one kind, by their names in the notation. A pile has no `seat`, and lists its top first."""

    kind: str
    seat: int | None
    items: list[str]


class Redeal:
    """One shuffle of a record. The items in its `unseen` places may trade them."""

    def __init__(self, shuffle: Shuffle, unseen: Iterable[int]) -> None:
        self.pile = shuffle.pile
        self.order = shuffle.order.copy()
        self.unseen = set(unseen)
        self._unlike: defaultdict[int, set[int]] = defaultdict(set)

    def keep_unlike(self, place: int, others: Iterable[int]) -> None:
        """A move of the record relies on these places never holding the same item as that one."""
        for other in others:
            self._unlike[place].add(other)
            self._unlike[other].add(place)

    def stirred(self, rng: Rng) -> Shuffle:
        """Random swaps, each undone if it breaks a condition, make every order that fits them about as likely."""
        order, places = self.order, sorted(self.unseen)
        for _ in range(SWAPS_A_PLACE * len(places)):
            one, other = places[rng.below(len(places))], places[rng.below(len(places))]
            order[one], order[other] = order[other], order[one]
            if self._clashes(one) or self._clashes(other):
                order[one], order[other] = order[other], order[one]
        return Shuffle(self.pile, order)

    def _clashes(self, place: int) -> bool:
        return any(self.order[other] == self.order[place] for other in self._unlike[place])
