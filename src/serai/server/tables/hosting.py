"""What only a table's host can do, and the seats' reissued links."""

from serai.games import find_game
from serai.server import keys
from serai.server.api.requests import NewSeat, TableChanges
from serai.server.players.store import Player
from serai.server.tables import absences, clocks, counting, endings, lobby
from serai.server.tables.info import UNKNOWN_NAME, Seat, TableInfo
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def adjust(table: Table, host: Player, changes: TableChanges) -> None:
    table.info.require_host(host.id)
    info, given = table.info, changes.model_fields_set
    if given - {"listed", "paused", "lesson"}:
        info.require("waiting")
    if (changes.hints or changes.lesson is not None) and not info.practice:
        raise Refused("practice_only", what="hints" if changes.hints else "a lesson")
    if "options" in given:
        _set_options(table, changes.options)
    if "paused" in given:
        clocks.set_paused(table, changes.paused)
    for key in given - {"options", "paused"}:
        setattr(info, key, getattr(changes, key))
    clocks.check(info)


def _set_options(table: Table, options: dict[str, object]) -> None:
    info, kind = table.info, find_game(table.info.game)
    chosen = kind.set_up(len(info.seats), options, kind.edition_type.embedded(table.origin.edition)).options
    if table.origin.opening is not None and chosen != info.options:
        raise Refused("invalid", cause="A record brings its own options and edition")
    info.options = dict(chosen)


def add_seat(table: Table, host: Player, request: NewSeat) -> None:
    table.info.require_host(host.id)
    seats = table.info.seats
    lobby.resize(table, [*seats, lobby.new_seat(request.kind, request.name, len(seats), host, table.settings.limits)])


def replace_seat(table: Table, host: Player, index: int, request: NewSeat) -> None:
    table.info.require_host(host.id)
    info = table.info
    old, new = info.seat(index), lobby.new_seat(request.kind, request.name, index, host, table.settings.limits)
    if old.player not in (None, host.id):
        raise Refused("not_your_seat", seat=index)
    if not (info.status == "playing" and info.practice and new.level):
        info.require("waiting")
    new.step, new.last = old.step, old.last
    info.seats[index] = new
    info.make_names_distinct()


def remove_seat(table: Table, host: Player, index: int) -> None:
    """A guest loses every seat that they hold, and cannot come back unless the host lets them in again."""
    table.info.require_host(host.id)
    info = table.info
    guest = info.seat(index).player
    if guest is not None and guest != info.host:
        _remove_player(table, guest)
    elif info.status == "playing":
        raise Refused("host_stays") if guest else Refused("not_a_person", seat=index)
    else:
        lobby.resize(table, [seat for at, seat in enumerate(info.seats) if at != index])


def _remove_player(table: Table, guest: str) -> None:
    info = table.info
    held = info.seats_of(guest)
    if not held:
        return
    name = info.seats[held[0]].name or ""
    if info.status == "waiting":
        for index in held:
            info.seats[index] = Seat()
        table.add_notice(NOTICES("turned_away", name=name), player=guest)
    else:
        info.require("playing")
        was_present = any(info.seats[index].is_played_by_person for index in held)
        for index in held:
            seat = info.seats[index]
            seat.forfeited = seat.forfeited or (not was_present and counting.has_forfeited(seat))
            seat.removed_by, seat.shut_out = None if info.can_abort else info.host, True
            absences.stand_in(table, index, "removed")
        if was_present:
            endings.charge_the_host(table)
    info.removed.append(guest)
    info.removed_names[guest] = name


def readmit(table: Table, host: Player, guest: str) -> None:
    """Undo a removal. Before the start the guest can join again, and after it they can return to their seat."""
    info = table.info
    info.require_host(host.id)
    if guest in info.removed:
        info.removed.remove(guest)
        for seat in info.seats:
            if seat.player == guest and info.status == "playing" and not seat.forfeited:
                seat.absence = "handed_over"
        table.add_notice(NOTICES("readmitted", name=info.removed_names.pop(guest, UNKNOWN_NAME)), player=guest)


def replace_missing_host(table: Table, missing: str, successor: str) -> None:
    if table.info.host == missing and table.info.needs_its_host:
        lobby.pass_on_host(table, successor)


def start(table: Table, host: Player) -> None:
    table.info.require_host(host.id)
    lobby.start(table)


def set_muted(table: Table, host: Player, player: str, muted: bool) -> None:
    table.info.require_host(host.id)
    info = table.info
    if player not in {*info.members(), *info.muted, *(speaker for speaker, _ in table.chat.speakers)}:
        raise Refused("no_player")
    info.muted = sorted({*info.muted, player} if muted else set(info.muted) - {player})


def reissue_link(table: Table, host: Player, index: int, secret: str) -> None:
    """Whoever uses the link sees the seat's secrets, so the whole table is told of it."""
    table.info.require_host(host.id)
    seat = _claimable(table, index)
    seat.claim = keys.digest(secret)
    table.add_notice(NOTICES("link_reissued", name=seat.name), index)


def claim(table: Table, player: Player, secret: str) -> None:
    """The seat keeps its name, by which the log and the others know it."""
    info, wanted = table.info, keys.digest(secret)
    index = next((index for index, seat in enumerate(info.seats) if seat.claim == wanted), None)
    if index is None:
        raise Refused("no_link")
    if player.id in info.removed:
        raise Refused("removed")
    seat = _claimable(table, index)
    if info.seats_of(player.id) not in ([], [index]):
        raise Refused("already_seated")
    if info.status == "playing":
        _note_the_change_of_hands(info, seat, player.id)
    if seat.player != player.id:
        clocks.set_holiday(table, seat, None)
    seat.player, seat.program, seat.local, seat.claim = player.id, player.bot, False, None
    table.add_notice(NOTICES("claimed", name=player.name), index)
    absences.welcome_back(table, index)


def _note_the_change_of_hands(info: TableInfo, seat: Seat, successor: str) -> None:
    """A host can open any link in a second browser, so `counting` must know of it."""
    seat.was_local = seat.was_local or seat.local
    if info.can_abort or successor == seat.player or seat.lent_by:
        return
    if seat.player == info.host and not seat.local:
        seat.lent_by = info.host
    else:
        seat.changed_hands, seat.removed_by = True, info.host


def _claimable(table: Table, index: int) -> Seat:
    seat = table.info.seat(index)
    if table.info.status == "over":
        raise Refused("over")
    if seat.player is None:
        raise Refused("not_a_person", seat=index)
    if seat.is_given_up:
        raise Refused("seat_given_up")
    return seat
