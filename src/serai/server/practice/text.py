"""Why a puzzle or an answer is refused."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    404: {"no_puzzle": "There is no such puzzle, or it comes from another player's game"},
    422: {"answer_unfinished": "An answer runs to the end of the turn, or to a step that reveals something"},
}
TEXT = Catalogue("server", templates_in(REFUSALS))


class PuzzleRefused(Refused):
    """A request about a puzzle that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
