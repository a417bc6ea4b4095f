"""Sentences that the page can translate: a stable code and its parameters beside the English text."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict


class Message(TypedDict):
    """`code` and `params` are stable, and `text` is their English wording."""

    code: str
    params: dict[str, Any]
    text: str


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


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, made short and printable for an error message."""
    text = repr(value)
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
