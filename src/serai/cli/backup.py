"""`serai backup`."""

from pathlib import Path
from typing import Annotated

import typer

from serai.cli.arguments import AsJson, DatabaseUrl
from serai.cli.output import print_json, printable
from serai.server.storage.backup import back_up
from serai.server.storage.engines import database_url


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.", show_default=False)],
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Copy one moment of a server's database to a file, while its games go on."""
    rows = back_up(database_url(database), file)
    if as_json:
        print_json({"file": str(file), "rows": rows})
    else:
        print(f"Backed up to {printable(file)}. Tables: {rows['tables']}. Players: {rows['players']}.")
