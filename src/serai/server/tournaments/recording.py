"""Puts the games of a tournament at real tables among the club's results, once no correction is to be expected."""

from sqlalchemy import Connection

from serai.games import find_game
from serai.server.paper.results import confirming
from serai.server.paper.results import store as paper
from serai.server.paper.results.store import Finisher, Report
from serai.server.tournaments import store
from serai.server.tournaments.model import Game, Tournament


def record_games(connection: Connection, tournament: Tournament, recorder_id: str | None, is_owner: bool) -> None:
    """Anyone can organise a tournament, so only an owner's word moves a rating without the players confirming it."""
    origin = store.origin_of(connection, tournament.id)
    edition = find_game(tournament.terms.game).edition_type.embedded(origin.edition)
    for played in tournament.rounds:
        for game in played.games:
            if finishers := _finishers(tournament, game):
                report = Report(edition, origin.is_rated, finishers)
                (confirming.enter if is_owner else paper.add)(connection, report, recorder_id)


def _finishers(tournament: Tournament, game: Game) -> list[Finisher]:
    """None, unless it was played out between at least two of the club's players."""
    seated = [tournament.by_id[each] for each in game.seats if each]
    members = [each.player_id for each in seated if each.player_id]
    if not game.entered or game.entered.forfeited or len(members) < 2 or len(set(members)) < len(members):
        return []
    results = zip(game.entered.scores, game.entered.places, seated, strict=True)
    return [Finisher(score, place, each.player_id, each.name) for score, place, each in results]
