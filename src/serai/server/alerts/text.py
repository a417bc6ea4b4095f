"""The refusals that concern alerts, and the words for what owners do about them."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    404: {"no_channel": "There is no such channel: it may have been removed"},
    409: {
        "not_subscribed": "This device has not subscribed to pushes",
        "channel_fixed": "This channel was given to the server at its start, by --channels, so remove it there",
        "too_many_channels": "The club is at the limit of {limit} channels: remove one",
    },
    422: {
        "unknown_push_service": "This browser's push service, {service}, is not on the club's list: ask an owner",
        "bad_subscription": "This is not a browser's push subscription: its {part} is malformed",
        "bad_channel": "This is not a URL that Apprise can use, such as discord://ID/TOKEN",
        "bad_push_services": "A push service is a host, such as push.example.org or *.example.org",
    },
}
TEXT = Catalogue("server", templates_in(REFUSALS))

ACTS = Catalogue(
    "act",
    {
        "added_channel": "Added a {service} channel",
        "removed_channel": "Removed a channel",
        "set_push_services": "Changed the list of push services",
        "set_channel_language": "Changed the language of the channels",
    },
)


class AlertRefused(Refused):
    """A request about alerts that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
