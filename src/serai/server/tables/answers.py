"""The one exit for what a table shows. It lists what may be seen, and all of the game comes from a seat's view."""

from dataclasses import dataclass
from typing import Any

from serai.server.api.answers import Occupant, TableSummary
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.tables import absences
from serai.server.tables.info import TableInfo
from serai.server.tables.store import TableRow
from serai.server.tables.table import Position, Table


@dataclass(frozen=True, slots=True)
class Snapshot:
    """An answer without its log. Its parts are shared and never change, so what is as it was is the same object."""

    public: dict[str, Any]
    personal: dict[str, Any]
    to_act: list[int]
    position: Position | None

    def whole(self) -> dict[str, Any]:
        if self.position is None:
            return {**self.public, **self.personal, "view": None, "guide": None}
        view, guide = self.position
        return {**self.public, **self.personal, "view": {**view, "to_act": self.to_act}, "guide": guide}


def snapshot(table: Table, player: str | None, asked: int | None) -> Snapshot:
    info = table.info
    seat = info.viewpoint(player, asked)
    personal = {
        "seats": info.seats_of(player),
        "seat": seat,
        "step": None if seat is None else info.seats[seat].step,
        "is_host": player == info.host,
    }
    position = None if info.status == "waiting" else _position(table, seat)
    return Snapshot(_public(table), personal, info.awaited.copy(), position)


def answer(table: Table, shot: Snapshot, log_from: int = 0) -> dict[str, Any]:
    """A `TableAnswer`."""
    whole = shot.whole()
    if view := whole["view"]:
        view.update(log_from=log_from, log=table.game.log(view["seat"], log_from))
    return whole


def _position(table: Table, seat: int | None) -> Position:
    if seat not in table.positions:
        game = table.game
        view, guide = game.view(seat, game.log_length), game.guide(seat)
        view["log_from"], view["edition"] = 0, table.edition
        if table.info.status == "over":
            view["legal_moves"], view["can_take_back"], guide["prompt"], guide["committing"] = [], False, None, []
        table.positions[seat] = view, guide
    return table.positions[seat]


def _public(table: Table) -> dict[str, Any]:
    key = table.version, table.clock.downtime
    if table.public is None or table.public[0] != key:
        info = table.info
        table.public = (
            key,
            {
                "id": table.id,
                "status": info.status,
                "game": info.game,
                "options": info.options.copy(),
                "edition": info.edition,
                "players": _occupants(info, table.settings, table.clock),
                "host": info.host,
                "start": info.start,
                "listed": info.listed,
                "random_order": info.random_order,
                "practice": info.practice,
                "hints": info.hints,
                "turn_seconds": info.turn_seconds,
                "paused": info.paused_at is not None,
                "muted": info.muted.copy(),
                "rematch": info.rematch,
                "notices": list(table.notices),
                "chat": list(table.chat),
                "result": info.result,
            },
        )
    return table.public[1]


def _occupants(info: TableInfo, settings: Settings, clock: Clock) -> list[Occupant]:
    def on_the_wall(moment: float | None) -> float | None:
        return None if moment is None else clock.on_the_wall(moment)

    return [
        {
            "kind": "human" if seat.player else "bot" if seat.level else "open",
            "id": seat.player,
            "name": seat.name,
            "level": seat.level,
            "program": seat.program,
            "absence": seat.absence,
            "deadline": on_the_wall(info.deadline(index)),
            "hand_over_at": on_the_wall(absences.hand_over_at(info, index, settings)),
            "votes": seat.votes.copy(),
        }
        for index, seat in enumerate(info.seats)
    ]


def summary(row: TableRow, info: TableInfo, player: str | None, settings: Settings, clock: Clock) -> TableSummary:
    held = info.seats_of(player)
    return {
        "id": row.id,
        "status": info.status,
        "game": info.game,
        "players": _occupants(info, settings, clock),
        "seats": held,
        "your_turn": any(index in held for index in info.awaited_people()),
        "is_host": player == info.host,
        "practice": info.practice,
        "turn_seconds": info.turn_seconds,
        "changed_at": row.changed_at,
        "result": info.result,
    }
