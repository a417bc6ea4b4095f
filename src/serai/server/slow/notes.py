"""Private notes. Each belongs to one player in one seat, so neither a shared device nor a seat's link shows it."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select, update

from serai.server.players import store as players
from serai.server.players.store import Device
from serai.server.slow.text import SlowRefused
from serai.server.storage.schema import notes, tables
from serai.server.text import Refused
from serai.server.user_text import STEERING


class Note(NamedTuple):
    text: str = ""
    revision: int = 0


def cleaned(text: str, limit: int) -> str:
    """The text with its lines kept, and without what could steer a screen."""
    text = "\n".join(STEERING.sub(r"\1", text + "\n").splitlines())
    if len(text) > limit:
        raise SlowRefused("note_too_long", limit=limit)
    return text


def read(connection: Connection, table_id: str, player_id: str, seat: int) -> Note:
    row = connection.execute(select(notes.c.text, notes.c.revision).where(*_own(table_id, player_id, seat))).first()
    return Note(*row or ())


def save(connection: Connection, device: Device, table_id: str, seat: int, text: str, edited: int | None) -> Note:
    """Saving the text that is there already changes nothing, so a request can be sent again."""
    players.lock_as(connection, device)
    here = select(tables.c.id).where(tables.c.id == table_id).with_for_update(read=True, key_share=True)
    if connection.scalar(here) is None:
        raise Refused("no_table")
    old = read(connection, table_id, device.player_id, seat)
    if text == old.text:
        return old
    if edited not in (None, old.revision):
        raise SlowRefused("note_changed")
    new = Note(text, old.revision + 1)
    if old.revision:
        connection.execute(update(notes).where(*_own(table_id, device.player_id, seat)).values(new._asdict()))
    else:
        connection.execute(
            insert(notes), {"table_id": table_id, "player_id": device.player_id, "seat": seat, **new._asdict()}
        )
    return new


def _own(table_id: str, player_id: str, seat: int) -> tuple[ColumnElement[bool], ...]:
    return notes.c.table_id == table_id, notes.c.player_id == player_id, notes.c.seat == seat
