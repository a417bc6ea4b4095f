"""Stores a result from a real table, and says how it stands."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, func, insert, select

from serai.core.edition import Edition
from serai.games import find_game
from serai.server import keys, names
from serai.server.api.paper import PaperResult, PaperSeat
from serai.server.paper import rows
from serai.server.paper.text import PaperRefused
from serai.server.players import store as people
from serai.server.storage.schema import paper_results, paper_seats, players, results
from serai.server.tables.erasure import NEUTRAL_NAME

LONGEST_LIST = 100


@dataclass(frozen=True)
class Finisher:
    """One seat of a result. It has a player of the club, or else only a name."""

    score: int
    rank: int
    player_id: str | None = None
    name: str | None = None
    breakdown: dict[str, int] | None = None


@dataclass(frozen=True)
class Report:
    """A finished game, as someone reports it."""

    edition: Edition
    rated: bool
    """Whether games on that edition are rated."""
    finishers: Sequence[Finisher]


class Viewer(NamedTuple):
    id: str | None
    is_owner: bool = False


def add(connection: Connection, report: Report, recorder_id: str | None) -> str:
    """Store an unconfirmed result, and return its id. Whoever records it agrees with it."""
    _check(connection, report)
    result_id, edition = keys.new_id(), report.edition
    about = {"game": edition.game, "edition": edition.model_dump_json(), "rated": report.rated}
    made = {"id": result_id, "recorder_id": recorder_id, "created_at": time.time()}
    connection.execute(insert(paper_results), about | made)
    seats = [
        {
            "result_id": result_id,
            "seat": seat,
            "player_id": each.player_id,
            "name": None if each.player_id else each.name,
            "score": each.score,
            "rank": each.rank,
            "breakdown": each.breakdown and json.dumps(each.breakdown),
            "agrees": True if each.player_id and each.player_id == recorder_id else None,
        }
        for seat, each in enumerate(report.finishers)
    ]
    connection.execute(insert(paper_seats), seats)
    return result_id


def _check(connection: Connection, report: Report) -> None:
    most, count = find_game(report.edition.game).player_counts[-1], len(report.finishers)
    if not 2 <= count <= most:
        raise PaperRefused("seat_count", least=2, most=most, count=count)
    members = [each.player_id for each in report.finishers if each.player_id]
    if len(set(members)) < len(members):
        raise PaperRefused("player_twice")
    known = select(players.c.id).where(players.c.id.in_(members)).with_for_update(read=True, key_share=True)
    if set(connection.scalars(known)) != set(members):
        raise PaperRefused("no_member")


def submit(connection: Connection, report: Report, recorder_id: str, limit: int) -> str:
    """Store a player's result, unless they have too many that wait."""
    people.lock(connection, recorder_id)
    waiting = select(func.count()).where(
        paper_results.c.recorder_id == recorder_id, paper_results.c.confirmed_by.is_(None)
    )
    if connection.execute(waiting).scalar_one() >= limit:
        raise PaperRefused("too_many_results", limit=limit)
    return add(connection, report, recorder_id)


def seats_of(connection: Connection, result_id: str) -> Sequence[Row[Any]]:
    """Each with the name that it is `shown` by."""
    shown = func.coalesce(players.c.name, paper_seats.c.name, NEUTRAL_NAME).label("shown")
    query = select(paper_seats, shown).outerjoin(players).where(paper_seats.c.result_id == result_id)
    return connection.execute(query.order_by(paper_seats.c.seat)).all()


def is_claimable(seat: Row[Any]) -> bool:
    return seat.player_id is None and seat.name is not None


def members_agree(seats: Sequence[Row[Any]]) -> bool:
    """Whether every player of the club in a result has confirmed it, and they are at least two."""
    members = [seat for seat in seats if seat.player_id]
    return len({seat.player_id for seat in members}) > 1 and all(seat.agrees for seat in members)


def may_withdraw(result: Row[Any], seats: Sequence[Row[Any]], viewer: Viewer) -> bool:
    """If its recorder has been forgotten, any of its players may."""
    keepers = {result.recorder_id} if result.recorder_id else {seat.player_id for seat in seats if seat.player_id}
    return viewer.is_owner or viewer.id in keepers


def answer(connection: Connection, result_id: str, viewer: Viewer) -> PaperResult:
    return _answer(connection, rows.find(connection, paper_results, result_id, "no_result"), viewer)


def unconfirmed(connection: Connection, viewer: Viewer, *, everyones: bool = False) -> list[PaperResult]:
    """Those that the viewer recorded, or is in and has not disputed, the latest first."""
    query = select(paper_results).where(paper_results.c.confirmed_by.is_(None))
    if not everyones:
        theirs = select(paper_seats.c.result_id).where(
            paper_seats.c.player_id == viewer.id, paper_seats.c.agrees.is_not(False)
        )
        query = query.where((paper_results.c.recorder_id == viewer.id) | paper_results.c.id.in_(theirs))
    found = connection.execute(query.order_by(paper_results.c.created_at.desc()).limit(LONGEST_LIST)).all()
    return [_answer(connection, result, viewer) for result in found]


def _answer(connection: Connection, result: Row[Any], viewer: Viewer) -> PaperResult:
    seats, is_open = seats_of(connection, result.id), result.confirmed_by is None
    keeps_it = is_open and may_withdraw(result, seats, viewer)
    shown = names.distinct([seat.shown for seat in seats])
    return {
        "id": result.id,
        "game": result.game,
        "edition": json.loads(result.edition)["name"],
        "rated": result.rated,
        "seats": [_seat(seat, name, is_open) for seat, name in zip(seats, shown, strict=True)],
        "recorder": connection.scalar(select(players.c.name).where(players.c.id == result.recorder_id)),
        "recorded_at": result.created_at,
        "confirmed_by": result.confirmed_by,
        "void": not is_open and _is_void(connection, result.id, seats),
        "may_withdraw": keeps_it,
        "may_confirm": keeps_it and (viewer.is_owner or members_agree(seats)),
    }


def _is_void(connection: Connection, result_id: str, seats: Sequence[Row[Any]]) -> bool:
    """Voiding a result takes it out of its players' past games."""
    is_kept = connection.scalar(select(exists().where(results.c.table_id == result_id)))
    return any(seat.player_id for seat in seats) and not is_kept


def _seat(seat: Row[Any], name: str, is_open: bool) -> PaperSeat:
    return {
        "player": seat.player_id,
        "name": name,
        "score": seat.score,
        "rank": seat.rank,
        "claimable": is_open and is_claimable(seat),
        "agrees": seat.agrees,
    }
