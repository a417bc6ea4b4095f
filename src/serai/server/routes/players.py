"""Guests, their private links and their games."""

from contextlib import suppress

from fastapi import Response

from serai.server import keys, words
from serai.server.api.answers import Guest, Me, PlayerResults, PrivateLink, TableList
from serai.server.api.requests import NewPlayer, Rename, Secret
from serai.server.routes.links import link_to
from serai.server.routes.summaries import summaries
from serai.server.routes.visit import COOKIE, Visit, Visitor, new_router
from serai.server.storage import players, results, tables
from serai.server.storage.players import Player
from serai.server.tables.table import Table
from serai.server.text import Refused

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""

router = new_router("/api", "Players")


@router.post("/players")
async def new_player(body: NewPlayer, visitor: Visit, response: Response) -> Guest:
    """Make a guest, and set the cookie."""
    player = Player(keys.new_id(), words.name(body.name, visitor.club.settings.limits.name_length), body.bot)
    token = await visitor.club.database.write(players.register, player)
    _set_cookie(visitor, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.post("/sessions")
async def sign_in(body: Secret, visitor: Visit, response: Response) -> Guest:
    """Sign in by a private link, and set the cookie."""
    player, token = await visitor.club.database.write(players.follow_link, body.secret)
    _set_cookie(visitor, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def me(visitor: Visit, response: Response) -> Me | None:
    """The caller, or null for a stranger."""
    if visitor.known is None:
        return None
    if visitor.token and visitor.token == visitor.connection.cookies.get(COOKIE):
        _set_cookie(visitor, response, visitor.token)
    return await _profile(visitor, visitor.known)


@router.patch("/me")
async def rename(body: Rename, visitor: Visit) -> Me:
    """Change the caller's name, at their unfinished tables too."""
    club = visitor.club
    player = visitor.player._replace(name=words.name(body.name, club.settings.limits.name_length))

    def rename_seats(table: Table) -> None:
        for seat in table.sitting.seats:
            if seat.holder == player.id and not seat.local:
                seat.name = player.name

    await club.database.write(players.rename, player.id, player.name)
    club.doorman.forget(player.id)
    for outline in await club.database.read(tables.unfinished_of, player.id):
        with suppress(Refused):
            await club.hall.change(outline.id, rename_seats)
    return await _profile(visitor, player)


@router.post("/me/links")
async def new_link(visitor: Visit) -> PrivateLink:
    """A private link that signs another device in."""
    club = visitor.club
    secret = await club.database.write(players.add_link, visitor.player.id, club.settings.limits.links_per_player)
    return link_to(visitor, f"/#link={secret}")


@router.delete("/me/links/{link}")
async def revoke_link(link: str, visitor: Visit) -> Me:
    """Revoke a private link, and sign out the devices that came by it."""
    await visitor.club.database.write(players.revoke_link, visitor.player.id, link)
    visitor.club.doorman.forget(visitor.player.id)
    visitor.club.sockets.doubt(visitor.player.id)
    return await _profile(visitor, visitor.player)


@router.get("/me/tables")
async def my_tables(visitor: Visit) -> TableList:
    """The caller's tables: those that await their move first, and the latest finished ones last."""
    database, player = visitor.club.database, visitor.player.id
    outlines = await database.read(tables.unfinished_of, player) + await database.read(tables.finished_of, player)
    latest = {outline.id: outline for outline in outlines}  # A game may have ended between the two reads.
    return {"tables": sorted(summaries(visitor, list(latest.values())), key=lambda table: not table["your_turn"])}


@router.get("/me/results")
async def my_results(visitor: Visit) -> PlayerResults:
    """The caller's past games and best scores."""
    return await visitor.club.database.read(results.of_player, visitor.player.id)


async def _profile(visitor: Visitor, player: Player) -> Me:
    links = await visitor.club.database.read(players.links_of, player.id)
    return {"id": player.id, "name": player.name, "bot": player.bot, "links": links}


def _set_cookie(visitor: Visitor, response: Response, token: str) -> None:
    origin = visitor.connection.headers.get("origin", "")
    secure = visitor.connection.url.scheme == "https" or origin.startswith("https:")
    response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
