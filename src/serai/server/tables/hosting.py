"""What only a table's host can do, and the seats' reissued links."""

from serai.games import find_game
from serai.server import keys
from serai.server.api.requests import NewSeat, TableChanges
from serai.server.storage.players import Player
from serai.server.tables import absences, lobby
from serai.server.tables.sitting import Seat
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def adjust(table: Table, changes: TableChanges) -> None:
    sitting, given = table.sitting, changes.model_fields_set
    if given - {"listed", "paused"}:
        sitting.require("waiting")
    if changes.hints and not sitting.practice:
        raise Refused("practice_only", what="hints")
    if "options" in given:
        _set_options(table, changes.options)
    if "paused" in given:
        absences.set_paused(table, changes.paused)
    for key in given - {"options", "paused"}:
        setattr(sitting, key, getattr(changes, key))


def _set_options(table: Table, options: dict[str, object]) -> None:
    sitting, kind = table.sitting, find_game(table.sitting.game)
    chosen = kind.set_up(len(sitting.seats), options, kind.edition_type.embedded(table.origin.edition)).options
    if table.origin.opening is not None and chosen != sitting.options:
        raise Refused("invalid", cause="A record brings its own options and edition")
    sitting.options = dict(chosen)


def add_seat(table: Table, host: Player, request: NewSeat) -> None:
    seats = table.sitting.seats
    lobby.resize(table, [*seats, lobby.new_seat(request.kind, request.name, len(seats), host, table.settings.limits)])


def replace_seat(table: Table, host: Player, index: int, request: NewSeat) -> None:
    sitting = table.sitting
    old, new = sitting.seat(index), lobby.new_seat(request.kind, request.name, index, host, table.settings.limits)
    if old.player not in (None, host.id):
        raise Refused("not_your_seat", seat=index)
    if not (sitting.status == "playing" and sitting.practice and new.level):
        sitting.require("waiting")
    new.step = old.step
    sitting.seats[index] = new


def remove_seat(table: Table, index: int) -> None:
    """A guest loses every seat that they hold, and cannot come back."""
    sitting = table.sitting
    guest = sitting.seat(index).player
    if guest is not None and guest != sitting.host:
        _remove_player(table, guest)
    elif sitting.status == "playing":
        raise Refused("host_stays") if guest else Refused("not_a_person", seat=index)
    else:
        lobby.resize(table, [seat for at, seat in enumerate(sitting.seats) if at != index])


def _remove_player(table: Table, guest: str) -> None:
    sitting = table.sitting
    for index in sitting.seats_of(guest):
        if sitting.status == "waiting":
            sitting.seats[index] = Seat()
        else:
            sitting.require("playing")
            absences.stand_in(table, index, "removed")
    if guest not in sitting.removed:
        sitting.removed.append(guest)


def set_muted(table: Table, player: str, muted: bool) -> None:
    sitting = table.sitting
    if player not in {*sitting.members(), *sitting.muted, *(line["player"] for line in table.chat)}:
        raise Refused("no_player")
    sitting.muted = sorted({*sitting.muted, player} if muted else set(sitting.muted) - {player})


def reissue_link(table: Table, index: int, secret: str) -> None:
    """Whoever uses the link sees the seat's secrets, so the whole table is told of it."""
    seat = _claimable(table, index)
    seat.claim = keys.digest(secret)
    table.add_notice(NOTICES("link_reissued", name=seat.name), index)


def claim(table: Table, player: Player, secret: str) -> None:
    sitting, wanted = table.sitting, keys.digest(secret)
    index = next((index for index, seat in enumerate(sitting.seats) if seat.claim == wanted), None)
    if index is None:
        raise Refused("no_link")
    if player.id in sitting.removed:
        raise Refused("removed")
    seat = _claimable(table, index)
    if sitting.seats_of(player.id) not in ([], [index]):
        raise Refused("already_seated")
    seat.player, seat.name, seat.program, seat.local, seat.claim = player.id, player.name, player.bot, False, None
    table.add_notice(NOTICES("claimed", name=seat.name), index)
    absences.welcome_back(table, index)


def _claimable(table: Table, index: int) -> Seat:
    seat = table.sitting.seat(index)
    if table.sitting.status == "over":
        raise Refused("over")
    if seat.player is None:
        raise Refused("not_a_person", seat=index)
    if seat.is_given_up:
        raise Refused("seat_given_up")
    return seat
