"""An answer without its log, in parts that many viewers share. They never change, so each is compared only once."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from serai.core.patch import Differ
from serai.core.view import Guide, View
from serai.server.api.answers import ChatLine
from serai.server.api.messages import Operation, Update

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
    """The same list as before, for as long as nobody comes or goes."""
    chat: list[ChatLine]
    """The latest lines, as those who hold seats read them."""
    log_length: int
    rewinds: int
    rest: tuple[object, ...]
    """What the other parts of an answer depend on, beside the viewer's own moves. It too is kept while it holds."""
    differ: Differ = field(default_factory=Differ)
    _patches: dict[Key, list[Operation]] = field(default_factory=dict)
    _updates: dict[Key, bytes | None] = field(default_factory=dict)

    def seats_of(self, player: str | None) -> list[int]:
        count = self.holders.count(player) if player else 0
        if count > 1:
            return [index for index, holder in enumerate(self.holders) if holder == player]
        return [self.holders.index(player)] if count else []

    def forget_comparisons(self) -> None:
        """Free the earlier views, once the sockets have been told what has changed."""
        self.differ = Differ()

    def update_since(self, old: "Public") -> bytes | None:
        """The message, if any, for every socket whose answer has changed in nothing else."""
        if old.key not in self._updates:
            update: Update = {"type": "update", "patch": self.patch_since(old), "log_from": self.log_length, "log": []}
            self._updates[old.key] = orjson.dumps(update) if update["patch"] else None
        return self._updates[old.key]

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
