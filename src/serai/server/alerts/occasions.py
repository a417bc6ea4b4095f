"""Whether an alert about a table is still true when its time comes, and what it then says.

It is decided from the `TableInfo` alone, which holds nothing of the game.
"""

from collections.abc import Collection
from typing import NamedTuple

from serai.server.alerts.notes import DAY, Note, Words, list_of, templates, words
from serai.server.alerts.outbox import Kind
from serai.server.api.answers import TableResult
from serai.server.tables.info import TableInfo

MOST_NAMED = 3
LOW_SHARE, LONGEST_WARNING = 0.25, 12 * 3600
"""A clock is low in the last quarter of the turn's time, or in its last twelve hours."""
SECONDS_TO_NOTICE = 60
"""A turn counts as seen if its player stays this long. The socket of a phone that lost its signal lingers for less."""
SECONDS_BETWEEN_LOOKS = 10
LONGEST_POSTPONEMENT = 600
"""A deadline can come nearer, as when a holiday is cut short."""
SLOW_WITHOUT_A_CLOCK = 3600
"""At a table with no clock, a turn that has lasted this long shows that the game is a slow one."""


class Later(NamedTuple):
    seconds: float


Decision = Note | Later | None


class Scene(NamedTuple):
    """A table, at the moment when an alert about it is due."""

    table_id: str
    info: TableInfo
    now: float
    looking: set[str]
    rematch: TableInfo | None

    @property
    def path(self) -> str:
        return f"/tables/{self.table_id}"


def for_player(kind: Kind, scene: Scene, player: str) -> Decision:
    info = scene.info
    held = info.seats_of(player)
    awaited = [index for index in held if index in info.awaited_people()]
    if kind == "clock":
        return _clock(scene, player, awaited)
    if player in scene.looking:
        is_fresh = any(scene.now < info.seats[index].since + SECONDS_TO_NOTICE for index in awaited)
        return Later(SECONDS_BETWEEN_LOOKS) if is_fresh and kind in ("turn", "start") else None
    if kind in ("turn", "start") and awaited:
        return _note(scene, player, words("turn" if kind == "turn" else "start_and_turn"), _deadline(info, awaited))
    if kind == "start" and held and info.status == "playing":
        return _note(scene, player, words("start"))
    if kind == "stand_in" and info.status == "playing" and any(info.seats[index].can_return for index in held):
        return _note(scene, player, words("stand_in"))
    if kind == "result" and held and info.result:
        return _note(scene, player, _result(info.result, held))
    rematch = scene.rematch
    if kind == "rematch" and held and rematch and rematch.status == "waiting" and player not in rematch.members():
        return _note(scene, player, words("rematch", name=info.name_of(rematch.host) or title_of(info)))
    return None


def for_channel(kind: Kind, scene: Scene, willing: Collection[str]) -> Decision:
    """Only the `willing` players are named. An unlisted table's id keeps strangers away, so its note leads home."""
    info, path = scene.info, scene.path if scene.info.listed else "/"
    if kind == "listed":
        free = sum(seat.is_open for seat in info.seats)
        is_open = info.listed and info.status == "waiting" and free
        return Note(title_of(info), words("listed", free=free, seats=len(info.seats)), path) if is_open else None
    seats = [info.seats[index] for index in info.awaited_people() if info.seats[index].player in willing]
    if not seats or (info.has_clock and not info.is_slow):
        return None
    wait = seats[0].since + (SECONDS_TO_NOTICE if info.is_slow else SLOW_WITHOUT_A_CLOCK) - scene.now
    if wait > 0:
        return Later(wait)
    at_home = [seat for seat in seats if (info.holiday_of(seat) or 0) <= scene.now]
    names = [seat.name or "" for seat in at_home if seat.player not in scene.looking]
    return Note(title_of(info), words("awaited", names=list_of(names)), path) if names else None


def title_of(info: TableInfo) -> Words:
    return words(info.game) if info.game in templates() else info.game.title()


def _clock(scene: Scene, player: str, awaited: list[int]) -> Decision:
    info, deadline = scene.info, _deadline(scene.info, awaited)
    if not awaited or not info.has_clock:
        return None
    if deadline is None:  # It is paused.
        return Later(LONGEST_POSTPONEMENT if info.is_slow else SECONDS_BETWEEN_LOOKS)
    seat = info.seats[awaited[0]]
    left, allowed = deadline - scene.now, deadline - (seat.runs_from or seat.since)
    if (wait := left - min(LOW_SHARE * allowed, LONGEST_WARNING)) > 0:
        return Later(min(wait, LONGEST_POSTPONEMENT))
    if left < 1:
        return None
    if player in scene.looking:
        return Later(SECONDS_BETWEEN_LOOKS)
    unit, seconds = ("hours", 3600) if left >= 2 * 3600 else ("minutes", 60) if left >= 2 * 60 else ("seconds", 1)
    return _note(scene, player, words(f"{unit}_left", count=round(left / seconds)), deadline)


def _deadline(info: TableInfo, seats: list[int]) -> float | None:
    return min((deadline for index in seats if (deadline := info.deadline(index)) is not None), default=None)


def _result(result: TableResult, held: list[int]) -> Words:
    seat, players = held[0], len(result["places"])
    place, score = result["places"][seat], result["scores"][seat]
    if len(held) > 1:
        return words("over")
    if seat in result["forfeited"]:
        return words("forfeited")
    if result["ended_early"]:
        return words("ended_early")
    return words(
        "scored" if players == 1 else "won" if place == 1 else "placed", place=place, players=players, score=score
    )


def _note(scene: Scene, player: str, title: Words, deadline: float | None = None) -> Note:
    """Its body tells the player's tables apart."""
    others = [seat.name for seat in scene.info.seats if seat.name and seat.player != player]
    names = others if len(others) <= MOST_NAMED else [*others[:MOST_NAMED], "…"]
    body = words("with", game=title_of(scene.info), names=list_of(names)) if names else title_of(scene.info)
    return Note(title, body, scene.path, 7 * DAY if deadline is None else max(deadline - scene.now, 0))
