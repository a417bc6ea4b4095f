"""All that the server says: its refusals, each with an HTTP status, and its notices at a table."""

from typing import Any

from serai.core.errors import Refusal
from serai.core.messages import Catalogue


def templates_in(refusals: dict[int, dict[str, str]]) -> dict[str, str]:
    return {code: text for templates in refusals.values() for code, text in templates.items()}


def statuses_in(refusals: dict[int, dict[str, str]]) -> dict[str, int]:
    return {code: status for status, templates in refusals.items() for code in templates}


REFUSALS: dict[int, dict[str, str]] = {
    400: {"not_json": "The body is not valid JSON: {cause}"},
    401: {
        "sign_in": "This needs a player: get a token from POST /api/players",
        "unknown_token": "This token is unknown or revoked: sign in again",
    },
    403: {
        "other_origin": "The request came from another site. Behind a proxy, start the server with --public-url",
        "passphrase": "This server needs its passphrase to create a table",
        "host_only": "Only the table's host can do this",
        "not_seated": "You hold no seat at this table",
        "not_your_seat": "You do not hold seat {seat}",
        "removed": "The host has removed you from this table",
        "muted": "The host has muted you at this table",
        "no_hints": "This table does not allow hints: a practice game can, before its start",
        "not_your_upload": "Only the player who uploaded a record can delete it",
        "sealed": "This game stays closed for now, because the same deal is still to be played elsewhere",
        "record_hidden": "The record holds secrets, so it is shown only once the game is over",
    },
    404: {
        "no_route": "There is nothing at this address",
        "no_table": "There is no such table: its link may be mistyped, or its host may have deleted it",
        "no_replay": "There is no such game: its link may be mistyped, or it may have been deleted",
        "no_position": "There is no such position: the last is {last}",
        "no_seat": "There is no seat {seat}",
        "no_link": "This link is unknown, used up or revoked: ask for a new one",
        "unknown_player": "There is no such player: the link may be mistyped, or they may have left the club",
        "no_player": "There is no such player at this table",
    },
    405: {"method": "This address does not take that method"},
    409: {
        "chat_full": "This table's chat is full: it keeps {limit} lines",
        "stale_step": "The table has moved on: this seat is at step {step}. Look again before you move",
        "not_started": "The game has not started",
        "started": "The game has already started",
        "over": "The game is over",
        "not_over": "The game is not over yet",
        "full": "The table has no free seat",
        "too_few": "The game needs at least {least} players",
        "seats_fixed": "A game from a record needs all of its {players} seats",
        "seat_given_up": "A bot is finishing this seat for good",
        "not_a_person": "No person holds seat {seat}",
        "already_seated": "You already hold a seat at this table",
        "host_stays": "The host cannot be removed: resign, or delete the table",
        "no_hand_over": "Only a seat that keeps the others waiting, with no clock, can be handed to a bot",
        "too_soon": "Give them {seconds} more seconds before you hand their seat to a bot",
        "nothing_to_hint": "It is not your turn, so there is nothing to hint at",
        "too_late_to_abort": "Everyone has moved, so the game cannot be aborted. All can agree to abandon it",
        "arranged": "The club arranged this game, so it cannot be called off: play on, or resign",
        "nobody_to_agree": "A rated game cannot be abandoned by one player alone: play on, or resign",
        "damaged": "This table's stored game cannot be read. The server's log has the cause",
    },
    413: {"too_large": "The request is over the limit of {limit} bytes"},
    422: {
        "invalid": "{cause}",
        "name": "A name needs 1 to {limit} visible characters",
        "chat": "A line of chat needs 1 to {limit} visible characters",
        "practice_only": "Only a practice game can have {what}",
        "only_ping": "A socket takes only the text ping: send moves by POST",
    },
    429: {
        "too_fast": "Too many requests: try again in {seconds} s",
        "too_many_tables": "You are at the limit of {limit} unfinished tables: finish, leave or delete one",
        "too_many_sockets": "You are at the limit of {limit} live connections: close a tab",
        "too_many_links": "You are at the limit of {limit} private links: revoke one",
        "too_many_uploads": "You are at the limit of {limit} uploaded records: delete one",
        "too_many_reviews": "You are at the limit of {limit} unfinished reviews: wait for one to finish",
        "coach_busy": "The coach has too much to think about: try again shortly",
        "bots_busy": "The bots have too much to think about for another table: try again shortly",
    },
    500: {"fault": "The server has a fault, and its log has the cause"},
    503: {
        "disk_full": "The server's disk is full or failing, so nothing was saved: try again when it has room",
        "no_database": "The server cannot reach its database: try again shortly",
        "coach_failed": "The coach gave no answer: try again",
        "no_page": "The page is not built: that needs Node 20.19 to 20.x, or 22.12 or later. The API works without it",
    },
}
STATUSES = statuses_in(REFUSALS)
TEXT = Catalogue("server", templates_in(REFUSALS))

NOTICES = Catalogue(
    "table",
    {
        "timed_out": "{name} ran out of time, and a bot stands in",
        "handed_over": "The others handed {name}'s seat to a bot",
        "resigned": "{name} resigned, and a bot finishes the seat",
        "removed": "The host removed {name}, and a bot finishes the seat",
        "returned": "{name} is back",
        "link_reissued": "The host made a new link to {name}'s seat",
        "claimed": "{name} took over the seat by a new link",
        "hinted": "{name} asked the coach for a hint",
        "paused": "The host paused the clock",
        "resumed": "The host restarted the clock",
        "ended": "The host ended the game",
        "host_forfeited": "{name} forfeits the game for doing that as its host",
        "aborted": "{name} aborted the game before all had moved",
        "abandon_offered": "{name} agrees to abandon the game",
        "abandon_lapsed": "The offer to abandon the game is off",
        "abandoned": "All agreed to abandon the game",
        "closed": "Nobody returned in time, so the table closed",
        "organiser_stopped": "The tournament's organiser stopped the game",
        "owner_closed": "An owner of the club closed the table",
        "voided": "An owner of the club voided the result",
        "expired": "Nobody moved for a long time, so the game is called off",
        "merged": "An owner of the club moved {name}'s seat to another account",
        "recovery_link": "An owner of the club made a link that signs in as {name}",
        "new_host": "{name} is now the host",
        "turned_away": "The host removed {name} from the table",
        "readmitted": "The host has let {name} in again",
        "stood_in": "The host handed {name}'s seat to a bot",
    },
)


class Refused(Refusal):
    """A request that the server will not carry out."""

    catalogue = TEXT
    statuses = STATUSES
    """A feature that has codes of its own gives them in a subclass."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(self.catalogue(code, **params))
        self.status = self.statuses[code]
