"""Reading JSON and TOML as people really save them."""

import json
import os
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsIndex

from serai.core import limits
from serai.core.errors import BadFile
from serai.core.limits import FIGURES, LONGEST_TEXT, MOST_NESTING, RECORDS, Limits
from serai.core.messages import quoted
from serai.core.syntax import syntax_mistakes
from serai.core.text import MISTAKE

MOST_BYTES = RECORDS.size
JSON_STARTS = ("{", "\N{FULLWIDTH LEFT CURLY BRACKET}")
FENCE = "```"
"""What stands around a file that was copied from a chat or a manual."""
_PLAIN_TWINS = dict(zip("０１２３４５６７８９　\xa0", "0123456789  ", strict=True))  # noqa: RUF001


def fold(text: str) -> str:
    """One spelling for all that differ only in letter case, width or spacing.

    A text too long to be any name stays as it is, since normalising can take quadratic time.
    """
    return text if len(text) > LONGEST_TEXT else " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def whole_number(value: object) -> int | None:
    """An integer of any kind, NumPy's too, as an `int`. True and False are not numbers."""
    if type(value) is int:
        return value
    return value.__index__() if isinstance(value, SupportsIndex) and not isinstance(value, bool) else None


def fold_keys(document: Any, error: type[BadFile] = BadFile) -> Any:
    """A copy of an edition, options or a score file within the limits. Keys are folded, and `color` is `colour`."""
    try:
        limits.check_figures(document)
        return _folded(document)
    except BadFile as cause:
        raise error.listing(cause.mistakes) from None


def _folded(value: Any, *place: str | int) -> Any:
    if isinstance(value, list | tuple):
        return [_folded(item, *place, index) for index, item in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    folded = {}
    for key, item in value.items():
        name = fold(str(key)).replace("color", "colour")
        if name in folded:
            raise BadFile.saying(MISTAKE("key_twice", key=quoted(name)), *place)
        folded[name] = _folded(item, *place, name)
    return folded


def read_document(
    path: str | os.PathLike[str], error: type[BadFile] = BadFile, within: Limits = FIGURES
) -> dict[str, Any]:
    """The table in a JSON or TOML file."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            content = stream.read(within.size + 1)
    except (OSError, ValueError) as cause:
        raise error(f"Cannot read {quoted(str(path), 200)}: {getattr(cause, 'strerror', cause)}") from None
    return parse_document(content, file.name, error, within)


def parse_document(
    content: bytes, name: str, error: type[BadFile] = BadFile, within: Limits = FIGURES
) -> dict[str, Any]:
    """The table in a file's bytes. It is JSON if it looks so or is named so, and otherwise TOML."""
    try:
        if len(content) > within.size:
            raise BadFile.saying(MISTAKE("too_large", file=name, limit=f"{within.size / 1e6:g}"))
        return _parsed(_decoded(content, name), name, within)
    except BadFile as cause:
        raise error.listing(cause.mistakes) from None


def parse_json(text: str, within: Limits, **hooks: Any) -> Any:
    """JSON within limits. The hooks are Python, so other threads get their turns while the C parser works."""
    if limits.has_too_many_values(text, within):
        raise BadFile.saying(MISTAKE("too_many_values", limit=within.values))
    return json.loads(
        text,
        parse_int=limits.json_integer,
        parse_float=lambda digits: float(digits),
        object_hook=lambda table: table,
        **hooks,
    )


def _decoded(content: bytes, name: str) -> str:
    """Full-width and no-break characters become their plain twins, so that typed digits and spaces parse."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as cause:
        raise BadFile.saying(MISTAKE("not_utf8", file=name, byte=cause.start)) from None
    for typed, plain in ("\r\n", "\n"), ("\r", "\n"), *_PLAIN_TWINS.items():
        text = text.replace(typed, plain)  # `translate` would hold the GIL for a quarter of a second on 5 MB.
    return text


def _parsed(text: str, name: str, within: Limits) -> dict[str, Any]:
    body = text.strip()
    if body.startswith(FENCE) and body.endswith(FENCE):
        text = text[: text.index(FENCE)] + body[body.find("\n") : -len(FENCE)]
        body = text.strip()
    if not body:
        raise BadFile.saying(MISTAKE("empty", file=name))
    text = "\n" * text.count("\n", 0, text.index(body[0])) + body  # The lines keep their numbers.
    try:
        if body.startswith(JSON_STARTS) or name.casefold().endswith(".json"):
            document = parse_json(text, within)
        else:
            limits.check_toml(text, name, within)
            document = tomllib.loads(text)
    except RecursionError:
        raise BadFile.saying(MISTAKE("too_deep", file=name, limit=MOST_NESTING)) from None
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as failure:
        raise BadFile.listing(syntax_mistakes(text, name, failure)) from None
    if not isinstance(document, dict):
        raise BadFile.saying(MISTAKE("not_an_object", file=name))
    return document
