"""Writes any edition as a commented file, and reads back which of its parts were checked against a box."""

import re
from collections.abc import Iterable, Mapping, MutableMapping
from typing import Any

import tomlkit

from serai.core.documents import fold
from serai.core.edition import Edition

HEADING = """\
# An edition for Serai: every figure of the game. A range in a comment is what an edition may choose.
# † marks the figures that are our own in the built-in editions, and so the ones to check against a box.
# Checked: {checked}

"""
_OPENING_COMMENT = re.compile(r"\A(?:(?:#.*)?\n)*+")
_CHECKED = re.compile(r"^[^\S\r\n]*+#[^\S\r\n]*+checked[^\S\r\n]*+:([^\r\n]*)", re.IGNORECASE | re.MULTILINE)


def commented(edition: Edition, checked: Iterable[str] = ()) -> str:
    """The edition as TOML, with the comments on what each figure means, which all of a game's built-in files share."""
    template = edition.files[edition.default_name].read_text(encoding="utf-8")
    document = tomlkit.parse(_OPENING_COMMENT.sub("", template))
    _overwrite(document, edition.model_dump(mode="json"))
    return HEADING.format(checked=", ".join(checked) or "none") + document.as_string()


def checked_in(text: str, edition: Edition) -> list[str]:
    """The parts that a file's comment `# Checked:` names. Like any comment, it cannot make the file invalid."""
    line = _CHECKED.search(text)
    named = {fold(word) for word in re.findall(r"\w+", line[1])} if line else set()
    return [part for part in edition.assumed if part in named]


def _overwrite(table: MutableMapping[str, Any], figures: Mapping[str, Any]) -> None:
    for key in [key for key in table if key not in figures]:
        del table[key]
    for key, value in figures.items():
        if isinstance(value, Mapping) and key in table:
            _overwrite(table[key], value)
        elif table.get(key) != value:
            table[key] = _inline(value)


def _inline(value: object) -> object:
    """Left to itself, tomlkit would give each table in a list a section of its own, far from its comment."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    return [_inline(item) for item in value] if isinstance(value, list) else value
