"""`serai connect`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from serai.cli.arguments import AsJson, Seed
from serai.cli.output import complain, console, print_json, result_table
from serai.cli.remote import Refused, RemoteTable
from serai.cli.seating import SeatedBot
from serai.core.errors import BadFile, SeraiError
from serai.core.result import Result
from serai.server.api.answers import Absence, TableAnswer

CONFLICT = 409
ILLEGAL_MOVE = 422
LONGEST_NAME = 20
LOST_SEAT = {"timed_out": "The bot ran out of time", "handed_over": "The bot kept the others waiting"}


def command(
    url: Annotated[str, typer.Argument(metavar="URL", help="A table's link.", show_default=False)],
    bot: Annotated[str, typer.Option(metavar="MODULE:CLASS", help="Your bot, or a level.", show_default=False)],
    name: Annotated[str | None, typer.Option(help="Its name at the table. By default the class's.")] = None,
    token_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keeps who it is, so that a later run gets its seat and its rating back."),
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Seat a bot at a live table and play to the end. If the link breaks, it keeps trying until the server is back."""
    player = SeatedBot(bot, seed)
    with RemoteTable(url) as table:
        _sign_in(table, name or _short_name(player.name), token_file)
        table.sit_down()
        answer = table.follow(lambda answer: _move(table, player, answer))
    _show_result(answer, as_json)


def _short_name(spec: str) -> str:
    return next(part for part in reversed(spec.split(":")) if not part.isdecimal())[:LONGEST_NAME]


def _sign_in(table: RemoteTable, name: str, token_file: Path | None) -> None:
    if token_file and token_file.exists():
        token = token_file.read_bytes()[:500].decode("utf-8-sig", errors="replace").strip()
        if not (token.isascii() and token.isprintable() and token):
            raise BadFile(f"{token_file} does not hold a token")
    else:
        token = table.register(name)
        if token_file:
            with os.fdopen(os.open(token_file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                file.write(f"{token}\n")
    table.sign_in(token)


def _move(table: RemoteTable, player: SeatedBot, answer: TableAnswer) -> TableAnswer | None:
    """The table after the bot's move, or None if it has none to make."""
    view = answer["view"]
    if view and answer["seat"] is None:
        raise SeraiError("The bot no longer has a seat at the table")
    if view and answer["seat"] is not None and (absence := answer["players"][answer["seat"]]["absence"]):
        return _take_seat_back(table, absence)
    if not view or not view["legal_moves"]:
        return None
    move = player.choose(view)
    try:
        return table.post("/moves", {"move": move, "step": answer["step"], "seat": answer["seat"]})
    except Refused as refusal:
        if refusal.status == ILLEGAL_MOVE:
            raise player.wrong_move(move, refusal) from None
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


def _show_result(answer: TableAnswer, as_json: bool) -> None:
    ending = answer["result"]
    if ending is None:
        raise SeraiError("The table closed before its game began")
    seat, forfeited = (
        answer["seat"],
        ending.get("forfeited", ending["resigned"]),
    )  # An older server has no forfeits.
    own_notices = {notice["code"].removeprefix("table.") for notice in answer["notices"] if notice["seat"] == seat}
    if seat in forfeited:
        complain("The bot forfeited the game, so its seat comes last, and the score is not its own")
    elif own_notices & LOST_SEAT.keys():
        complain("A stand-in may have made some of the bot's moves")
    if as_json:
        print_json({"table": answer["id"], "seat": seat, **ending})
        return
    names = [occupant["name"] or occupant["level"] or "" for occupant in answer["players"]]
    names = [f"{name} (forfeited)" if index in forfeited else name for index, name in enumerate(names)]
    places = ending.get("places", ending["ranks"])
    console().print(result_table(Result(ending["scores"], places, ending["breakdown"]), names))
