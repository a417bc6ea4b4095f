"""`serai edition export` and `serai edition check`."""

from pathlib import Path
from typing import Annotated

import typer

from serai.cli.arguments import AsJson, GameName
from serai.cli.output import console, print_file, print_json, printable
from serai.core.documents import fold, fold_keys, read_document
from serai.core.errors import BadEdition
from serai.core.game import Game
from serai.games import find_game, game_named_in

command = typer.Typer(help="An edition holds all of a game's figures, so that the owner of a box can correct them.")


@command.command()
def export(
    game: GameName,
    name: Annotated[
        str | None, typer.Option("--edition", metavar="NAME", help="A built-in edition other than serai-1.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write, in place of printing.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a game's edition file, whose comments say what each figure means."""
    edition = find_game(game).edition_type.embedded(name)
    text = edition.files[edition.name].read_text(encoding="utf-8")
    if out:
        with out.open("x", encoding="utf-8") as file:  # Never over someone's own corrections.
            file.write(text)
    if as_json:
        print_json(edition.model_dump(mode="json"))
    elif not out:
        print_file(text)


@command.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="TOML or JSON.", show_default=False)],
    as_json: AsJson = False,
) -> None:
    """Check an edition file, and draw the start of a game with it."""
    document = fold_keys(read_document(file, BadEdition), BadEdition)
    kind = game_named_in(document)
    rules = kind.set_up(kind.player_counts[0], {}, document)
    name = rules.edition.name
    needs_name = fold(name) in rules.edition.files and not rules.edition.is_built_in()
    if as_json:
        print_json({"game": rules.name, "name": name, "edition": rules.edition_data(), "needs_own_name": needs_name})
        return
    screen = console()
    screen.print(rules.draw(Game(rules, seed=0).view(0)))
    screen.print(f"\n{printable(name)} is a valid edition of {rules.title}.", soft_wrap=True)
    if needs_name:
        screen.print(f"It differs from the built-in {fold(name)}: give it a name of its own.", soft_wrap=True)
