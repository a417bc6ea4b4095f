"""Why a text is not JSON or TOML. Often a word processor or an input method typed a character that only looks right."""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice

from serai.core.messages import Message, Mistake, quoted
from serai.core.mistakes import mistake
from serai.core.text import MISTAKE, PLACE

STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\[^\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
"""It also takes a string that is never closed, so that no text is read twice."""

_QUOTES = "“”„‟″«»「」『』〝〞〟＂‘’‚‛′＇´"  # noqa: RUF001
_DASHES = "−‐‑‒–—―ーｰ"  # noqa: RUF001
_PLAIN = {
    **dict.fromkeys(_QUOTES, '"'),
    **dict.fromkeys(_DASHES, "-"),
    **dict(zip("、､،。｡【】〔〕", ",,,..[][]", strict=True)),  # noqa: RUF001
}
_SEPARATORS = {"TOML": {":": "="}, "JSON": {"=": ":"}}
"""What stands between a key and its value, by what the other form has there."""
_SUSPECT = re.compile(
    rf'{STRING_OR_COMMENT}|(?P<open>[{_QUOTES}])(?:[^\n"{_QUOTES}]|(?<=\w)[{_QUOTES}](?=\w))*+(?:"|(?P<close>[{_QUOTES}]))?'
    rf"|(?P<dash>[{_DASHES}])(?=\d)|(?P<other>[^\x00-\x7f{_DASHES}])",
    re.DOTALL,
)
_REACH = 50_000
"""How far past the parser's error other characters are looked for."""


def line_at(text: str, index: int) -> Message:
    return PLACE("line", line=text.count("\n", 0, index) + 1)


def syntax_mistakes(text: str, name: str, failure: ValueError) -> Iterator[Mistake]:
    """What stopped the parser, and every character after it that would stop it again."""
    form = "JSON" if isinstance(failure, json.JSONDecodeError) else "TOML"
    stop = _index_of(failure, text)
    start, end = text.rfind("\n", 0, stop) + 1, (text + "\n").index("\n", stop)
    if stop - start > _REACH:
        start = stop
    suspects = list(islice(_suspects(text, start, stop + _REACH, form), 100))
    if not suspects or suspects[0][0] > end:
        # After a straight quote, a curly one is part of the string that it was meant to close.
        if text.count('"', start, end) % 2 and (curly := re.compile(f"[{_QUOTES}](?!\\w)").search(text, start, end)):
            cause = curly.start(), MISTAKE("lookalike", typed=curly[0], plain='"')
        else:
            cause = stop, _parsers_cause(str(failure), name, form, text[stop:end], not text[stop:].strip())
            if text[stop : stop + 1] in ("]", "}") and (before := text[:stop].rstrip()).endswith(","):
                cause = len(before) - 1, MISTAKE("last_comma", bracket=text[stop])
        suspects.insert(0, cause)
    told: list[Mistake] = []
    for index, message in suspects:
        if (found := mistake(message, where=[line_at(text, index)])) not in told:
            told.append(found)
            yield found


def _index_of(failure: ValueError, text: str) -> int:
    if isinstance(failure, json.JSONDecodeError):
        return failure.pos
    position = re.search(r"at line (\d+), column (\d+)\)$", str(failure))
    if position is None:
        return len(text)
    return sum(len(line) + 1 for line in text.split("\n")[: int(position[1]) - 1]) + int(position[2]) - 1


def _parsers_cause(cause: str, name: str, form: str, rest_of_line: str, is_at_end: bool) -> Message:
    if cause.startswith(("Cannot", "Duplicate")):
        return MISTAKE("set_twice", file=name, form=form)
    if rest_of_line.startswith(("//", "/*", "#")) and form == "JSON":
        return MISTAKE("comment", file=name)
    if is_at_end:
        return MISTAKE("cut_short", file=name, form=form)
    near = quoted(rest_of_line, 30) if rest_of_line else "↵"
    code = "no_value" if cause.startswith(("Invalid value", "Expecting value")) else "syntax"
    return MISTAKE(code, file=name, form=form, near=near)


def _suspects(text: str, start: int, end: int, form: str) -> Iterator[tuple[int, Message]]:
    """Each character outside strings and comments that is invisible, or that stands for a plain one."""
    tokens = _SUSPECT.finditer(text, start, end)
    for index in chain.from_iterable(map(token.start, _SUSPECT.groupindex) for token in tokens):
        if index < 0:
            continue
        typed = text[index]
        plain = _PLAIN.get(typed) or unicodedata.normalize("NFKC", typed)
        if unicodedata.category(typed) in ("Cf", "Zs", "Zl", "Zp"):
            column = index - text.rfind("\n", 0, index)
            yield index, MISTAKE("invisible", character=f"U+{ord(typed):04X}", column=column)
        elif plain.isascii():
            yield index, MISTAKE("lookalike", typed=typed, plain=_SEPARATORS[form].get(plain, plain))
