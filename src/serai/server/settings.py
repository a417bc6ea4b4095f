"""What the owner of a server can set."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from serai.core.documents import MOST_BYTES

Limit = Annotated[int, Field(ge=1, le=10**9)]


class Limits(BaseModel):
    """`docs/hosting.md` says what each one limits."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    body_bytes: Limit = 16_000
    upload_bytes: Limit = MOST_BYTES
    message_bytes: Limit = 1_000
    name_length: Limit = 32
    chat_length: Limit = 500
    requests_per_second: Limit = 50
    address_requests_per_second: Limit = 600
    burst_seconds: Limit = 10
    chat_lines_per_minute: Limit = 30
    tables_per_player: Limit = 100
    links_per_player: Limit = 20
    sockets_per_player: Limit = 20
    sockets_per_address: Limit = 200
    bot_queue: Limit = 200


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    """Where players reach the server, with no path."""
    network_url: str | None = None
    """Its address on the local network, if it listens there."""
    passphrase: str | None = field(default=None, repr=False)
    bot_workers: int = 1
    stand_in: str = "strong"
    """The level of the bot that plays for an absent player."""
    hand_over_seconds: float = 60
    """How long a seat must have kept the others waiting before they may hand it to a bot."""
    limits: Limits = field(default_factory=Limits)
