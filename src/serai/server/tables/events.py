"""What a table tells the rest of the club. A listener runs in the transaction that stores the table's change."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection

from serai.server.tables.counting import SeatResult
from serai.server.tables.info import TableInfo


@dataclass(frozen=True)
class Event:
    table_id: str


@dataclass(frozen=True)
class TableListed(Event):
    """A table that waits for players is on the club's list for the first time."""

    host: str


@dataclass(frozen=True)
class PlayersEvent(Event):
    """Something that these players should hear of."""

    players: set[str]


class GameStarted(PlayersEvent):
    """It follows the first `TurnBegan`."""


class StoodIn(PlayersEvent):
    """A bot has taken the player's seat."""


class Returned(PlayersEvent):
    """The player has their seat back, with a fresh clock."""


class RematchOffered(PlayersEvent):
    """The finished table now points to another."""


@dataclass(frozen=True)
class TurnBegan(Event):
    """It is now these seats' turn."""

    seats: list[int]
    players: set[str]
    """The people who are awaited. A seat that a bot plays has none."""
    has_clock: bool = False


@dataclass(frozen=True)
class GameEnded(Event):
    info: TableInfo
    """The table as it ended, with its result."""
    seats: list[SeatResult]
    """What it counts for."""
    edition_digest: str


AnyEvent = TypeVar("AnyEvent", bound=Event)


class Listeners:
    """Holds the functions that listen for each kind of event. One that raises undoes the change."""

    def __init__(self) -> None:
        self._by_kind: defaultdict[type[Event], list[Callable[[Connection, Any], None]]] = defaultdict(list)

    def add(self, kind: type[AnyEvent], listener: Callable[[Connection, AnyEvent], None]) -> None:
        self._by_kind[kind].append(listener)

    def tell(self, connection: Connection, event: Event) -> None:
        for listener in self._by_kind.get(type(event), ()):
            listener(connection, event)
