"""The routes for guests and their private links."""

from contextlib import suppress

from fastapi import Response

from serai.server import keys, user_text
from serai.server.api.answers import PrivateLink
from serai.server.api.players import Guest, Me, NewPlayer, Rename
from serai.server.api.requests import Secret
from serai.server.http.caller import COOKIE, Caller, CurrentCaller
from serai.server.http.links import link_to
from serai.server.http.responses import new_router
from serai.server.players import store
from serai.server.players.store import Player
from serai.server.tables import lobby
from serai.server.tables.store import unfinished_of
from serai.server.text import Refused

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""

router = new_router("/api", "Players")


@router.post("/players")
async def new_player(body: NewPlayer, caller: CurrentCaller, response: Response) -> Guest:
    """Make a guest, and set the cookie."""
    player = Player(keys.new_id(), user_text.name(body.name, caller.club.settings.limits.name_length), body.bot)
    token = await caller.club.database.write(store.register, player)
    _set_cookie(caller, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.post("/sessions")
async def sign_in(body: Secret, caller: CurrentCaller, response: Response) -> Guest:
    """Sign in by a private link, and set the cookie."""
    player, token = await caller.club.database.write(store.follow_link, body.secret)
    _set_cookie(caller, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def me(caller: CurrentCaller, response: Response) -> Me | None:
    """The caller, or null for a stranger."""
    if caller.known is None:
        return None
    if caller.token and caller.token == caller.connection.cookies.get(COOKIE):
        _set_cookie(caller, response, caller.token)
    return await _profile(caller, caller.known)


@router.patch("/me")
async def rename(body: Rename, caller: CurrentCaller) -> Me:
    """Change the caller's name, at their unfinished tables too."""
    club = caller.club
    player = caller.player._replace(name=user_text.name(body.name, club.settings.limits.name_length))

    await club.database.write(store.rename, player.id, player.name)
    club.tokens.invalidate(player.id)
    for row in await club.database.read(unfinished_of, player.id):
        with suppress(Refused):
            await club.tables.change(row.id, lobby.rename, player)
    return await _profile(caller, player)


@router.post("/me/links")
async def new_link(caller: CurrentCaller) -> PrivateLink:
    """A private link that signs another device in."""
    club = caller.club
    secret = await club.database.write(store.add_link, caller.player.id, club.settings.limits.links_per_player)
    return link_to(caller, f"/#link={secret}")


@router.delete("/me/links/{link}")
async def revoke_link(link: str, caller: CurrentCaller) -> Me:
    """Revoke a private link, and sign out the devices that came by it."""
    await caller.club.database.write(store.revoke_link, caller.player.id, link)
    caller.club.tokens.invalidate(caller.player.id)
    caller.club.sockets.invalidate(caller.player.id)
    return await _profile(caller, caller.player)


async def _profile(caller: Caller, player: Player) -> Me:
    links = await caller.club.database.read(store.links_of, player.id)
    return {"id": player.id, "name": player.name, "bot": player.bot, "links": links}


def _set_cookie(caller: Caller, response: Response, token: str) -> None:
    origin = caller.connection.headers.get("origin", "")
    secure = caller.connection.url.scheme == "https" or origin.startswith("https:")
    response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
