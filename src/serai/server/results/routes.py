"""The routes for past games and ratings."""

from typing import Annotated

from fastapi import Path

from serai.games import GAMES
from serai.server.api.answers import PlayerResults, Ratings
from serai.server.api.profiles import Ladders, PlayerProfile, RatingChanges
from serai.server.http.caller import CurrentCaller, TableId
from serai.server.http.responses import new_router
from serai.server.results import climbing, profiles, ratings, store

PlayerId = Annotated[str, Path(alias="id", pattern=r"^[a-z0-9]+$")]

router = new_router("/api", "Results")


@router.get("/me/results")
async def my_results(caller: CurrentCaller) -> PlayerResults:
    """The caller's past games and best scores."""
    return await caller.club.database.read(store.of_player, caller.player.id)


@router.get("/ratings", name="ratings")
async def club_ratings(caller: CurrentCaller) -> Ratings:
    """The club's ratings for each game."""
    return {"ratings": {game: await caller.club.database.read(ratings.leaders, game) for game in GAMES}}


@router.get("/players/{id}")
async def player_profile(player_id: PlayerId, caller: CurrentCaller) -> PlayerProfile:
    """A player's rating over time, past games, head-to-head records and averages."""
    return await caller.club.database.read(profiles.of_player, player_id, caller.id)


@router.get("/ladders")
async def ladders(caller: CurrentCaller) -> Ladders:
    """The bots' levels in each game with their ratings, and how far the caller has climbed."""
    read = caller.club.database.read
    return {"ladders": {game: await read(climbing.ladder_of, game, caller.id) for game in GAMES}}


@router.get("/tables/{id}/ratings")
async def rating_changes(table_id: TableId, caller: CurrentCaller) -> RatingChanges:
    """What a finished game did to its players' ratings. A visitor to a club for members is told of no change."""
    info = (await caller.club.tables.get(table_id)).info
    info.require("over")
    is_visitor = await caller.role() == "visitor"
    changes = {} if is_visitor else await caller.club.database.read(store.rating_changes, table_id)
    return {"changes": [changes.get(seat) for seat in range(len(info.seats))]}
