"""A tournament's alerts. A table on the screen alerts its own players, when it opens and at their turns."""

from sqlalchemy import Connection

from serai.server.alerts.alerter import Alerter
from serai.server.alerts.notes import Note, list_of, words
from serai.server.tournaments.model import Round, Tournament
from serai.server.tournaments.standings import standings

MOST_WINNERS_NAMED = 4


def opened(connection: Connection, alerts: Alerter, tournament: Tournament) -> None:
    _tell_club(connection, alerts, tournament, words("tournament_open", game=words(tournament.terms.game)))


def round_began(connection: Connection, alerts: Alerter, tournament: Tournament, new: Round) -> None:
    bye = words("tournament_bye", round=new.number)
    alerts.tell_players(connection, tournament.players_among(new.byes), _note(tournament, bye))
    for game in new.games if tournament.terms.real_tables else []:
        seat = words("tournament_table", round=new.number, table=game.number)
        alerts.tell_players(connection, tournament.players_among(game.seats), _note(tournament, seat))


def left_out(connection: Connection, alerts: Alerter, tournament: Tournament, player_id: str) -> None:
    alerts.tell_players(connection, [player_id], _note(tournament, words("tournament_absent")))


def ended(connection: Connection, alerts: Alerter, tournament: Tournament) -> None:
    rows = standings(tournament)
    for row in rows:
        if row["player"] and row["attendance"] == "in":
            place = words("tournament_placed", place=row["rank"], players=len(rows))
            alerts.tell_players(connection, [row["player"]], _note(tournament, place))
    winners = [row["name"] for row in rows if row["rank"] == 1]
    if len(winners) <= MOST_WINNERS_NAMED:
        _tell_club(connection, alerts, tournament, words("tournament_won", names=list_of(winners)))


def _tell_club(connection: Connection, alerts: Alerter, tournament: Tournament, text: dict[str, str]) -> None:
    if tournament.terms.listed:
        alerts.announce(connection, tournament.organiser_id or tournament.id, _note(tournament, text))


def _note(tournament: Tournament, text: dict[str, str]) -> Note:
    return Note(text, tournament.name, tournament.path)
