"""`serai play`."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

import serai
from serai.bots.levels import ALL_LEVELS
from serai.cli.arguments import EditionName, OptionPairs, Seed, parse_names, parse_options
from serai.cli.positions import read_game_file
from serai.cli.records import texts_by_seat
from serai.cli.seating import SeatedBot, fill_seats
from serai.cli.terminal_game import YOU, TerminalGame
from serai.core.errors import BadSetup
from serai.core.game import Game
from serai.core.rng import derive_seed
from serai.games import GAMES, find_game
from serai.games.position_files import seat_of_position

USUAL_BOT = "easy"


def command(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")] = None,
    players: Annotated[int | None, typer.Option(help="By default the people, and one for each bot named.")] = None,
    bots: Annotated[str | None, typer.Option(metavar="A,B", help="Levels, or module:Class. By default easy.")] = None,
    seat: Annotated[list[int] | None, typer.Option(help="Your seat, from 0. Repeat it for several people.")] = None,
    people: Annotated[int | None, typer.Option(min=1, help="How many share the keyboard, in the first seats.")] = None,
    seed: Seed = None,
    option: OptionPairs = None,
    edition: EditionName = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save here after every step.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="A saved game, a record or a position.")] = None,
) -> None:
    """Play in the terminal, against bots or each other. Type `help` at the prompt. A game that you leave is saved."""
    specs = None if bots is None else parse_names(bots)
    if seat and (len(set(seat)) < len(seat) or people not in (None, len(seat))):
        raise BadSetup("Give --seat once for each person, each time with another seat")
    people = len(seat) if seat else people
    if save and save != resume and save.exists():
        raise BadSetup(f"{save} exists already: go on with it with --resume, or save under another name")
    if resume:
        if players is not None or option or edition:
            raise BadSetup("A resumed game keeps its players, options and edition")
        played, saved_names = _resumed(resume, game, seed)
    elif game:
        usual_bots = [USUAL_BOT] if people in (None, 1) else []
        count = (people or 1) + len(specs or usual_bots) if players is None else players
        played, saved_names = Game(find_game(game).set_up(count, parse_options(option), edition), seed), []
    else:
        raise BadSetup(f"Name a game, {' or '.join(GAMES)}, or give --resume FILE")
    if people and people > played.players:
        raise BadSetup(f"{people} people cannot sit at a game for {played.players}")
    saved_seats = [index for index, name in enumerate(saved_names) if name == YOU]
    seats = seat or range(people or 0) or saved_seats or [seat_of_position(played) or 0]
    others = sorted(set(range(played.players)) - set(map(played.rules.check_seat, seats)))
    # A file never names code to run, so a user's bot has to be given again.
    saved_levels = [name if name in ALL_LEVELS else USUAL_BOT for name in saved_names]
    names = fill_seats(specs or [saved_levels[other] for other in others if saved_levels] or [USUAL_BOT], len(others))
    seated = {
        other: SeatedBot(name, derive_seed(seed, f"seat/{other}")) for other, name in zip(others, names, strict=True)
    }
    with suppress(ImportError):
        import readline  # noqa: F401, PLC0415 - importing it gives `input` editing and a history
    # Only a game of this command's own is saved back to its file: any other record stays as it is.
    own_file = resume if YOU in saved_names else None
    TerminalGame(played, seated, save or own_file, _spare_file(played)).run()


def _resumed(file: Path, name: str | None, seed: int | None) -> tuple[Game, list[str]]:
    record, is_record = read_game_file(file)
    game = serai.from_record(record, seed) if is_record else serai.from_position(record, seed)
    if name and find_game(name).name != game.name:
        raise BadSetup(f"{file} is a game of {game.name}, not of {name}")
    return game, texts_by_seat(record, "names", game.players) or []


def _spare_file(game: Game) -> Path:
    return user_data_path("serai", appauthor=False) / "saved" / f"{game.name}-{time.strftime('%Y%m%d-%H%M%S')}.json"
