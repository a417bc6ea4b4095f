"""`serai serve`. Its flags are made from the fields of `Settings`."""

import inspect
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from serai.cli.arguments import DatabaseUrl
from serai.core.documents import fold
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.validation import first_problem
from serai.server.editions import drafts
from serai.server.run import serve
from serai.server.settings import Limits, Settings
from serai.server.storage.engines import database_url

LimitPairs = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=N", help=f"Also SERAI_NAME. The names: {', '.join(Limits.model_fields)}."),
]
EditionFiles = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", envvar="SERAI_EDITION", help="An edition to make official, and the page's default."),
]


def command(database: DatabaseUrl = None, edition: EditionFiles = None, limit: LimitPairs = None, **flags: Any) -> None:
    """Serve the web table."""
    try:
        settings = Settings(**flags, limits=_limits(limit or []))
    except ValidationError as invalid:
        name, _, cause = first_problem(invalid).partition(": ")
        raise BadSetup(f"Bad --{name.replace('_', '-')}: {cause}") from None
    serve(database_url(database), settings, [drafts.from_file(file) for file in edition or []])


def _limits(pairs: Sequence[str]) -> Limits:
    given: dict[str, Any] = {}
    for pair in pairs:
        name, equals, value = fold(pair).partition("=")
        if not equals:
            raise BadSetup(f"--limit takes NAME=N, not {quoted(pair)}")
        given[name.strip().replace("-", "_").lstrip("_")] = value
    try:
        return Limits(**given)
    except ValidationError as invalid:
        raise BadSetup(f"Bad limit: {first_problem(invalid)}") from None


def _flag(name: str, field: FieldInfo) -> inspect.Parameter:
    option = typer.Option(field.default, envvar=f"SERAI_{name.upper()}", help=field.description, case_sensitive=False)
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=field.annotation)


*_own, _ = inspect.signature(command).parameters.values()
_flags = [_flag(name, field) for name, field in Settings.model_fields.items() if name != "limits"]
command.__signature__ = inspect.Signature([*_flags, *(own.replace(kind=own.KEYWORD_ONLY) for own in _own)])  # type: ignore[attr-defined]
