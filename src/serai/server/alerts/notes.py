"""What an alert says, in each of the page's languages."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

Language = Literal["en", "zh-Hant", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Words = str | dict[str, str]
"""One text for all readers, or a text for each language."""

DAY = 24 * 3600


@dataclass(frozen=True)
class Note:
    """It is shown on a locked screen or in a chat app, so it must hold no secret."""

    title: Words
    body: Words = ""
    path: str = "/"
    """The address in the page that it opens. On a device it replaces an earlier note that has the same path."""
    lifetime: float = DAY
    """For how many seconds a push service keeps it for a device that is off."""


def in_language(text: Words, language: Language) -> str:
    return text if isinstance(text, str) else text.get(language, text["en"])


def words(key: str, /, **params: Words | int) -> dict[str, str]:
    """An entry of `words.toml`, with its placeholders filled."""

    def filled(language: Language) -> str:
        values = {
            name: value if isinstance(value, int) else in_language(value, language) for name, value in params.items()
        }
        return templates()[key][language].format(**values)

    return {language: filled(language) for language in LANGUAGES}


def list_of(names: list[str]) -> dict[str, str]:
    return {language: comma.join(names) for language, comma in words("comma").items()}


@cache
def templates() -> dict[str, dict[str, str]]:
    return tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))
