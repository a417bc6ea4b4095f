"""Results keep what a player's page shows. Those whose tables are still stored get from them all but the ratings."""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, text

revision = "0005"
down_revision = "0004"

FINISHED = text("SELECT id, sitting FROM tables WHERE id IN (SELECT table_id FROM results)")
COMPLETE = text(
    "UPDATE results SET practice = :practice, breakdown = :breakdown, others = :others"
    " WHERE table_id = :table_id AND seat = :seat"
)


def upgrade() -> None:
    op.add_column("results", Column("practice", Boolean))
    op.add_column("results", Column("breakdown", Text))
    op.add_column("results", Column("others", Text))
    op.add_column("results", Column("elo_before", Integer))
    op.add_column("results", Column("elo_after", Integer))
    op.add_column("results", Column("provisional", Boolean))
    op.create_index("ix_results_club", "results", ["game", "comparable", "ended_at"])
    connection = op.get_bind()
    rows = []
    for table_id, info in connection.execute(FINISHED):
        with suppress(ValueError, LookupError, TypeError):  # A damaged table must not keep the club from opening.
            rows += _completions(table_id, json.loads(info))
    if rows:
        connection.execute(COMPLETE, rows)


def _completions(table_id: str, info: dict[str, Any]) -> list[dict[str, Any]]:
    seats, result = info["seats"], info["result"]
    places = result["places"] if "places" in result else result["ranks"]
    return [
        {
            "table_id": table_id,
            "seat": index,
            "practice": bool(info["practice"]),
            "breakdown": json.dumps(result["breakdown"][index]),
            "others": json.dumps(
                [
                    {
                        "level": None if other["player"] else other["level"],
                        "name": other["name"] if other["player"] == seat["player"] else None,
                        "place": place,
                    }
                    for other, place in zip(seats, places, strict=True)
                    if other["local"] or not other["player"]
                ]
            ),
        }
        for index, seat in enumerate(seats)
        if seat["player"] and not seat["local"]
    ]
