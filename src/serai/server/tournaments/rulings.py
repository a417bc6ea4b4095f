"""What an organiser can do to the games: stop them, and enter their results. None of it helps their own game."""

from dataclasses import dataclass

from serai.core.result import Result
from serai.server.api.tournaments import EnteredResult
from serai.server.club import Club
from serai.server.owners.tables import unless_refused
from serai.server.tables import endings
from serai.server.tables.info import places_of
from serai.server.tables.table import Table
from serai.server.text import NOTICES
from serai.server.tournaments import director
from serai.server.tournaments.model import Game, Outcome, Tournament
from serai.server.tournaments.text import TournamentRefused


@dataclass(frozen=True)
class Organiser:
    """A caller who may run a tournament, with the tournament as it was when they called."""

    club: Club
    tournament: Tournament
    id: str | None
    is_owner: bool


async def enter_result(organiser: Organiser, game: Game, result: EnteredResult) -> None:
    """A table that is still playing is stopped."""
    tournament, club = organiser.tournament, organiser.club
    if not tournament.may_enter(game, organiser.id, organiser.is_owner):
        raise TournamentRefused("own_game")
    if len(result.seats) != len(game.seats):
        raise TournamentRefused("seat_count", seats=len(game.seats))
    ranked = Result.ranked([{"total": seat.score} for seat in result.seats], [seat.tiebreak for seat in result.seats])
    forfeited = [index for index, seat in enumerate(result.seats) if seat.forfeited]
    outcome = Outcome("entered", ranked.scores, places_of(ranked.ranks, forfeited), forfeited)
    await stop_games(organiser, [game])
    await club.database.write(club.tournaments.enter, tournament.id, game.id, outcome)


async def end_tournament(organiser: Organiser) -> None:
    """At real tables, a game that has no result by now is void."""
    tournament, club = organiser.tournament, organiser.club
    games = [game for each in tournament.rounds for game in each.games]
    await stop_games(organiser, games)
    await club.database.write(club.tournaments.end, tournament.id, organiser.id, organiser.is_owner)


async def stop_games(organiser: Organiser, games: list[Game]) -> None:
    """Those that are still playing are scored as they stand."""
    tournament, club = organiser.tournament, organiser.club
    if not tournament.terms.real_tables:
        await director.open_tables(club, tournament.id)
        for game in games:
            if not game.outcome:
                with unless_refused("no_table", "damaged"):
                    await club.tables.change(game.id, _stop, organiser.id)


def _stop(table: Table, organiser_id: str | None) -> None:
    """An organiser who stops their own game forfeits it, as a host does."""
    if table.info.status == "playing":
        for index in table.info.seats_of(organiser_id):
            table.info.seats[index].forfeited = True
        table.add_notice(NOTICES("organiser_stopped"))
        endings.finish(table, "ended")
