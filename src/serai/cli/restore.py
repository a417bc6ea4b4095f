"""`serai restore`."""

from pathlib import Path
from typing import Annotated

import typer

from serai.cli.arguments import AsJson, DatabaseUrl
from serai.cli.output import print_json, printable
from serai.server.storage.backup import restore
from serai.server.storage.engines import database_url, in_words


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `serai backup` wrote.", show_default=False)],
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Fill a new database of either kind from a backup. One that already has players is left untouched."""
    url = database_url(database)
    rows = restore(file, url)
    if as_json:
        print_json({"database": in_words(url), "rows": rows})
    else:
        print(f"Restored to {printable(in_words(url))}. Tables: {rows['tables']}. Players: {rows['players']}.")
