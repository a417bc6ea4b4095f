"""The routes for past games and ratings."""

from serai.games import GAMES
from serai.server.api.answers import PlayerResults, Ratings
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import new_router
from serai.server.results import ratings, store

router = new_router("/api", "Results")


@router.get("/me/results")
async def my_results(caller: CurrentCaller) -> PlayerResults:
    """The caller's past games and best scores."""
    return await caller.club.database.read(store.of_player, caller.player.id)


@router.get("/ratings", name="ratings")
async def club_ratings(caller: CurrentCaller) -> Ratings:
    """The club's OpenSkill ratings for each game."""
    return {"ratings": {game: await caller.club.database.read(ratings.ladder, game) for game in GAMES}}
