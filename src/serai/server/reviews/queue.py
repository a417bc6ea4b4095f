"""Stored reviews. The unfinished ones are the queue, from which each server takes one at a time, on a lease."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select, update

from serai.server.settings import Limits
from serai.server.storage.schema import reviews
from serai.server.text import Refused

LEASE_SECONDS = 15.0
MOST_FAILURES = 3

IS_WAITING = reviews.c.asked_at.is_not(None)
LEFT_THE_QUEUE = {"asked_at": None, "asker": None, "lease": None, "leased_until": None}


class Standing(NamedTuple):
    status: str
    ahead: int = 0
    report: str | None = None
    """As JSON."""


class Lease(NamedTuple):
    review_id: str
    key: str


def ask(connection: Connection, review_id: str, is_upload: bool, asker: str, limits: Limits) -> None:
    """Queue a review, unless it is queued or done. One that failed starts again."""
    connection.execute(delete(reviews).where(reviews.c.id == review_id, reviews.c.failures >= MOST_FAILURES))
    if connection.scalar(select(reviews.c.id).where(reviews.c.id == review_id)):
        return
    askers = list(connection.scalars(select(reviews.c.asker).where(IS_WAITING)))
    if askers.count(asker) >= limits.reviews_per_player:
        raise Refused("too_many_reviews", limit=limits.reviews_per_player)
    if len(askers) >= limits.review_queue:
        raise Refused("coach_busy")
    source = {"upload_id" if is_upload else "table_id": review_id}
    row = {"id": review_id, "asker": asker, "asked_at": time.time(), "failures": 0, "progress": 0.0}
    connection.execute(insert(reviews), {**row, **source})


def standing(connection: Connection, review_id: str) -> Standing:
    row = connection.execute(select(reviews).where(reviews.c.id == review_id)).first()
    if row is None:
        return Standing("none")
    if row.asked_at is None:
        return Standing("failed" if row.failures >= MOST_FAILURES else "done", 0, row.report)
    if row.lease is not None and row.leased_until > time.time():
        return Standing("running", 0, row.report)
    ahead = connection.execute(select(func.count()).where(reviews.c.asked_at < row.asked_at)).scalar_one()
    return Standing("queued", ahead, row.report)


def oldest_free(connection: Connection) -> str | None:
    oldest = select(reviews.c.id).where(*_is_free()).order_by(reviews.c.asked_at).limit(1)
    review_id: str | None = connection.scalar(oldest)
    return review_id


def take(connection: Connection, lease: Lease) -> bool:
    """False if another server was quicker."""
    taken = update(reviews).where(reviews.c.id == lease.review_id, *_is_free())
    return connection.execute(taken.values(lease=lease.key, leased_until=time.time() + LEASE_SECONDS)).rowcount == 1


def renew(connection: Connection, lease: Lease) -> bool:
    """False if the review was deleted, or has passed to another server."""
    renewed = update(reviews).where(*_is_held(lease)).values(leased_until=time.time() + LEASE_SECONDS)
    return connection.execute(renewed).rowcount == 1


def save(connection: Connection, lease: Lease, progress: float, report: str) -> bool:
    """A review that had to start again shows its older report until it has caught up. At 1 it is done."""
    values = {"progress": progress, "report": report, **(LEFT_THE_QUEUE if progress == 1 else {})}
    saved = update(reviews).where(*_is_held(lease), reviews.c.progress <= progress).values(values)
    return connection.execute(saved).rowcount == 1


def fail(connection: Connection, lease: Lease) -> None:
    """The review is tried again, but not for ever."""
    failed = {"failures": reviews.c.failures + 1, "lease": None, "leased_until": None}
    connection.execute(update(reviews).where(*_is_held(lease)).values(failed))
    given_up = reviews.c.id == lease.review_id, reviews.c.failures >= MOST_FAILURES
    connection.execute(update(reviews).where(*given_up).values(LEFT_THE_QUEUE))


def end_leases(connection: Connection) -> None:
    """For a server that has its database to itself: any lease is from before its restart."""
    connection.execute(update(reviews).where(IS_WAITING).values(lease=None, leased_until=None))


def _is_free() -> tuple[ColumnElement[bool], ...]:
    return IS_WAITING, or_(reviews.c.lease.is_(None), reviews.c.leased_until <= time.time())


def _is_held(lease: Lease) -> tuple[ColumnElement[bool], ...]:
    return reviews.c.id == lease.review_id, reviews.c.lease == lease.key
