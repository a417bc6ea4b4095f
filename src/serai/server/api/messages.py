"""What a table's socket sends after its first message, which is the whole answer and has no `type`."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from serai.core.view import LogEntry
from serai.server.api.answers import Problem, documented


class Operation(TypedDict):
    """One operation of a JSON Patch (RFC 6902). An `add` to a list is always at its end, `/-`."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


@documented
class Update(TypedDict):
    """What has changed since the socket's last message."""

    type: Literal["update"]
    patch: list[Operation]
    """For the answer, but for `view.log`."""
    log_from: int
    """Keep this many entries of the log, and add `log`. After a take-back it is less than the log's length."""
    log: list[LogEntry]


@documented
class Presence(TypedDict):
    """Who is connected. It goes only to a socket that asks with `presence=true`."""

    type: Literal["presence"]
    seats: list[int]
    spectators: int


@documented
class Pong(TypedDict):
    """The answer to the text `ping`, by which a client notices a silent socket."""

    type: Literal["pong"]
    now: float
    """The server's time, for showing clocks."""


class Farewell(Problem):
    """Why the socket is about to close. Its close code is 4000 plus the HTTP status."""

    type: Literal["error"]


SocketMessage = Update | Presence | Pong | Farewell
