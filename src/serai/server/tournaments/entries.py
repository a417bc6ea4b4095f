"""Joining and leaving. Either holds from the next round on, and changes no game that has been drawn."""

from sqlalchemy import Connection, delete

from serai.server import keys, names
from serai.server.api.tournaments import Attendance
from serai.server.players import store as players
from serai.server.players.store import Device
from serai.server.storage.schema import entrants
from serai.server.tournaments import store
from serai.server.tournaments.model import MOST_ENTRANTS, Entrant, Tournament
from serai.server.tournaments.text import TournamentRefused


def join(connection: Connection, tournament_id: str, device: Device) -> None:
    """Joining again changes nothing, or brings back a player who had withdrawn."""
    players.lock_as(connection, device)
    tournament = _unfinished(connection, tournament_id)
    entrant = tournament.entrant_of(device.player_id)
    if entrant is None:
        _require_room_for_newcomer(tournament)
        store.add_entrant(connection, tournament_id, keys.new_id(), player_id=device.player_id)
    elif entrant.attendance == "removed":
        raise TournamentRefused("removed")
    else:
        _bring_back(connection, tournament, entrant)


def add_by_name(connection: Connection, tournament_id: str, name: str) -> None:
    tournament = _unfinished(connection, tournament_id)
    if not tournament.terms.real_tables:
        raise TournamentRefused("names_need_real_tables")
    if names.unlike(name, [each.name for each in tournament.entrants]) != name:
        raise TournamentRefused("name_taken")
    _require_room_for_newcomer(tournament)
    store.add_entrant(connection, tournament_id, keys.new_id(), name=name)


def withdraw(connection: Connection, tournament_id: str, player_id: str) -> None:
    tournament = _unfinished(connection, tournament_id)
    if (entrant := tournament.entrant_of(player_id)) and entrant.attendance != "removed":
        _take_out(connection, tournament, entrant, "withdrawn")


def remove(connection: Connection, tournament_id: str, entrant_id: str) -> None:
    tournament = _unfinished(connection, tournament_id)
    _take_out(connection, tournament, tournament.entrant(entrant_id), "removed")


def restore(connection: Connection, tournament_id: str, entrant_id: str) -> None:
    """Whoever withdrew by their own wish stays out until they join again."""
    tournament = _unfinished(connection, tournament_id)
    if (entrant := tournament.entrant(entrant_id)).attendance in ("removed", "absent"):
        _bring_back(connection, tournament, entrant)


def _unfinished(connection: Connection, tournament_id: str) -> Tournament:
    tournament = store.changing(connection, tournament_id)
    if tournament.status == "over":
        raise TournamentRefused("over")
    return tournament


def _is_drawn(tournament: Tournament, entrant: Entrant) -> bool:
    return any(
        entrant.id in each.byes or any(entrant.id in game.seats for game in each.games) for each in tournament.rounds
    )


def _take_out(connection: Connection, tournament: Tournament, entrant: Entrant, attendance: Attendance) -> None:
    """One who was never drawn leaves no trace, unless they must be kept from joining again."""
    if _is_drawn(tournament, entrant) or (attendance == "removed" and entrant.player_id):
        store.set_attendance(connection, entrant.id, attendance)
    else:
        connection.execute(delete(entrants).where(entrants.c.id == entrant.id))


def _bring_back(connection: Connection, tournament: Tournament, entrant: Entrant) -> None:
    if entrant.attendance != "in":
        (_require_room if _is_drawn(tournament, entrant) else _require_room_for_newcomer)(tournament)
        store.set_attendance(connection, entrant.id, "in")


def _require_room_for_newcomer(tournament: Tournament) -> None:
    if not tournament.takes_newcomers:
        raise TournamentRefused("too_late")
    _require_room(tournament)


def _require_room(tournament: Tournament) -> None:
    if len(tournament.present) >= (limit := MOST_ENTRANTS[tournament.terms.format]):
        raise TournamentRefused("full", limit=limit)
