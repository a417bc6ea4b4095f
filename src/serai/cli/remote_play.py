"""A bot's part at a table on a server."""

from collections.abc import Callable

from serai.bots.process import Forfeit
from serai.cli.output import complain
from serai.cli.remote import Refused, RemoteTable
from serai.core.errors import SeraiError
from serai.core.messages import quoted
from serai.core.view import View
from serai.server.api.answers import Absence, TableAnswer

CONFLICT = 409
ILLEGAL_MOVE = 422
LOST_SEAT = {"timed_out": "The bot ran out of time", "handed_over": "The bot kept the others waiting"}


def move(table: RemoteTable, choose: Callable[[View], str], answer: TableAnswer) -> TableAnswer | None:
    """The table after the bot's move, or None if it has none to make."""
    view = answer["view"]
    if view and answer["seat"] is None:
        raise SeraiError("The bot no longer has a seat at the table")
    if view and answer["seat"] is not None and (absence := answer["players"][answer["seat"]]["absence"]):
        return _take_seat_back(table, absence)
    if not view or not view["legal_moves"]:
        return None
    chosen = choose(view)
    try:
        return table.post("/moves", {"move": chosen, "step": answer["step"], "seat": answer["seat"]})
    except Refused as refusal:
        if refusal.status == ILLEGAL_MOVE:
            raise Forfeit(f"chose {quoted(chosen)}, which is illegal: {refusal}") from None
        if refusal.status == CONFLICT:  # The table changed while the bot thought, and news of that is on its way.
            return None
        raise


def _take_seat_back(table: RemoteTable, absence: Absence) -> TableAnswer | None:
    """The table once the bot has its seat again, or None if it cannot have it."""
    if absence not in LOST_SEAT:
        return None
    try:
        answer = table.post("/return")
    except Refused as refusal:
        if refusal.status == CONFLICT:
            return None
        raise
    complain(f"{LOST_SEAT[absence]}, and a stand-in had its seat. It has taken the seat back")
    return answer
