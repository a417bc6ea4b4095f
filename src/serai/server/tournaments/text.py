"""What the server says when it refuses something about a tournament."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {
        "organiser_only": "Only the tournament's organiser, or an owner of the club, can do this",
        "removed": "The organiser has removed you from this tournament",
        "own_game": "You played in this game, so only an owner of the club can enter its result",
        "owner_deletes": "This tournament has started, so only an owner of the club can delete it",
    },
    404: {
        "no_tournament": "There is no such tournament: its link may be mistyped, or it may have been deleted",
        "unknown_entrant": "There is no such player in this tournament",
        "unknown_round": "This tournament has no round {round} yet",
        "unknown_game": "There is no such game in this tournament",
    },
    409: {
        "full": "The tournament is full: it takes {limit} players",
        "too_late": "The tournament has no round left that a newcomer could join",
        "too_few": "A round needs at least two players",
        "over": "The tournament is over",
        "not_started": "The tournament has not started",
        "unfinished": "Some games have no result yet",
        "not_next": "Round {round} cannot be the next",
        "name_taken": "A player of this name is in the tournament already",
    },
    422: {
        "needs_clock": "Tables on the screen need a clock, so that nobody can hold up a round",
        "duplicate_needs_equal_tables": "Duplicate play needs tables of one size: fill them with bots, or give byes",
        "league_needs_everyone": "A league at tables of three or four has no byes: choose smaller tables or bots",
        "not_at_real_tables": "Real tables have no clock, no bots and no duplicate play",
        "names_need_real_tables": "Only at real tables can someone play without joining by the link",
        "seat_count": "This game has {seats} seats, and each needs a score",
    },
    429: {"too_many": "You are at the limit of {limit} unfinished tournaments: end or delete one"},
}
TEXT = Catalogue("server.tournament", templates_in(REFUSALS))


class TournamentRefused(Refused):
    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
