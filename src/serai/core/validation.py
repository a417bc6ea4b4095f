"""What pydantic finds wrong in a document, in a player's words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from serai.core.errors import SeraiError
from serai.core.messages import Message, Mistake
from serai.core.mistakes import MOST_MISTAKES, as_typed, in_words, inside, mistake
from serai.core.text import MISTAKE

Fault = Mapping[str, Any]
"""One of pydantic's errors."""

_WRONG_KIND = {
    "int": "not_whole",
    "float": "not_number",
    "finite": "not_whole",
    "bool": "not_switch",
    "string": "not_text",
    "list": "not_list",
    "tuple": "not_list",
    "dict": "not_table",
    "model": "not_table",
}
"""Our code, by the first word of pydantic's."""
_NOT_KEYS = ("[key]", "str", "dict[str,any]")
"""What pydantic adds to a place to name a part of the type."""


def first_problem(invalid: ValidationError) -> str:
    """Where a setting or a short message first fails its model, and why."""
    return in_words(next(mistakes_in(invalid.errors())))


def mistakes_in(faults: Sequence[Fault]) -> Iterator[Mistake]:
    """Each mistake once. Unknown keys come first, and a misspelt one stands for the missing one that it causes."""
    told: set[tuple[str | int, ...]] = set()
    missing = [fault["loc"] for fault in faults if fault["type"] == "missing"]
    for fault in sorted(faults, key=lambda fault: fault["type"] != "extra_forbidden"):
        place, cause = fault["loc"], fault.get("ctx", {}).get("error")
        if fault["type"] == "extra_forbidden":
            absent = [other[-1] for other in missing if other[:-1] == place[:-1]]
            meant = get_close_matches(str(place[-1])[:60], absent, n=1)
            told.update((*place[:-1], key) for key in meant)
            yield mistake(MISTAKE("misspelt_key", key=meant[0]) if meant else MISTAKE("unknown_key"), *_short(place))
        elif isinstance(cause, SeraiError) and cause.mistakes:
            yield from (inside(found, *place) for found in cause.mistakes[: MOST_MISTAKES + 1])
        elif fault["type"] == "missing" and place and isinstance(place[-1], int):
            if (*place[:-1], place[-1] + 1) not in missing:
                yield mistake(MISTAKE("wrong_count", limit=place[-1] + 1, count=len(fault["input"])), *place[:-1])
        elif not _follows_from_bad_entries(fault) and (place := _short(place)) not in told:
            told.add(place)
            yield mistake(_reworded(fault), *place)


def _short(place: Sequence[str | int]) -> tuple[str | int, ...]:
    steps = place[:-1] if len(place) > 1 and place[-1] in _NOT_KEYS else place
    return tuple(step[:100] if isinstance(step, str) else step for step in steps)


def _follows_from_bad_entries(fault: Fault) -> bool:
    """Pydantic counts only a tuple's good entries."""
    return bool(fault["type"] == "too_short" and len(fault["input"]) >= fault["ctx"]["min_length"])


def _reworded(fault: Fault) -> Message:
    context, given = fault.get("ctx", {}), fault["input"]
    value = as_typed(given)
    number = value.strip("'")  # One that is out of range may have been typed as text.
    match fault["type"]:
        case "missing":
            return MISTAKE("missing")
        case "greater_than_equal":
            return MISTAKE("too_low", limit=context["ge"], value=number)
        case "less_than_equal":
            return MISTAKE("too_high", limit=context["le"], value=number)
        case "less_than" if isinstance(context["lt"], int):
            return MISTAKE("too_high", limit=context["lt"] - 1, value=number)
        case "too_short":
            return MISTAKE("too_few", limit=context["min_length"], count=len(given))
        case "too_long":
            return MISTAKE("too_many", limit=context["max_length"], count=len(given))
        case "string_too_short":
            return MISTAKE("no_text")
        case "string_too_long":
            return MISTAKE("text_too_long", limit=context["max_length"])
        case "literal_error":
            choices = re.findall(r"[^', ]+", context["expected"].replace(" or ", " "))
            return MISTAKE("not_a_choice", choices=choices, value=value)
        case "value_error":
            return MISTAKE("other", cause=str(context["error"]))
        case "string_pattern_mismatch" | "string_unicode":
            return MISTAKE("not_allowed", value=value)
    return MISTAKE(_WRONG_KIND.get(fault["type"].partition("_")[0], "not_allowed"), value=value)
