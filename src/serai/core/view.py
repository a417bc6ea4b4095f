"""The shapes of all that a seat is shown. Each game fills in `board` and `details` with shapes of its own."""

from typing import Any

from typing_extensions import TypedDict

from serai.core.messages import Message


class LogEntry(Message):
    """One thing that happened, as the viewer saw it. `seat` is whom it is about."""

    seat: int | None


class ResultView(TypedDict):
    scores: list[int]
    ranks: list[int]
    breakdown: list[dict[str, int]]


class View(TypedDict):
    """All that one seat knows, and nothing else. A spectator's `seat` is null."""

    game: str
    players: int
    options: dict[str, bool | str]
    edition: dict[str, Any]
    seat: int | None
    to_act: list[int]
    is_over: bool
    legal_moves: list[str]
    can_take_back: bool
    board: dict[str, Any]
    log_from: int
    log: list[LogEntry]
    result: ResultView | None


class Guide(TypedDict):
    """What an interface needs beside the view in order to hold no rules. It too holds no secret."""

    prompt: Message | None
    """The choice that the seat faces now."""
    committing: list[str]
    """The legal moves that end the turn or reveal something, and so deserve a confirmation."""
    details: dict[str, Any]
    """The game's own help: what each choice costs and does, and the score if the game ended now."""
