"""What the owner of a server can set. Each setting is a flag of `serai serve`, and a variable that starts `SERAI_`."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from serai.bots.ladder import LevelName
from serai.coach.verdicts import BUDGET
from serai.core.documents import MOST_BYTES
from serai.core.edition import Folded
from serai.core.messages import quoted
from serai.core.state import is_compiled
from serai.server.alerts.channels import parse as channel_urls
from serai.server.alerts.services import parse as service_origins

Limit = Annotated[int, Field(ge=1, le=10**9)]

FROM_VARIABLES = SettingsConfigDict(
    env_prefix="SERAI_", env_ignore_empty=True, frozen=True, str_strip_whitespace=True, use_attribute_docstrings=True
)


def _origin(text: str | None) -> str | None:
    """The URL as a browser would name it in an `Origin` header."""
    if not text:
        return None
    try:
        url = urlsplit(text.lower())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if url.hostname and url.port != 0 and not (url.path.strip("/") or url.query or url.fragment or url.username):
            return f"{url.scheme}://{url.netloc.removesuffix(f':{usual_port}')}"
    except (KeyError, ValueError):
        pass
    raise ValueError(f"it is like https://games.example.org, with no path, not {quoted(text)}")


class Limits(BaseSettings):
    """`docs/hosting.md` says what each one limits."""

    model_config = FROM_VARIABLES

    body_bytes: Limit = 16_000
    upload_bytes: Limit = MOST_BYTES
    message_bytes: Limit = 1_000
    name_length: Limit = 32
    chat_length: Limit = 500
    requests_per_second: Limit = 50
    address_requests_per_second: Limit = 600
    burst_seconds: Limit = 10
    chat_lines_per_minute: Limit = 30
    chat_lines_per_table: Limit = 10_000
    note_length: Limit = 2_000
    muted_per_player: Limit = 200
    holiday_days: Annotated[int, Field(ge=0, le=365)] = 30
    tables_per_player: Limit = 100
    links_per_player: Limit = 20
    sockets_per_player: Limit = 20
    sockets_per_address: Limit = 200
    bot_queue: Limit = 200
    uploads_per_player: Limit = 50
    editions_per_player: Limit = 20
    official_editions: Limit = 20
    reviews_per_player: Limit = 3
    review_queue: Limit = 30
    hint_queue: Limit = 50
    dealers_per_player: Limit = 20
    pads_per_player: Limit = 20
    results_per_player: Limit = 20
    tournaments_per_player: Limit = 5


class Settings(BaseSettings):
    model_config = FROM_VARIABLES

    host: str = "127.0.0.1"
    """The address to listen on. 0.0.0.0 lets the local network in."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    """The port to listen on. 0 takes any free one."""
    public_url: Annotated[str | None, AfterValidator(_origin)] = None
    """The address in invitations, with no path."""
    passphrase: Annotated[str | None, AfterValidator(lambda text: text or None), Field(repr=False)] = None
    """What creating a table needs."""
    channels: Annotated[str, AfterValidator(lambda text: " ".join(channel_urls(text))), Field(repr=False)] = ""
    """The Apprise URLs of the club's channels, with spaces between them."""
    push_services: Annotated[str, AfterValidator(lambda text: " ".join(service_origins(text)))] = ""
    """The hosts of push services beside those of the usual browsers, with commas."""
    bot_workers: Annotated[int | None, Field(ge=1, le=256)] = None
    """The processes that bots think in. By default there is one a core, up to 4."""
    stand_in: Annotated[LevelName, Folded] = "strong"
    """The level of the bot that plays for an absent player."""
    hand_over_seconds: Annotated[int, Field(ge=0, le=10**9)] = 60
    """How long a seat must have kept the others waiting before they may hand it to a bot."""
    return_seconds: Annotated[int, Field(ge=1, le=10**9)] = 24 * 3600
    """How long a table waits when all its people have timed out, before it closes. It waits at least one turn."""
    host_away_seconds: Annotated[int, Field(ge=1, le=10**9)] = 180
    """How long guests wait for a missing host, before the start or in a pause, until the role passes on."""
    review_budget: Annotated[int, Field(ge=1, le=10**6)] = BUDGET if is_compiled() else BUDGET // 30
    """The positions that the coach judges for each turn. An uncompiled engine judges fewer, in about the same time."""
    tuning_generations: Annotated[int, Field(ge=0, le=10**5)] = 300
    """For how many generations the bots are tuned for an official edition. With 0 they are not."""
    daily_budget: Annotated[int | None, Field(ge=1, le=10**7)] = None
    """The positions that master judges for a decision in its game of the daily deal. By default, as at a table."""
    coach_niceness: Annotated[int, Field(ge=0, le=19)] = 15
    """How far the coach's priority is below the server's."""
    backup_hours: Annotated[int, Field(ge=0, le=10**5)] = 24
    """The hours between the server's own backups. With 0 it makes none."""
    backups_kept: Annotated[int, Field(ge=1, le=1000)] = 7
    """How many of those backups are kept."""
    backup_folder: str | None = None
    """Where they go. By default it is `backups`, beside a SQLite file or else in your data folder."""
    idle_guest_days: Annotated[int, Field(ge=0, le=10**5)] = 90
    """After how many days without a visit a guest who never played is erased. 0 means never."""
    idle_table_days: Annotated[int, Field(ge=0, le=10**5)] = 60
    """After how many days without a change a table with no running clock expires. 0 means never."""
    metrics: bool = False
    """Answer at /metrics, for Prometheus."""
    trusted_proxies: str = "127.0.0.1"
    """The addresses, networks or host names whose X-Forwarded headers count, with commas."""
    log_level: Annotated[Literal["error", "warning", "info"], Folded] = "warning"
    """How much is logged. info logs every request."""
    limits: Limits = Field(default_factory=Limits)
