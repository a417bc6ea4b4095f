"""The refusals that concern saved editions."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {"edition_official": "This edition is official, so only an owner can change it: save a copy of it"},
    404: {"no_edition": "There is no such edition: it may have been deleted"},
    409: {
        "edition_name_taken": "There is already an edition called {name}: give this one another name",
        "edition_changed": "This edition has changed since you opened it: look at it again",
        "edition_not_rated": "Only a built-in or an official edition can be the default",
        "too_many_official": "The club is at the limit of {limit} official editions of this game: withdraw one",
    },
    429: {"too_many_editions": "You are at the limit of {limit} saved editions: delete one"},
}
TEXT = Catalogue("server", templates_in(REFUSALS))

ACTS = Catalogue(
    "act",
    {
        "made_edition_official": "Made the edition {name} official",
        "withdrew_edition": "Withdrew the official edition {name}",
        "chose_default_edition": "Made {name} the default edition",
        "changed_edition": "Changed the official edition {name}",
        "deleted_edition": "Deleted the official edition {name}",
        "deleted_players_edition": "Deleted a player's edition",
    },
)


class EditionRefused(Refused):
    """A request about a saved edition that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
