"""`serai connect`."""

import hashlib
import os
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from serai.bots.loading import BotSpec
from serai.bots.process import USUAL_TIMEOUT, Forfeit, checked_timeout
from serai.cli.arguments import AsJson, Seed
from serai.cli.listening import Listener
from serai.cli.output import complain, console, print_json, result_table
from serai.cli.remote import Refused, RemoteServer, RemoteTable
from serai.cli.remote_play import LOST_SEAT, move
from serai.cli.seating import SeatedBot
from serai.core.errors import BadFile, BadSetup, SeraiError
from serai.core.result import Result
from serai.games import GAMES, checked_seed, find_game
from serai.server.api.answers import TableAnswer
from serai.server.api.listening import MOST_TABLES

UNKNOWN_TOKEN = 401
LONGEST_NAME = 20
USUAL_TABLES = 4


def command(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="A table's link, or with --listen a server's.", show_default=False)
    ],
    bot: Annotated[
        str, typer.Option(metavar="MODULE:CLASS", help="Your bot, cmd:PROGRAM, or a level.", show_default=False)
    ],
    name: Annotated[str | None, typer.Option(help="Its name at the table. By default the class's.")] = None,
    token_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keeps who it is, so that a later run gets its seat and its rating back."),
    ] = None,
    listen: Annotated[bool, typer.Option("--listen", help="Stay online, and play wherever it is invited.")] = False,
    game: Annotated[list[str] | None, typer.Option(help="With --listen, play only this game.")] = None,
    tables: Annotated[
        int | None, typer.Option(min=1, max=MOST_TABLES, help=f"With --listen, how many at once: {USUAL_TABLES}.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(help="Seconds for one decision of a program, or with --listen of any bot.")
    ] = USUAL_TIMEOUT,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Seat a bot at a live table and play to the end. If the link breaks, it keeps trying until the server is back."""
    spec, timeout = BotSpec.parse(bot), checked_timeout(timeout)
    name = name or _short_name(spec)
    if listen:
        games = [find_game(each).name for each in game or GAMES]
        with RemoteServer(url) as server:
            listener = Listener(server, spec, checked_seed(seed), timeout)
            token_file = token_file or _own_token_file(server, name)
            _sign_in(server, name, token_file)
            _listen(listener, games, tables or USUAL_TABLES, token_file, as_json)
        return
    if game or tables:
        raise BadSetup("--game and --tables go with --listen")
    player, table = SeatedBot(bot, seed, timeout), RemoteTable.of_link(url)
    with table.server:
        _sign_in(table.server, name, token_file)
        table.sit_down()
        try:
            answer = table.follow(lambda answer: move(table, player.choose, answer))
        except Forfeit as cause:
            raise SeraiError(f"The bot {player.name} {cause}") from None
    _show_result(answer, as_json)


def _listen(listener: Listener, games: list[str], tables: int, token_file: Path, as_json: bool) -> None:
    try:
        listener.listen(games, tables)
    except KeyboardInterrupt:
        if as_json:
            print_json({"games": listener.results})
    except Refused as refusal:
        hint = f". To start as a new player, delete {token_file}" if refusal.status == UNKNOWN_TOKEN else ""
        raise SeraiError(f"{refusal}{hint}") from None


def _short_name(spec: BotSpec) -> str:
    """A level's or a class's own name, or that of a program's file."""
    file = next((word for word in reversed(spec.command) if Path(word).suffix[1:].isalpha()), None)
    return (Path(file or spec.command[0]).stem if spec.command else spec.name.rpartition(":")[2])[:LONGEST_NAME]


def _own_token_file(server: RemoteServer, name: str) -> Path:
    """One name at one server is the same player in every run."""
    folder = user_data_path("serai", appauthor=False) / "bots"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{hashlib.sha256(ascii([server.url, name]).encode()).hexdigest()[:20]}.token"


def _sign_in(server: RemoteServer, name: str, token_file: Path | None) -> None:
    if token_file and token_file.exists():
        token = token_file.read_bytes()[:500].decode("utf-8-sig", errors="replace").strip()
        if not (token.isascii() and token.isprintable() and token):
            raise BadFile(f"{token_file} does not hold a token")
    else:
        token = server.register(name)
        if token_file:
            with os.fdopen(os.open(token_file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                file.write(f"{token}\n")
    server.sign_in(token)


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
