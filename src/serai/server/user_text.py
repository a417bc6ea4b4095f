"""What people type: names and chat. It stays text, on one line, with nothing in it that could steer a screen."""

import unicodedata

import regex

from serai.server.names import BLANKS, FLAG
from serai.server.text import Refused

STEERING = regex.compile(rf"({FLAG})|[[\p{{Cc}}\p{{Cf}}\p{{Cs}}]--[\s\x1c-\x1f\u200c\u200d]]", regex.V1)
"""Controls, but for white space, and the joiners and the tags of flags that emoji and some scripts need."""
MOST_SHRINKAGE = 8
VISIBLE = regex.compile(rf"[^\p{{M}}{BLANKS}]")


def name(text: str, limit: int) -> str:
    return _one_line(text, limit, "name")


def chat_line(text: str, limit: int) -> str:
    return _one_line(text, limit, "chat")


def _one_line(text: str, limit: int, refusal: str) -> str:
    if len(text) > MOST_SHRINKAGE * limit:  # Normalising a run of accents takes quadratic time.
        raise Refused(refusal, limit=limit)
    line = " ".join(unicodedata.normalize("NFC", STEERING.sub(r"\1", text)).split())
    if len(line) > limit or not VISIBLE.search(line):
        raise Refused(refusal, limit=limit)
    return line
