"""The one exit for what a table shows. It lists what may be seen, and all of the game comes from a seat's view."""

from typing import Any

from serai.core.documents import fold
from serai.games import find_game
from serai.server.api.answers import Occupant, RemovedPlayer, TableSummary
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.tables import absences, counting, endings
from serai.server.tables.info import UNKNOWN_NAME, TableInfo
from serai.server.tables.snapshots import Position, Public, Snapshot
from serai.server.tables.store import TableRow
from serai.server.tables.table import SCREEN, Table


def snapshot(table: Table, player: str | None, asked: int | None) -> Snapshot:
    info, public = table.info, _public(table)
    held = public.seats_of(player)
    seat = held[0] if len(held) == 1 and asked is None else info.viewpoint(player, asked)
    personal = {
        "seats": held,
        "seat": seat,
        "step": None if seat is None else info.seats[seat].step,
        "is_host": player == info.host,
        "chat": public.chat if held else table.chat_for(player).latest,
    }
    position = None if info.status == "waiting" else _position(table, seat)
    return Snapshot(public, personal, position)


def answer(table: Table, shot: Snapshot, log_from: int = 0) -> dict[str, Any]:
    """A `TableAnswer`."""
    whole = shot.whole()
    if view := whole["view"]:
        view.update(log_from=log_from, log=table.game.log(view["seat"], log_from))
    return whole


def _removed(info: TableInfo) -> list[RemovedPlayer]:
    return [{"id": player, "name": info.removed_names.get(player, UNKNOWN_NAME)} for player in info.removed]


def _position(table: Table, seat: int | None) -> Position:
    if seat not in table.positions:
        game = table.game
        if seat is None:
            view, guide = game.view(None, game.log_length), game.guide(None)
            view["log_from"], view["edition"], view["to_act"] = 0, table.edition, []
        else:
            view, guide = game.seen_from(seat, *_position(table, None))
        if table.info.status == "over" and not game.is_over:  # The board shows the scores of the result.
            view["board"] = dict(game.rules.board(table.stopped_state, seat))
            guide["details"] = dict(game.rules.details(table.stopped_state, seat))
            view["legal_moves"], view["can_take_back"], guide["prompt"], guide["committing"] = [], False, None, []
        table.positions[seat] = view, guide
    return table.positions[seat]


def _public(table: Table) -> Public:
    key = table.version, table.clock.downtime
    if table.public is None or table.public.key != key:
        info = table.info
        table.public = Public(
            key,
            _public_fields(table),
            to_act=info.awaited.copy(),
            holders=[seat.holder for seat in info.seats],
            chat=table.chat_for(SCREEN).latest,
            log_length=0 if info.status == "waiting" else table.game.log_length,
            rewinds=len(table.rewinds),
        )
    return table.public


def _public_fields(table: Table) -> dict[str, Any]:
    info = table.info
    is_changed = not table.origin.is_built_in and fold(info.edition) in find_game(info.game).edition_type.files
    return {
        "id": table.id,
        "status": info.status,
        "game": info.game,
        "options": info.options.copy(),
        "edition": f"{info.edition} (changed)" if is_changed else info.edition,
        "edition_changed": is_changed,
        "players": _occupants(info, table.settings, table.clock),
        "host": info.host,
        "start": info.start,
        "listed": info.listed,
        "random_order": info.random_order,
        "practice": info.practice,
        "hints": info.hints,
        "lesson": info.lesson,
        "part_of": info.part_of,
        "sealed": info.seal is not None,
        "rated": counting.is_rated(info, table.origin),
        "can_abort": info.can_abort,
        "abandon_votes": info.abandon_votes.copy(),
        "can_abandon": endings.can_abandon(table),
        "closes_at": _on_the_wall(table.clock, info.closes_at(table.settings.return_seconds)),
        "turn_seconds": info.turn_seconds,
        "bank_seconds": info.bank_seconds,
        "increment_seconds": info.increment_seconds,
        "paused": info.paused_at is not None,
        "muted": info.muted.copy(),
        "removed": _removed(info),
        "rematch": info.rematch,
        "notices": list(table.notices),
        "result": info.result,
    }


def _on_the_wall(clock: Clock, moment: float | None) -> float | None:
    return None if moment is None else clock.on_the_wall(moment)


def _occupants(info: TableInfo, settings: Settings, clock: Clock) -> list[Occupant]:
    occupants: list[Occupant] = [
        {
            "kind": "human" if seat.player else "bot" if seat.level else "open",
            "id": seat.player,
            "name": seat.name,
            "level": seat.level,
            "program": seat.program,
            "absence": seat.absence,
            "deadline": _on_the_wall(clock, info.deadline(index)),
            "hand_over_at": _on_the_wall(clock, absences.hand_over_at(info, index, settings)),
            "votes": seat.votes.copy(),
            "forfeited": index in info.result["forfeited"] if info.result else counting.has_forfeited(seat),
        }
        for index, seat in enumerate(info.seats)
    ]
    if info.is_slow and info.status != "over":
        for occupant, seat in zip(occupants, info.seats, strict=True):
            if seat.holiday_until is not None:
                occupant["holiday_until"] = clock.on_the_wall(seat.holiday_until)
    return occupants


def summary(row: TableRow, info: TableInfo, player: str | None, settings: Settings, clock: Clock) -> TableSummary:
    held = info.seats_of(player)
    return {
        "id": row.id,
        "status": info.status,
        "game": info.game,
        "players": _occupants(info, settings, clock),
        "seats": held,
        "your_turn": info.awaits(player),
        "is_host": player == info.host,
        "practice": info.practice,
        "lesson": info.lesson,
        "turn_seconds": info.turn_seconds,
        "bank_seconds": info.bank_seconds,
        "closes_at": _on_the_wall(clock, info.closes_at(settings.return_seconds)),
        "abandon_votes": info.abandon_votes,
        "rematch": info.rematch,
        "changed_at": row.changed_at,
        "result": info.result,
    }
