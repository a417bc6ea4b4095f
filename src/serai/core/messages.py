"""Sentences that the page can translate: a stable code and its parameters beside the English text."""

import reprlib
from collections.abc import Mapping
from typing import Any, NotRequired

from typing_extensions import TypedDict


class Message(TypedDict):
    """`code` and `params` are stable, and `text` is their English wording."""

    code: str
    params: dict[str, Any]
    text: str


class Mistake(Message):
    """One thing that is wrong in a file or a request. The sentence leaves out where it is."""

    place: list[str | int]
    """The keys, and the indexes from 0, that lead to it. It is empty if the mistake is in the text or in the whole."""
    where: list[Message]
    """The same place as a player would name it, from the outside in."""
    because: NotRequired[Message]
    """For an illegal move, what the rules say against it."""


class Catalogue:
    """The English templates of one part of Serai. Its codes read `prefix.name`."""

    def __init__(self, prefix: str, templates: Mapping[str, str]) -> None:
        self.prefix = prefix
        self.templates = dict(templates)

    def __call__(self, code: str, /, **params: Any) -> Message:
        """Fill in a template. A parameter is a JSON scalar, or a list of them."""
        words = {name: _in_words(value) for name, value in params.items()}
        return {"code": f"{self.prefix}.{code}", "params": params, "text": self.templates[code].format_map(words)}


def _in_words(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, list) else value


class _Start(reprlib.Repr):
    """Writes only the start of a value, so that a huge or a deep one costs no more than a small one."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.maxlevel, self.maxdict, self.maxlist, self.maxtuple = 3, 10, 20, 20
        self.maxstring, self.maxother = limit, 3 * limit

    def repr_str(self, x: str, level: int) -> str:
        return repr(x[: self.maxstring])

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if abs(x) < 10**self.maxstring else "a huge number"


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, made short and printable for an error message."""
    text = _Start(limit).repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


TEXT = Catalogue(
    "game",
    {
        "over": "The game is over",
        "no_such_seat": "There is no seat {seat}: the seats are 0 to {last}",
        "not_your_turn": "It is not seat {seat}'s turn",
        "turn_ended": "Seat {seat} has ended its turn and waits for the others",
        "no_such_move": "There is no move {text}",
        "choose_a_move": "Choose a move",
        "nothing_to_take_back": "Seat {seat} has no step to take back",
        "too_late_to_take_back": "That step revealed something or ended the turn, so it cannot be taken back",
    },
)
