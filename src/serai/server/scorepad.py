"""The route that scores a game from a real table."""

import asyncio
from dataclasses import asdict
from typing import cast

import serai
from serai.core.documents import fold_keys, parse_document
from serai.core.errors import BadFile
from serai.games import game_named_in
from serai.server.api.answers import Score
from serai.server.api.requests import Scoring
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import new_router
from serai.server.tables.creation import edition_in_request

router = new_router("", "The club")


@router.post("/api/score")
async def score(body: Scoring, _: CurrentCaller) -> Score:
    """Score a game that was played on a real table."""
    return await asyncio.to_thread(_scored, body)


def _scored(body: Scoring) -> Score:
    if body.file is not None and body.description is None:
        description = parse_document(body.file.text.encode(), body.file.filename)
    elif body.description is not None and body.file is None:
        description = body.description
    else:
        raise BadFile("Give either a description or a file")
    kind = game_named_in(fold_keys(description))
    tally = serai.tally(description, edition_in_request(kind, body.edition, body.edition_file))
    return cast(Score, {"names": tally.names, **asdict(tally.result), "reasons": tally.reasons})
