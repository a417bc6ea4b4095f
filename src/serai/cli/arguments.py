"""The arguments that several commands share."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.games import GAMES

LISTED_BOT = re.compile(r"""\s*cmd\s*:(?:"[^"]*"|'[^']*'|[^,])*|[^,]+""", re.IGNORECASE)
"""A comma ends a bot's name, except between quotes in a command."""

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same run.")]
OptionPairs = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="An optional rule. Repeat it for more.")
]
EditionName = Annotated[
    str | None, typer.Option("--edition", metavar="FILE", help="An edition file, or a built-in edition's name.")
]
RecordFolder = Annotated[Path | None, typer.Option("--out", metavar="DIR", help="Write one record a game here.")]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="SERAI_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, a file in your data folder.",
    ),
]


def parse_options(pairs: Sequence[str] | None) -> dict[str, str]:
    """From `--option name=value` to what `Rules.set_up` takes and checks."""
    options = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadSetup(f"--option takes NAME=VALUE, not {quoted(pair)}")
        options[name] = value
    return options


def parse_names(names: str) -> list[str]:
    """From `--bots a,b` to a list."""
    found = [name.strip() for name in LISTED_BOT.findall(names) if name.strip()]
    if not found:
        raise BadSetup("--bots names no bot")
    return found
