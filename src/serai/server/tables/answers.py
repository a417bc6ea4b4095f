"""The one exit for what a table shows. It lists what may be seen, and all of the game comes from a seat's view."""

from collections.abc import Callable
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
    info, public = table.info, public_of(table)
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


def is_unmoved(table: Table, shot: Snapshot) -> bool:
    """Whether the game looks to this viewer as it did. Whoever holds several seats may now be shown another."""
    seat = shot.personal["seat"]
    if shot.position is None or table.positions.get(seat) is not shot.position or len(shot.personal["seats"]) > 1:
        return False
    return seat is None or bool(table.info.seats[seat].step == shot.personal["step"])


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


def public_of(table: Table) -> Public:
    key, old = (table.version, table.clock.downtime), table.public
    if old is not None and old.key == key:
        return old
    info, holders = table.info, [seat.holder for seat in table.info.seats]
    if old is not None and holders == old.holders:
        holders = old.holders
    log_length = 0 if info.status == "waiting" else table.game.log_length
    rest: tuple[object, ...] = holders, info.host, info.status, table.chat.next_id, log_length, len(table.rewinds)
    table.public = Public(
        key,
        _public_fields(table),
        to_act=info.awaited.copy(),
        holders=holders,
        chat=table.chat_for(SCREEN).latest,
        log_length=log_length,
        rewinds=len(table.rewinds),
        rest=old.rest if old is not None and rest == old.rest else rest,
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


def _for_awaited(info: TableInfo, clock: Clock, moment_of: Callable[[int], float | None]) -> dict[int, float | None]:
    """A time on the wall for each awaited seat. Their turns mostly began together, so each time is converted once."""
    moments = {index: moment_of(index) for index in info.awaited}
    on_the_wall = {moment: _on_the_wall(clock, moment) for moment in set(moments.values())}
    return {index: on_the_wall[moment] for index, moment in moments.items()}


def _occupants(info: TableInfo, settings: Settings, clock: Clock) -> list[Occupant]:
    deadlines = _for_awaited(info, clock, info.deadline) if info.has_clock else {}
    hand_overs = _for_awaited(info, clock, lambda index: absences.hand_over_at(info, index, settings))
    occupants: list[Occupant] = [
        {
            "kind": "human" if seat.player else "bot" if seat.level else "open",
            "id": seat.player,
            "name": seat.name,
            "level": seat.level,
            "program": seat.program,
            "absence": seat.absence,
            "deadline": deadlines.get(index),
            "hand_over_at": hand_overs.get(index),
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
