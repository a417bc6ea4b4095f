"""What a server offers, its ratings, and the score pad."""

from dataclasses import asdict
from typing import cast

from fastapi import Request

import serai
from serai.bots import LEVELS
from serai.core.documents import fold_keys, parse_document
from serai.core.errors import BadFile
from serai.core.rules import Rules
from serai.games import GAMES, find_game, game_named_in
from serai.server.api.answers import GameInfo, Games, Health, Ratings, Score, ServerInfo
from serai.server.api.requests import Scoring
from serai.server.routes.visit import Visit, new_router
from serai.server.storage import results, tables
from serai.server.tables.creation import edition_in_request

router = new_router("", "The club")


@router.get("/api/server")
async def server(visitor: Visit) -> ServerInfo:
    """The version and the limits."""
    settings = visitor.club.settings
    return {
        "version": serai.__version__,
        "compiled": serai.is_compiled(),
        "passphrase": settings.passphrase is not None,
        "name_length": settings.limits.name_length,
        "chat_length": settings.limits.chat_length,
        "upload_bytes": settings.limits.upload_bytes,
    }


@router.get("/api/games")
async def games() -> Games:
    """The games, their options and the bots' levels."""
    return {"games": [_game_info(find_game(name)) for name in GAMES], "bots": list(LEVELS)}


@router.get("/api/ratings")
async def ratings(visitor: Visit) -> Ratings:
    """The club's OpenSkill ratings for each game."""
    return {"ratings": {game: await visitor.club.database.read(results.ladder, game) for game in GAMES}}


@router.post("/api/score")
async def score(body: Scoring, _: Visit) -> Score:
    """Score a game that was played on a real table."""
    if body.file is not None and body.description is None:
        description = parse_document(body.file.text.encode(), body.file.filename)
    elif body.description is not None and body.file is None:
        description = body.description
    else:
        raise BadFile("Give either a description or a file")
    kind = game_named_in(fold_keys(description))
    tally = serai.tally(description, edition_in_request(kind, body.edition, body.edition_file))
    return cast(Score, {"names": tally.names, **asdict(tally.result), "reasons": tally.reasons})


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 when the server is ready and can reach its database."""
    await request.app.state.club.database.glance(tables.version, "")
    return {"status": "ok"}


def _game_info(kind: type[Rules]) -> GameInfo:
    return {
        "name": kind.name,
        "title": kind.title,
        "designers": list(kind.designers),
        "min_players": kind.player_counts[0],
        "max_players": kind.player_counts[-1],
        "simultaneous": kind.simultaneous,
        "options": {name: list(values) for name, values in kind.choices.items()},
        "presets": dict(kind.presets),
        "edition": kind.edition_type.load().model_dump(mode="json"),
    }
