"""What people type: names and chat. It stays text, on one line, with nothing in it that could steer a screen."""

import unicodedata

from serai.server.text import Refused

JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""Invisible, but emoji and some scripts need them."""
BLANKS = "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}\N{BRAILLE PATTERN BLANK}\u115f\u1160"


def name(text: str, limit: int) -> str:
    return _one_line(text, limit, "name")


def chat_line(text: str, limit: int) -> str:
    return _one_line(text, limit, "chat")


def _one_line(text: str, limit: int, refusal: str) -> str:
    kept = "".join(letter for letter in text if not _steers(letter))
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(line) > limit or not any(_is_visible(letter) for letter in line):
        raise Refused(refusal, limit=limit)
    return line


def _steers(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs") and not letter.isspace() and letter not in JOINERS


def _is_visible(letter: str) -> bool:
    return not unicodedata.category(letter).startswith(("Cf", "M", "Z")) and letter not in BLANKS
