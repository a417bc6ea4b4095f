"""Why a bot cannot listen, or cannot be invited."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {"listener_not_bot": "Only a player who is registered as a bot can listen for invitations"},
    409: {
        "listener_offline": "That bot is not online for this game",
        "listener_busy": "{name} is playing at as many tables as it can",
    },
}
TEXT = Catalogue("server", templates_in(REFUSALS))


class ListeningRefused(Refused):
    """A request about a listening bot that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
