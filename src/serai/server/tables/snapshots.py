"""An answer without its log, in parts that many viewers share. They never change, so each is compared only once."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from serai.core.patch import Differ
from serai.core.view import Guide, View
from serai.server.api.answers import ChatLine
from serai.server.api.messages import Operation

Position = tuple[View, Guide]
"""The view's `to_act` is left empty, so that it still holds when another seat has ended a simultaneous turn."""
Key = tuple[int, float]
"""A table's version, and the club's downtime, which moves every deadline."""


@dataclass(slots=True)
class Public:
    """What all who look at a table get alike."""

    key: Key
    fields: dict[str, Any]
    to_act: list[int]
    holders: list[str | None]
    chat: list[ChatLine]
    """The latest lines, as those who hold seats read them."""
    log_length: int
    rewinds: int
    differ: Differ = field(default_factory=Differ)
    _patches: dict[Key, list[Operation]] = field(default_factory=dict)
    _seats: dict[str | None, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for index, holder in enumerate(self.holders):
            if holder:
                self._seats.setdefault(holder, []).append(index)

    def seats_of(self, player: str | None) -> list[int]:
        return self._seats.get(player, [])

    def patch_since(self, old: "Public") -> list[Operation]:
        """For a table whose game had begun."""
        if old.key not in self._patches:
            to_act = self.differ.diff({"view": {"to_act": old.to_act}}, {"view": {"to_act": self.to_act}})
            self._patches[old.key] = self.differ.diff(old.fields, self.fields) + to_act
        return self._patches[old.key]


class Snapshot(NamedTuple):
    public: Public
    personal: dict[str, Any]
    position: Position | None

    def whole(self) -> dict[str, Any]:
        if self.position is None:
            return {**self.public.fields, **self.personal, "view": None, "guide": None}
        view, guide = self.position
        return {**self.public.fields, **self.personal, "view": {**view, "to_act": self.public.to_act}, "guide": guide}

    def patch_since(self, old: "Snapshot") -> list[Operation]:
        diff = self.public.differ.diff
        if old.position is None or self.position is None:
            return diff(old.whole(), self.whole())
        patch = self.public.patch_since(old.public)
        if self.personal != old.personal:
            patch = patch + diff(old.personal, self.personal)
        if self.position is not old.position:
            patch = patch + diff(_named(*old.position), _named(*self.position))
        return patch


def _named(view: View, guide: Guide) -> dict[str, Any]:
    return {"view": view, "guide": guide}
