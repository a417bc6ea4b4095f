"""Which of a player's tables await them, and which of those is the most pressing."""

import math
from contextlib import suppress

from pydantic import ValidationError

from serai.server.api.answers import TableSummary
from serai.server.club import Club
from serai.server.tables import answers, store
from serai.server.tables.info import INFO


async def tables_of(club: Club, player_id: str, apart_from: str | None) -> list[str]:
    """The ids, with the most pressing first."""
    found = []
    for row in await club.database.read(store.unfinished_of, player_id):
        with suppress(ValidationError):
            if row.id != apart_from:
                found.append(answers.summary(row, INFO.validate_json(row.info), player_id, club.settings, club.clock))
    return [table["id"] for table in sorted(found, key=_urgency) if table["your_turn"]]


def _urgency(table: TableSummary) -> tuple[float, bool, float]:
    """The least time left comes first, then the tables at which other people wait, then the longest wait."""
    moments = [table["closes_at"], *(table["players"][seat]["deadline"] for seat in table["seats"])]
    people = {occupant["id"] for occupant in table["players"] if occupant["id"]}
    return min(filter(None, moments), default=math.inf), len(people) < 2, table["changed_at"]
