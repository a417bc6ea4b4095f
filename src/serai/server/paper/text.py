"""What the server says when it refuses something at a real table."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {
        "not_in_result": "You are not one of this result's players",
        "recorder_only": "Only the player who recorded this result, or an owner, can do this",
        "not_on_pad": "Hand in your own sheet first",
        "pad_host_only": "Only the player who opened this pad can take another player's sheet off it",
        "not_dealing": "Somebody else is dealing",
    },
    404: {
        "no_result": "There is no such result: its link may be mistyped, or it may have been withdrawn",
        "no_pad": "There is no such score pad: its link may be mistyped, or it may have been deleted",
        "no_dealer": "There is no such dealer: its link may be mistyped, or it may have been deleted",
        "no_member": "One of these players is not in this club",
    },
    409: {
        "confirmed": "This result is already confirmed, and cannot change",
        "seat_taken": "That score belongs to another player",
        "still_awaited": "Each player who is named by their account must confirm first, and one besides you",
        "pad_full": "The pad is for {players} players, and has no room for more sheets: raise the number of players",
        "pad_fuller": "{count} sheets are in already, so there cannot be fewer players",
        "pad_incomplete": "Not every sheet is in yet",
        "pad_recorded": "This pad's result has been recorded. To change a sheet, withdraw that result first",
        "round_skipped": "The cards are turned one round at a time, and the next new round is {round}",
        "dealer_active": "The dealer is still dealing. You can take over in {seconds} s",
    },
    422: {
        "seat_count": "A result of this game has {least} to {most} players, not {count}",
        "player_twice": "A player can have only one of a result's scores",
        "who": "Give each score either a player or a name",
        "which_scores": "Give either a score for every player, or a description of the game with as many players",
    },
    429: {"too_many_results": "You are at the limit of {limit} unconfirmed results: withdraw one"},
}
TEXT = Catalogue("server.paper", templates_in(REFUSALS))

ACTS = Catalogue(
    "act",
    {
        "confirmed_real_table": "Confirmed a result from a real table",
        "withdrew_real_table": "Withdrew a result from a real table",
    },
)


class PaperRefused(Refused):
    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
