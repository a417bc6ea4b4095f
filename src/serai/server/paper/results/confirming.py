"""Confirming, disputing and withdrawing a result from a real table."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, update

from serai.server.api.paper import PaperReply
from serai.server.paper import rows
from serai.server.paper.results import counting, store
from serai.server.paper.results.store import Report, Viewer
from serai.server.paper.text import PaperRefused
from serai.server.storage.schema import paper_results, paper_seats


def enter(connection: Connection, report: Report, organiser_id: str | None = None) -> str:
    """Record a result that needs no confirming, such as an organiser's, and return its id. It counts at once."""
    result_id = store.add(connection, report, organiser_id)
    counting.count(connection, result_id, "organiser")
    return result_id


def reply(connection: Connection, result_id: str, player_id: str, answer: PaperReply) -> None:
    """The last player to confirm makes it count. Saying the same again changes nothing."""
    result = rows.find(connection, paper_results, result_id, "no_result", lock=True)
    seat = _seat_of(store.seats_of(connection, result_id), player_id, answer.seat)
    if (seat.player_id, seat.agrees) == (player_id, answer.agrees):
        return
    _check_open(result)
    is_theirs = (paper_seats.c.seat == seat.seat) | (paper_seats.c.player_id == player_id)  # A merge can leave two.
    theirs = update(paper_seats).where(paper_seats.c.result_id == result_id, is_theirs)
    connection.execute(theirs.values(player_id=player_id, name=None, agrees=answer.agrees))
    if all(each.agrees for each in store.seats_of(connection, result_id)):
        counting.count(connection, result_id, "players")


def _seat_of(seats: Sequence[Row[Any]], player_id: str, claimed: int | None) -> Row[Any]:
    own = next((seat for seat in seats if seat.player_id == player_id), None)
    if own is not None:
        if claimed not in (None, own.seat):
            raise PaperRefused("player_twice")
        return own
    if claimed is None or claimed >= len(seats):
        raise PaperRefused("not_in_result")
    if not store.is_claimable(seats[claimed]):
        raise PaperRefused("seat_taken")
    return seats[claimed]


def confirm(connection: Connection, result_id: str, viewer: Viewer) -> bool:
    """Make it count as it stands, and return whether it took an owner. Its recorder can leave out unclaimed seats."""
    result, seats = _kept_by(connection, result_id, viewer)
    if result.confirmed_by:
        return False
    takes_an_owner = not store.members_agree(seats)
    if takes_an_owner and not viewer.is_owner:
        raise PaperRefused("still_awaited")
    counting.count(connection, result_id, "owner" if takes_an_owner else "players")
    return takes_an_owner


def withdraw(connection: Connection, result_id: str, viewer: Viewer) -> bool:
    """Delete an unconfirmed result, and return whether it took an owner."""
    result, seats = _kept_by(connection, result_id, viewer)
    _check_open(result)
    connection.execute(delete(paper_results).where(paper_results.c.id == result_id))
    return not store.may_withdraw(result, seats, Viewer(viewer.id))


def _kept_by(connection: Connection, result_id: str, viewer: Viewer) -> tuple[Row[Any], Sequence[Row[Any]]]:
    result = rows.find(connection, paper_results, result_id, "no_result", lock=True)
    seats = store.seats_of(connection, result_id)
    if not store.may_withdraw(result, seats, viewer):
        raise PaperRefused("recorder_only")
    return result, seats


def _check_open(result: Row[Any]) -> None:
    if result.confirmed_by:
        raise PaperRefused("confirmed")
