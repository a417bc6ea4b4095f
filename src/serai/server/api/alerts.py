"""What crosses the wire about alerts."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from serai.server.alerts.notes import Language
from serai.server.api.answers import documented
from serai.server.api.requests import Body


class PushKeys(Body):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class NewSubscription(Body):
    """A browser's `PushSubscription` as JSON, and the language for its alerts."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    expiration_time: Annotated[float | None, Field(alias="expirationTime")] = None
    """It is ignored, as the push service says when a subscription is gone."""
    language: Language | None = None
    """Left out, it stays as it was for this device, or is English."""


class ChannelWish(Body):
    named: bool
    """Whether the club's channel hears of the caller's turns in slow games."""


@documented
class OwnAlerts(TypedDict):
    push_key: str
    """The `applicationServerKey` to subscribe with."""
    subscribed: bool
    """Whether this device gets pushes."""
    named: bool | None
    """Whether the club's channel hears of the caller's turns in slow games. Null if the club has no channel."""


class NewChannel(Body):
    url: Annotated[str, Field(max_length=2000)]
    """An Apprise URL. It is never shown again."""


class AlertChanges(Body):
    push_services: Annotated[str, Field(max_length=2000)] | None = None
    """Hosts beside the known ones, with commas between them."""
    language: Language | None = None
    """That of the channels, and of the previews of invitations."""


@documented
class Channel(TypedDict):
    id: str
    service: str
    fixed: bool
    """It comes from the server's `--channels`."""


@documented
class OutboxCount(TypedDict):
    waiting: int
    """All its alerts, with those whose time has not come, such as the warnings of clocks."""
    retrying: int
    """Those that have failed at least once."""


@documented
class ClubAlerts(TypedDict):
    channels: list[Channel]
    push_services: list[str]
    """Those that owners have added here."""
    language: Language
    has_links: bool
    """Whether the server knows its own address, without which the channels' messages have no link."""
    outbox: OutboxCount
