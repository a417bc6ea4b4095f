"""The limits of a document, which are checked before anything slow is done with it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from serai.core.errors import BadFile
from serai.core.messages import Message
from serai.core.mistakes import mistake
from serai.core.syntax import STRING_OR_COMMENT, line_at
from serai.core.text import MISTAKE

MOST_NESTING = 20
MOST_DIGITS = 100
LONGEST_KEY = 100
LONGEST_TEXT = 400


class Limits(NamedTuple):
    size: int
    """In bytes."""
    values: int
    entries: int
    """Of any one list or table."""


FIGURES = Limits(size=500_000, values=20_000, entries=200)
"""For editions, options and score files. A deck has up to 150 cards, and a table of 50 about 9,000 keys and values."""
RECORDS = Limits(size=5_000_000, values=100_000, entries=100_000)
"""An event has five keys and values, and a long game of 50 has under 10,000 events."""

_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}},.=]|\n\s*+|[\w+-]++", re.DOTALL)


def has_too_many_values(text: str, limits: Limits) -> bool:
    """A count of JSON's keys and values that needs no parse. A comma, colon or bracket in a string counts too."""
    return sum(text.count(mark) for mark in ",:[{") > limits.values


def json_integer(digits: str) -> int:
    """For `json.loads`. The time that `int` takes grows with the square of the digits."""
    if len(digits) > MOST_DIGITS:
        raise BadFile.saying(MISTAKE("number_too_long", limit=MOST_DIGITS))
    return int(digits)


def check_toml(text: str, name: str, limits: Limits) -> None:
    """Refuse what the parser would be slow to read. Its time and memory grow with the square of a key's parts."""
    commas: list[int] = []  # For each bracket that is open.
    values = dots = 0
    for token in _TOKEN.finditer(text):
        word, passed = token[0], None
        if word in ("[", "{"):
            commas.append(0)
        elif word in ("]", "}") and commas:
            commas.pop()
        elif word == "," and commas:
            commas[-1] += 1
        if word[0] in "[]{},=\n":
            dots = 0
        dots += word == "."
        values += word in ("[", "{", ",", "=", ".")
        if len(commas) + dots > MOST_NESTING:
            passed = MISTAKE("too_deep", file=name, limit=MOST_NESTING)
        elif commas and commas[-1] > limits.entries:
            passed = MISTAKE("too_many_entries", limit=limits.entries)
        elif values > 2 * limits.values:
            passed = MISTAKE("too_many_values", limit=limits.values)
        elif len(word) > MOST_DIGITS and word[0] in "+-0123456789":
            passed = MISTAKE("number_too_long", limit=MOST_DIGITS)
        if passed:
            raise BadFile.listing([mistake(passed, where=[line_at(text, token.start())])])


def check_figures(document: object) -> None:
    """Refuse an edition, options or a score file that is past a limit, whether it came as a file or as an object."""
    pending: list[tuple[tuple[str | int, ...], object]] = [((), document)]
    size = 0
    for place, value in pending:
        if passed := _limit_passed(value, len(place)):
            raise BadFile.saying(passed, *place)
        if isinstance(value, Mapping):
            pending += [((*place, str(key)), item) for key, item in value.items()]
            size += sum(len(str(key)) for key in value)
        elif isinstance(value, list | tuple):
            pending += [((*place, index), item) for index, item in enumerate(value)]
        elif isinstance(value, str):
            size += len(value)
        if len(pending) > FIGURES.values:
            raise BadFile.saying(MISTAKE("too_many_values", limit=FIGURES.values))
        if size > FIGURES.size:
            raise BadFile.saying(MISTAKE("too_much_text", limit=FIGURES.size))


def _limit_passed(value: object, depth: int) -> Message | None:
    if depth > MOST_NESTING:
        return MISTAKE("too_deep_here", limit=MOST_NESTING)
    if isinstance(value, Mapping | list | tuple) and len(value) > FIGURES.entries:
        return MISTAKE("too_many_entries", limit=FIGURES.entries)
    if isinstance(value, Mapping) and any(_is_huge(key) or len(str(key)) > LONGEST_KEY for key in value):
        return MISTAKE("key_too_long", limit=LONGEST_KEY)
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        return MISTAKE("text_too_long", limit=LONGEST_TEXT)
    return MISTAKE("number_too_long", limit=MOST_DIGITS) if _is_huge(value) else None


def _is_huge(value: object) -> bool:
    return isinstance(value, int) and abs(value) >= 10**MOST_DIGITS
