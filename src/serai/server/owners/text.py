"""The console's refusals, and the words for what owners do."""

from serai.core.messages import Catalogue
from serai.server.text import Refused

REFUSALS: dict[int, dict[str, str]] = {
    403: {
        "owner_only": "Only an owner of the club can do this",
        "members_only": "This club is for its members only: ask an owner for an invitation",
    },
}
TEXT = Catalogue("server", {code: text for templates in REFUSALS.values() for code, text in templates.items()})

ACTS = Catalogue(
    "act",
    {
        "named_club": "Named the club {name}",
        "unnamed_club": "Removed the club's name",
        "opened_club": "Opened the club to everyone",
        "closed_club": "Kept the club for its members only",
        "set_time_zone": "Set the time zone to {zone}",
    },
)


class OwnerRefused(Refused):
    """A request about the club or its console that the server will not carry out."""

    catalogue = TEXT
    statuses = {code: status for status, templates in REFUSALS.items() for code in templates}  # noqa: RUF012
