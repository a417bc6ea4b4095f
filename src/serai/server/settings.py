"""What the owner of a server can set."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from serai.coach.verdicts import BUDGET
from serai.core.documents import MOST_BYTES
from serai.core.state import is_compiled

Limit = Annotated[int, Field(ge=1, le=10**9)]

REVIEW_BUDGET = BUDGET if is_compiled() else BUDGET // 30
"""An uncompiled engine gives a rougher review in about the same time."""
COACH_NICENESS = 15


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
    uploads_per_player: Limit = 50
    reviews_per_player: Limit = 3
    review_queue: Limit = 30
    hint_queue: Limit = 50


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
    review_budget: int = REVIEW_BUDGET
    """How many positions the coach judges for each turn."""
    coach_niceness: int = COACH_NICENESS
    limits: Limits = field(default_factory=Limits)
