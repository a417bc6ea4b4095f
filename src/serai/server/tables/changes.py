"""What the database must be told when a table has changed."""

from serai.server.api.answers import TableResult
from serai.server.storage.results import Ending, Finisher
from serai.server.storage.tables import Change
from serai.server.tables.sitting import ORIGIN, SITTING
from serai.server.tables.table import Table

BOTS_GRACE = 3.0
"""The server that makes a change plays the bots that follow it. After this many seconds, any server does."""


def has_changed(table: Table) -> bool:
    return bool(table.unsaved) or SITTING.dump_json(table.sitting).decode() != table.saved_sitting


def change_to(table: Table, old_members: set[str], was_over: bool) -> Change:
    sitting, members = table.sitting, table.sitting.members()
    ending = _ending(table, sitting.result) if sitting.result and not was_over else None
    return Change(
        table_id=table.id,
        base=table.version,
        sitting=SITTING.dump_json(sitting).decode(),
        origin=None if table.version else ORIGIN.dump_json(table.origin).decode(),
        first_entry=table.journal_length,
        entries=table.unsaved,
        listed=sitting.listed and sitting.status != "over",
        due_at=_due_at(table),
        members=members if ending or members != old_members else None,
        is_over=sitting.status == "over",
        ending=ending,
    )


def mark_saved(table: Table, change: Change) -> None:
    table.version += 1
    table.journal_length += len(change.entries)
    table.saved_sitting, table.unsaved = change.sitting, []


def _due_at(table: Table) -> float | None:
    sitting = table.sitting
    moments = [deadline for index in sitting.awaited if (deadline := sitting.deadline(index)) is not None]
    if sitting.awaited_bots():
        moments.append(table.clock.now() + BOTS_GRACE)
    return min(moments, default=None)


def _ending(table: Table, result: TableResult) -> Ending:
    """A game is rated if it is comparable, has rivals, and nobody saw the secrets of two seats."""
    sitting = table.sitting
    finishers = [
        Finisher(index, seat.player or seat.level or "", bool(seat.player), score, rank, seat.is_given_up)
        for index, (seat, score, rank) in enumerate(zip(sitting.seats, result["scores"], result["ranks"], strict=True))
        if not seat.local
    ]
    comparable = not sitting.practice and not result["ended_early"] and isinstance(table.origin.edition, str)
    has_rivals = len({finisher.contender for finisher in finishers}) > 1
    rated = comparable and has_rivals and len(finishers) == len(sitting.seats)
    return Ending(sitting.game, len(sitting.seats), finishers, comparable, rated)
