"""`serai serve`."""

import os
from collections.abc import Sequence
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import typer
from pydantic import ValidationError

from serai.cli.arguments import DatabaseUrl
from serai.core.documents import first_problem, fold
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.server.run import serve
from serai.server.settings import COACH_NICENESS, REVIEW_BUDGET, Limits, Settings
from serai.server.storage.engines import database_url

MOST_DEFAULT_WORKERS = 4


def _option(name: str, text: str, **more: Any) -> Any:
    return typer.Option(envvar=f"SERAI_{name}", help=text, **more)


def command(
    host: Annotated[str, _option("HOST", "0.0.0.0 lets the local network in.")] = "127.0.0.1",
    port: Annotated[int, _option("PORT", "0 takes any free one.", min=0, max=65535)] = 8000,
    database: DatabaseUrl = None,
    public_url: Annotated[str | None, _option("PUBLIC_URL", "The address in invitations.", metavar="URL")] = None,
    passphrase: Annotated[str | None, _option("PASSPHRASE", "Needed to create a table.")] = None,
    bot_workers: Annotated[
        int | None, _option("BOT_WORKERS", "Processes that bots think in: one a core, up to 4.", min=1, max=256)
    ] = None,
    stand_in: Annotated[
        Literal["random", "easy", "strong", "master"],
        _option("STAND_IN", "The bot that plays for an absent player.", case_sensitive=False),
    ] = "strong",
    hand_over_seconds: Annotated[
        int, _option("HAND_OVER_SECONDS", "The wait before the others may hand a seat to a bot.", min=0, max=10**9)
    ] = 60,
    review_budget: Annotated[
        int, _option("REVIEW_BUDGET", "The positions that the coach judges for each turn.", min=1, max=10**6)
    ] = REVIEW_BUDGET,
    coach_niceness: Annotated[
        int, _option("COACH_NICENESS", "How far the coach's priority is below the server's.", min=0, max=19)
    ] = COACH_NICENESS,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help=f"Also SERAI_NAME. The names: {', '.join(Limits.model_fields)}."),
    ] = None,
    trusted_proxies: Annotated[
        str, _option("TRUSTED_PROXIES", "The addresses whose X-Forwarded headers count, with commas.")
    ] = "127.0.0.1",
    log_level: Annotated[
        Literal["error", "warning", "info"], _option("LOG_LEVEL", "info logs every request.", case_sensitive=False)
    ] = "warning",
) -> None:
    """Serve the web table."""
    settings = Settings(
        public_url=_origin(public_url) if public_url else None,
        passphrase=(passphrase or "").strip() or None,
        bot_workers=bot_workers or min(MOST_DEFAULT_WORKERS, os.cpu_count() or 1),
        stand_in=stand_in,
        hand_over_seconds=hand_over_seconds,
        review_budget=review_budget,
        coach_niceness=coach_niceness,
        limits=_limits(limit or []),
    )
    serve(host.strip(), port, database_url(database), settings, trusted_proxies, log_level)


def _origin(text: str) -> str:
    """The URL as a browser would name it in an `Origin` header."""
    try:
        url = urlsplit(text.strip().lower())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if url.hostname and url.port != 0 and not (url.path.strip("/") or url.query or url.fragment or url.username):
            return f"{url.scheme}://{url.netloc.removesuffix(f':{usual_port}')}"
    except (KeyError, ValueError):
        pass
    raise BadSetup(f"--public-url is like https://games.example.org, with no path, not {quoted(text)}")


def _limits(pairs: Sequence[str]) -> Limits:
    given = {name: value for name in Limits.model_fields if (value := os.environ.get(f"SERAI_{name.upper()}"))}
    for pair in pairs:
        name, equals, value = fold(pair).partition("=")
        if not equals:
            raise BadSetup(f"--limit takes NAME=N, not {quoted(pair)}")
        given[name.strip().replace("-", "_")] = value
    try:
        return Limits.model_validate(given)
    except ValidationError as invalid:
        raise BadSetup(f"Bad limit: {first_problem(invalid)}") from None
