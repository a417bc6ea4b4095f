"""Alerts that wait to be sent. Adding one only inserts, and sending skips locked rows, so neither waits for the other.

A server claims an alert by moving its `due_at` ahead, and goes on doing so while it sends. If that server dies, the
alert soon falls due again for any server.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, exists, func, insert, select, update

from serai.server import keys
from serai.server.alerts.notes import Note
from serai.server.api.alerts import OutboxCount
from serai.server.storage.direct import Statement
from serai.server.storage.schema import outbox

Medium = Literal["push", "channel"]
Kind = Literal["turn", "start", "stand_in", "clock", "result", "rematch", "listed"]

LEASE = 15
"""In seconds: how long a claim lasts unless it is renewed."""
MOST_CLAIMED_AT_ONCE = 200
THREADS = {"start": "turn", "stand_in": "turn"}
"""Of a table's unsent alerts in one thread only the latest counts. Any other kind is a thread of its own."""

NOTE = TypeAdapter(Note)
EARLIEST = Statement(select(func.min(outbox.c.due_at)))
ADD = Statement(insert(outbox), *outbox.c.keys())


class Occasion(NamedTuple):
    """Something that happened at a table. It is put into words when it is sent, so the outbox holds no names."""

    kind: Kind
    table_id: str


class Alert(NamedTuple):
    id: str
    medium: Medium
    address: str
    """A device's digest, or a channel's id."""
    subject: Occasion | Note
    failures: int


class Postponement(NamedTuple):
    due_at: float
    failures: int


def add(connection: Connection, medium: Medium, addresses: Collection[str], subject: Occasion | Note) -> None:
    row: dict[str, object] = {"medium": medium, "created_at": time.time(), "due_at": 0, "failures": 0}
    if isinstance(subject, Note):
        row |= {"note": NOTE.dump_json(subject).decode(), "kind": None, "table_id": None, "thread": None}
    else:
        row |= {"note": None, **subject._asdict(), "thread": THREADS.get(subject.kind, subject.kind)}
    ADD.write(connection, [{**row, "id": keys.new_id(), "address": each} for each in addresses])


def has_due(connection: Connection, now: float) -> bool:
    ((earliest,),) = EARLIEST.read(connection)
    return earliest is not None and earliest <= now


def settle(connection: Connection, outcomes: Mapping[str, Postponement | None]) -> None:
    """Postpone alerts, by their ids, and remove those that need nothing more."""
    done = [alert_id for alert_id, outcome in outcomes.items() if outcome is None]
    connection.execute(delete(outbox).where(outbox.c.id.in_(_unlocked(outbox.c.id.in_(done)))))
    if later := [{"alert": alert_id, **outcome._asdict()} for alert_id, outcome in outcomes.items() if outcome]:
        connection.execute(update(outbox).where(outbox.c.id.in_(_unlocked(outbox.c.id == bindparam("alert")))), later)


def claim(connection: Connection, now: float, held: Sequence[str]) -> list[Alert]:
    """Renew the claims that are `held`, and claim what else is due, the oldest first."""
    due = select(outbox).where(outbox.c.due_at <= now, outbox.c.id.not_in(held)).order_by(outbox.c.created_at)
    rows = connection.execute(due.limit(MOST_CLAIMED_AT_ONCE).with_for_update(skip_locked=True)).all()
    replaced = _drop_replaced(connection)  # Only now, as two alerts of one thread may have come a moment ago.
    rows = [row for row in rows if row.id not in replaced]
    claimed = _unlocked(outbox.c.id.in_([*held, *(row.id for row in rows)]))
    connection.execute(update(outbox).where(outbox.c.id.in_(claimed)).values(due_at=now + LEASE))
    return [
        Alert(
            row.id,
            row.medium,
            row.address,
            NOTE.validate_json(row.note) if row.note else Occasion(row.kind, row.table_id),
            row.failures,
        )
        for row in rows
    ]


def _drop_replaced(connection: Connection) -> set[str]:
    newer = outbox.alias()
    same = [newer.c[name] == outbox.c[name] for name in ("address", "table_id", "thread")]
    replaced = set(connection.scalars(_unlocked(exists().where(*same, newer.c.created_at > outbox.c.created_at))))
    if replaced:
        connection.execute(delete(outbox).where(outbox.c.id.in_(replaced)))
    return replaced


def count(connection: Connection) -> OutboxCount:
    waiting, retrying = connection.execute(
        select(func.count(), func.count().filter(outbox.c.failures > 0)).select_from(outbox)
    ).one()
    return {"waiting": waiting, "retrying": retrying}


def _unlocked(condition: ColumnElement[bool]) -> Select[str]:
    return select(outbox.c.id).where(condition).with_for_update(skip_locked=True).correlate(None)
