"""The refusals that concern holidays, notes and muting."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    404: {"nobody_to_mute": "There is no other player with this id"},
    409: {
        "holiday_too_long": "This is more than your holiday days allow: you have {left} left",
        "note_changed": "This note was changed on another device: read it again first",
        "too_many_muted": "You can mute at most {limit} players: unmute one first",
    },
    422: {"note_too_long": "A note has at most {limit} characters"},
}
TEXT = Catalogue("server", templates_in(REFUSALS))


class SlowRefused(Refused):
    """A request about a holiday, a note or muting that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
