"""From a journal to a game. The record is the journal's shuffles, and its moves that were not taken back."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from serai.core.game import Game
from serai.games import from_record
from serai.server.tables.info import Origin, TableInfo
from serai.server.tables.store import Entry

MOVE = "move"
SHUFFLE = "shuffle"
TAKE_BACK = "take_back"
NOTICE = "notice"
CHAT = "chat"
ERASED = "erased"

Events = list[dict[str, Any]]


def entries_of(events: Events) -> list[Entry]:
    return [Entry(SHUFFLE if "shuffle" in event else MOVE, event) for event in events]


def needs_replay(entries: list[Entry]) -> bool:
    """A game draws its own shuffles, and replays itself for each take-back, so it follows those by one replay."""
    kinds = [entry.kind for entry in entries]
    return SHUFFLE in kinds or kinds.count(TAKE_BACK) > 1


def surviving(events: Events, entries: Iterable[Entry]) -> Events:
    """The record's events, once these entries have followed those events."""
    events = events.copy()
    for kind, data in entries:
        if kind in (MOVE, SHUFFLE):
            events.append(data)
        elif kind == TAKE_BACK:
            index = len(events) - 1
            while events[index].get("seat") != data["seat"]:
                index -= 1
            del events[index]
    return events


def game_after(info: TableInfo, origin: Origin, events: Events) -> Game:
    """Shuffles that are due after the last event are drawn afresh."""
    set_up = {"game": info.game, "players": len(info.seats), "options": info.options, "start": origin.start}
    return from_record({"format": 1, **set_up, "edition": origin.edition, "events": events}, origin.seed)


def with_planned_shuffles(game: Game, start: int, info: TableInfo, origin: Origin) -> Game:
    """The game with each shuffle from an event on replaced by the planned one, if that is of the same cards."""
    while origin.planned and start < game.event_count:
        events = game.events()
        if planned := _planned_instead(events[start], events[:start], origin.planned):
            game = game_after(info, origin, [*events[:start], planned])
        start += 1
    return game


def _planned_instead(event: dict[str, Any], earlier: Events, plan: Events) -> dict[str, Any] | None:
    if "shuffle" not in event:
        return None
    done = sum(other.get("shuffle") == event["shuffle"] for other in earlier)
    ahead = [planned for planned in plan if planned["shuffle"] == event["shuffle"]][done:]
    return ahead[0] if ahead and Counter(ahead[0]["order"]) == Counter(event["order"]) else None
