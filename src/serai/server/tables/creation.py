"""New tables: from a request, from a record, or as a rematch."""

from dataclasses import replace
from typing import Any

from serai.core.documents import parse_document
from serai.core.edition import Edition
from serai.core.errors import BadEdition, BadSetup
from serai.core.position import write_start
from serai.core.rules import Rules
from serai.games import find_game, from_record
from serai.server.api.requests import NewTable, Upload
from serai.server.players.store import Player
from serai.server.settings import Limits
from serai.server.tables import clocks, lobby
from serai.server.tables.events import RematchOffered
from serai.server.tables.info import Origin, Seat, TableInfo
from serai.server.tables.table import Table
from serai.server.text import Refused


def from_request(request: NewTable, creator: Player, limits: Limits) -> tuple[TableInfo, Origin]:
    rules, origin = _afresh(request) if request.record is None else _from_record(request, request.record)
    practice = request.practice or request.record is not None
    for what, given in ("hints", request.hints or None), ("a seed", request.seed), ("a lesson", request.lesson):
        if given is not None and not practice:
            raise Refused("practice_only", what=what)
    info = TableInfo(
        rules.name,
        dict(rules.options),
        rules.edition.name,
        creator.id,
        _seats(request, creator, limits),
        start=request.start,
        listed=request.listed,
        random_order=request.random_order,
        practice=practice,
        hints=request.hints,
        lesson=request.lesson,
        turn_seconds=request.turn_seconds,
        bank_seconds=request.bank_seconds,
        increment_seconds=request.increment_seconds,
    )
    clocks.check(info)
    return info, origin


def rematch(old: TableInfo, origin: Origin, asker: Player) -> tuple[TableInfo, Origin]:
    """The same table with a new deal. The asker hosts it, and the other players' seats are open until they come."""
    seats = [Seat() if seat.player else Seat(level=seat.level) for seat in old.seats]
    fresh: dict[str, Any] = {"status": "waiting", "awaited": [], "rematch": None, "result": None, "lesson": None}
    fresh |= {"removed_names": old.removed_names.copy(), "part_of": None, "seal": None, "return_seconds": None}
    info = replace(old, host=asker.id, seats=seats, muted=old.muted.copy(), removed=old.removed.copy(), **fresh)
    info.was_listed = True  # Its seats are spoken for.
    lobby.take_seats(info, asker, lobby.party_of(old, asker))
    return info, Origin(origin.edition, checked=origin.checked)


def offer_rematch(table: Table, known: str | None, new_id: str) -> None:
    """Point a finished table to the next one, unless someone else has done so since the asker looked."""
    if table.info.rematch == known:
        table.info.rematch = new_id
        table.emit(RematchOffered(table.id, table.info.members()))


def edition_in_request(kind: type[Rules], edition: str | dict[str, Any] | None, file: Upload | None) -> Edition:
    """A request can name a built-in edition or carry a whole one, but never name a file of the server's."""
    if file is None:
        return kind.edition_type.embedded(edition)
    if edition is not None:
        raise BadEdition("Give either edition or edition_file, not both")
    return kind.edition_type.embedded(parse_document(file.text.encode(), file.filename, BadEdition))


def _afresh(request: NewTable) -> tuple[Rules, Origin]:
    if request.game is None or request.position is not None:
        raise BadSetup("A table needs a game, or a record to start from. Only a record has a position")
    kind = find_game(request.game)
    edition = edition_in_request(kind, request.edition, request.edition_file)
    rules = kind.set_up(len(request.seats), request.options, edition)
    return rules, Origin(rules.recorded_edition(), request.seed)


def _from_record(request: NewTable, record: dict[str, Any]) -> tuple[Rules, Origin]:
    if request.options or request.edition is not None or request.edition_file is not None:
        raise BadSetup("A record brings its own options and edition")
    game = from_record(record, request.seed)
    if request.game is not None and find_game(request.game).name != game.name:
        raise BadSetup(f"The record is of {game.name}, not of the game that was asked for")
    if len(request.seats) != game.players:
        raise BadSetup(f"The record is of a game for {game.players}, but {len(request.seats)} seats were asked for")
    events = game.events()
    if request.position is not None and request.position > len(events):
        raise BadSetup(f"The record has only {len(events)} events")
    planned = [] if request.position is None else [event for event in events if "shuffle" in event]
    rules, opening = game.rules, events[: request.position]
    return rules, Origin(rules.recorded_edition(), request.seed, opening, planned, start=write_start(rules))


def _seats(request: NewTable, creator: Player, limits: Limits) -> list[Seat]:
    names = dict(enumerate(request.names))
    seats = [lobby.new_seat(kind, names.get(index), index, creator, limits) for index, kind in enumerate(request.seats)]
    if request.sit and "human" in request.seats:
        seats[request.seats.index("human")] = lobby.seat_for(creator)
    elif request.sit and "local" not in request.seats:
        raise BadSetup('A table needs a "human" seat for its creator. To watch bots play, give "sit": false')
    return seats
