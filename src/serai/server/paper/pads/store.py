"""Stores a shared score pad and the sheets that are handed in."""

import json
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select, update

from serai.core.result import Tally
from serai.games.vegas.scorepad.reasons import tally
from serai.server import keys, names
from serai.server.paper import rows
from serai.server.paper.results import store as results
from serai.server.paper.results.store import Finisher, Report
from serai.server.paper.rows import Opened
from serai.server.paper.text import PaperRefused
from serai.server.storage.schema import pad_entries, pads, players
from serai.server.tables.erasure import NEUTRAL_NAME

Sheet = dict[str, Any]


class Entry(NamedTuple):
    """What one player has handed in. Each sheet has the name that it is shown by."""

    number: int
    player_id: str | None
    sheets: list[Sheet]


class StoredPad(NamedTuple):
    row: Row[Any]
    entries: list[Entry]

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for entry in self.entries for sheet in entry.sheets]

    @property
    def is_complete(self) -> bool:
        return bool(len(self.sheets) == self.row.players)

    def entry_of(self, player_id: str | None) -> Entry | None:
        return next((entry for entry in self.entries if player_id and entry.player_id == player_id), None)

    def tally(self) -> Tally:
        return tally({"game": "vegas", "players": self.sheets}, rows.setup_of(self.row.edition))


def add(connection: Connection, opened: Opened, limit: int) -> str:
    pad_id = keys.new_id()
    connection.execute(insert(pads), {"id": pad_id, **opened._asdict(), "created_at": time.time()})
    rows.keep_latest(connection, pads, opened.host_id, limit)
    return pad_id


def load(connection: Connection, pad_id: str, *, lock: bool = False) -> StoredPad:
    row = rows.find(connection, pads, pad_id, "no_pad", lock=lock)
    query = select(pad_entries, players.c.name).outerjoin(players).where(pad_entries.c.pad_id == pad_id)
    entries = []
    for entry in connection.execute(query.order_by(pad_entries.c.number)):
        own, *others = json.loads(entry.sheets)
        entries.append(Entry(entry.number, entry.player_id, [{**own, "name": entry.name or NEUTRAL_NAME}, *others]))
    pad = StoredPad(row, entries)
    for sheet, name in zip(pad.sheets, names.distinct([sheet["name"] for sheet in pad.sheets]), strict=True):
        sheet["name"] = name
    return pad


def hand_in(connection: Connection, pad_id: str, player_id: str, sheets: Sequence[Sheet]) -> None:
    """Replace all that the player has handed in."""
    pad = _open_to_change(connection, pad_id)
    earlier = pad.entry_of(player_id)
    if len(pad.sheets) - len(earlier.sheets if earlier else []) + len(sheets) > pad.row.players:
        raise PaperRefused("pad_full", players=pad.row.players)
    number = earlier.number if earlier else max((entry.number for entry in pad.entries), default=0) + 1
    _delete_entry(connection, pad_id, number)
    entry = {"pad_id": pad_id, "number": number, "player_id": player_id, "sheets": json.dumps(sheets)}
    connection.execute(insert(pad_entries), entry)


def take_off(connection: Connection, pad_id: str, player_id: str, number: int) -> None:
    pad = _open_to_change(connection, pad_id)
    own = pad.entry_of(player_id)
    if player_id != pad.row.host_id and (own is None or own.number != number):
        raise PaperRefused("pad_host_only")
    _delete_entry(connection, pad_id, number)


def set_players(connection: Connection, pad_id: str, player_id: str, count: int) -> None:
    """Anyone may make room. Only the host and those who have handed in may stop waiting for somebody."""
    pad = _open_to_change(connection, pad_id)
    if count < pad.row.players:
        _check_on_pad(pad, player_id)
    if count < len(pad.sheets):
        raise PaperRefused("pad_fuller", count=len(pad.sheets))
    connection.execute(update(pads).where(pads.c.id == pad_id).values(players=count))


def record(connection: Connection, pad_id: str, player_id: str, limit: int) -> str:
    """Record the pad's result, and return its id. If somebody has done so already, it is theirs."""
    pad = load(connection, pad_id, lock=True)
    _check_on_pad(pad, player_id)
    if pad.row.result_id:
        return str(pad.row.result_id)
    if not pad.is_complete:
        raise PaperRefused("pad_incomplete")
    result = pad.tally().result
    people = [
        (None, sheet["name"]) if index else (entry.player_id, None)
        for entry in pad.entries
        for index, sheet in enumerate(entry.sheets)
    ]
    finishers = [
        Finisher(score, rank, sender, name, lines)
        for (sender, name), score, rank, lines in zip(
            people, result.scores, result.ranks, result.breakdown, strict=True
        )
    ]
    report = Report(rows.setup_of(pad.row.edition).edition, pad.row.rated, finishers)
    result_id = results.submit(connection, report, player_id, limit)
    connection.execute(update(pads).where(pads.c.id == pad_id).values(result_id=result_id))
    return result_id


def _open_to_change(connection: Connection, pad_id: str) -> StoredPad:
    pad = load(connection, pad_id, lock=True)
    if pad.row.result_id:
        raise PaperRefused("pad_recorded")
    return pad


def _check_on_pad(pad: StoredPad, player_id: str) -> None:
    if player_id != pad.row.host_id and pad.entry_of(player_id) is None:
        raise PaperRefused("not_on_pad")


def _delete_entry(connection: Connection, pad_id: str, number: int) -> None:
    connection.execute(delete(pad_entries).where(pad_entries.c.pad_id == pad_id, pad_entries.c.number == number))
