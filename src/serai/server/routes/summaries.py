"""Lists of tables."""

from pydantic import ValidationError

from serai.server.api.answers import TableSummary
from serai.server.routes.visit import Visitor
from serai.server.storage.tables import Outline
from serai.server.tables import answers
from serai.server.tables.sitting import SITTING


def summaries(visitor: Visitor, outlines: list[Outline]) -> list[TableSummary]:
    found = []
    for outline in outlines:
        try:
            sitting = SITTING.validate_json(outline.sitting)
        except ValidationError:
            continue  # One damaged table must not take the whole list with it.
        found.append(answers.summary(outline, sitting, visitor.id, visitor.club.settings, visitor.club.clock))
    return found
