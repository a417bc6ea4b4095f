"""The refusals that concern a player's devices and recovery code."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    404: {
        "no_device": "There is no such device: it may be signed out already",
        "no_recovery_code": "This recovery code is mistyped, or it was replaced or revoked",
    },
    409: {
        "last_device": "This is your last device, and only a recovery code or a link would bring you back: confirm it",
        "has_recovery_code": "You already have a recovery code: replace it, and the old one stops working",
    },
    422: {"recovery_code_length": "A recovery code has {length} letters and digits, and this has {given}"},
}
TEXT = Catalogue("server", templates_in(REFUSALS))


class PlayerRefused(Refused):
    """A request about a player's identity that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
