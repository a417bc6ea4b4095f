"""Mistakes in a file or a request: giving each its place, and putting it into English."""

import json
from collections.abc import Sequence
from typing import cast

from serai.core.messages import Message, Mistake, quoted
from serai.core.text import PLACE

MOST_MISTAKES = 20


def mistake(message: Message, *place: str | int, where: Sequence[Message] | None = None) -> Mistake:
    """A message with its place. Unless `where` has better words for the place, its keys name it."""
    return cast(
        Mistake, {**message, "place": list(place), "where": keys_in_words(place) if where is None else [*where]}
    )


def inside(found: Mistake, *place: str | int, where: Sequence[Message] | None = None) -> Mistake:
    """A mistake that was found in a part of a document, with its place in the whole."""
    return mistake(found, *place, *found["place"], where=None if where is None else [*where, *found["where"]])


def keys_in_words(place: Sequence[str | int]) -> list[Message]:
    """A place as dotted keys. People count a list's entries from 1."""
    keys = [str(step + 1) if isinstance(step, int) else unquoted(step) for step in place]
    return [PLACE("key", key=".".join(keys))] if keys else []


def unquoted(text: str) -> str:
    """A user's key or name, made short and printable."""
    return quoted(text).removeprefix("'").removesuffix("'")


def as_typed(value: object) -> str:
    """A value for a message, with `true`, `false` and `null` as a file spells them."""
    return json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)


def in_words(found: Mistake) -> str:
    """A mistake in English, after its place."""
    parts = [*found["where"], found, *([found["because"]] if "because" in found else [])]
    return ": ".join(part["text"] for part in parts)
