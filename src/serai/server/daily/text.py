"""What the server says when it refuses something about the daily deal."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {"closed": "This deal opens for practice once you have finished your first try, or nobody else can"},
    404: {"no_deal": "There is no such deal: that day has not come, or nobody played this game on it"},
    409: {
        "day_over": "That day is over, so a first try can no longer begin",
        "used": "Your first try at this deal is over, and its table has been deleted",
    },
}
TEXT = Catalogue("server.daily", templates_in(REFUSALS))


class DailyRefused(Refused):
    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
