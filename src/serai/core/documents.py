"""Reading JSON and TOML as people really save them, within limits of size and nesting."""

import json
import os
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsIndex

from pydantic import ValidationError

from serai.core.errors import BadFile
from serai.core.messages import quoted

MOST_BYTES = 5_000_000
MOST_NESTING = 20


def fold(text: str) -> str:
    """One spelling for all that differ only in letter case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def whole_number(value: object) -> int | None:
    """An integer of any kind, NumPy's too, as an `int`. True and False are not numbers."""
    if type(value) is int:
        return value
    return value.__index__() if isinstance(value, SupportsIndex) and not isinstance(value, bool) else None


def fold_keys(value: Any, error: type[BadFile] = BadFile, depth: int = 0) -> Any:
    """A copy of a document with every key folded, and `color` spelt `colour`."""
    if depth > MOST_NESTING:
        raise error(f"The document is nested more than {MOST_NESTING} levels deep")
    if isinstance(value, list | tuple):
        return [fold_keys(item, error, depth + 1) for item in value]
    if not isinstance(value, Mapping):
        return value
    folded = {}
    for key, item in value.items():
        name = fold(str(key)).replace("color", "colour")
        if name in folded:
            raise error(f"The key {quoted(name)} is given twice")
        folded[name] = fold_keys(item, error, depth + 1)
    return folded


def read_document(path: str | os.PathLike[str], error: type[BadFile] = BadFile) -> dict[str, Any]:
    """The table in a JSON or TOML file."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except (OSError, ValueError) as cause:
        raise error(f"Cannot read {quoted(str(path), 200)}: {getattr(cause, 'strerror', cause)}") from None
    return parse_document(content, file.name, error)


def parse_document(content: bytes, name: str, error: type[BadFile] = BadFile) -> dict[str, Any]:
    """The table in a file's bytes. It is JSON if it looks so or is named so, and otherwise TOML."""
    if len(content) > MOST_BYTES:
        raise error(f"{name} is over the limit of {MOST_BYTES // 1_000_000} MB")
    text = _decode(content, name, error).strip()
    if not text:
        raise error(f"{name} is empty")
    is_json = text.startswith("{") or name.casefold().endswith(".json")
    try:
        document = json.loads(text) if is_json else tomllib.loads(text)
    except RecursionError:
        raise error(f"{name} is nested more than {MOST_NESTING} levels deep") from None
    except ValueError as cause:
        raise error(f"{name} is not valid {'JSON' if is_json else 'TOML'}: {cause}") from None
    if not isinstance(document, dict):
        raise error(f"{name} must hold one JSON object")
    return document


def _decode(content: bytes, name: str, error: type[BadFile]) -> str:
    """Full-width and no-break characters become their plain twins, so that typed digits and spaces parse."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as cause:
        raise error(f"{name} is not UTF-8 text (see byte {cause.start}): save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_PLAIN_TWINS)


_PLAIN_TWINS = str.maketrans("０１２３４５６７８９　\xa0", "0123456789  ")  # noqa: RUF001


def first_problem(invalid: ValidationError) -> str:
    """Where a document first fails its model, and why. A misspelt key comes before the missing one that it causes."""
    problem = min(invalid.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    place = ".".join(str(part + 1) if isinstance(part, int) else quoted(part).strip("'") for part in problem["loc"])
    cause = "there is no such key" if problem["type"] == "extra_forbidden" else problem["msg"]
    cause = cause.removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause
