"""`serai admin`: the owner's console. Each command is a request or two to the running server."""

import typer

from serai.cli.admin import club, players, tables
from serai.cli.admin.session import with_session

command = typer.Typer(help="The owner's tools. Give the running server's --database, or else --server and --token.")

for module in club, players, tables:
    for function in module.COMMANDS:
        command.command()(with_session(function))
