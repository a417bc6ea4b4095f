"""What a server offers, and whether it is healthy."""

from fastapi import Request

import serai
from serai.bots import LEVELS
from serai.core.rules import Rules
from serai.games import GAMES, find_game
from serai.server.api.answers import GameInfo, Games, Health, ServerInfo
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import new_router
from serai.server.owners.profile import Profile

router = new_router("", "The club")


@router.get("/api/server")
async def server(caller: CurrentCaller) -> ServerInfo:
    """The club's name, the version and the limits."""
    settings = caller.club.settings
    return {
        "club": (await caller.club.database.read_one(Profile.read)).shown(),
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


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 when the server is ready and can write to its database."""
    club = request.app.state.club
    await club.clock.probe(club.database)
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
        "page_edition": kind.edition_type.load(kind.edition_type.page_default).model_dump(mode="json"),
    }
