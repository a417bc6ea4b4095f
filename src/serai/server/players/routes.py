"""The routes for players, their devices, their private links and their recovery codes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from fastapi import Query, Response

from serai.server import keys, user_text
from serai.server.api.answers import PrivateLink
from serai.server.api.players import (
    DeviceList,
    Guest,
    LinkOwner,
    LinkQuestion,
    Me,
    NewPlayer,
    NewRecoveryCode,
    Recovery,
    RecoveryCode,
    Rename,
)
from serai.server.api.requests import Secret
from serai.server.http.caller import Caller, CurrentCaller, address_of, user_agent_of
from serai.server.http.links import link_to
from serai.server.http.responses import new_router
from serai.server.players import archive, cookies, devices, forgetting, links, recovery, store
from serai.server.players.renaming import rename_seats
from serai.server.players.store import Player
from serai.server.text import Refused
from serai.server.throttle import Throttle

RECOVERIES = Throttle(10 / 60, 60)
"""An address may try ten recovery codes a minute."""
DOWNLOADS = Throttle(5 / 60, 60)
"""A player may download their games five times a minute."""
FIRST_CODE = NewRecoveryCode()

Confirmed = Annotated[bool, Query(description="Sign it out even if it is the player's last.")]

router = new_router("/api", "Players")


@router.post("/players")
async def new_player(body: NewPlayer, caller: CurrentCaller, response: Response) -> Guest:
    """Make a guest, and set the cookie."""
    player = Player(keys.new_id(), user_text.name(body.name, caller.club.settings.limits.name_length), body.bot)
    token = await caller.club.database.write(store.register, player, user_agent_of(caller.connection))
    return await _welcome(caller, response, player, token)


@router.post("/sessions")
async def sign_in(body: Secret, caller: CurrentCaller, response: Response) -> Guest:
    """Sign in by a private link, and set the cookie. A caller who is that player already keeps their token."""
    return await _sign_in(caller, response, links.find, body.secret)


@router.post("/sessions/recovery")
async def recover(body: Recovery, caller: CurrentCaller, response: Response) -> Guest:
    """Sign in by a recovery code, and set the cookie. An address has ten tries a minute."""
    _charge(RECOVERIES, address_of(caller.connection))
    return await _sign_in(caller, response, recovery.find, body.code)


@router.post("/links/owner")
async def link_owner(body: LinkQuestion, caller: CurrentCaller) -> LinkOwner:
    """Whose a private link or a seat's link is, without using it."""
    if body.table is None:
        player = (await caller.club.database.read(links.find, body.secret)).player
        return {"name": player.name, "is_caller": player.id == caller.id}
    table, wanted = await caller.club.tables.get(body.table), keys.digest(body.secret)
    for seat in table.info.seats:
        if seat.claim == wanted and seat.player and seat.name:
            return {"name": seat.name, "is_caller": seat.player == caller.id}
    raise Refused("no_link")


@router.get("/me")
async def me(caller: CurrentCaller, response: Response) -> Me | None:
    """The caller, or null for a stranger."""
    if caller.known is None:
        return None
    if caller.token and caller.token in caller.connection.cookies.values():
        await cookies.keep(caller.connection, caller.club.tokens, response, caller.token)
    return await _profile(caller, caller.known)


@router.patch("/me")
async def rename(body: Rename, caller: CurrentCaller) -> Me:
    """Change the caller's name, at their unfinished tables too."""
    club = caller.club
    player = caller.player._replace(name=user_text.name(body.name, club.settings.limits.name_length))

    await club.database.write(store.rename, player.id, player.name)
    club.tokens.invalidate(player.id)
    await rename_seats(club, player)
    return await _profile(caller, player)


@router.delete("/me", status_code=204)
async def forget(caller: CurrentCaller, response: Response) -> None:
    """Forget the caller for good. They resign their games, which stay whole for the others under a neutral name."""
    await forgetting.forget(caller.club, caller.player, partial(store.lock_as, device=caller.device))
    cookies.clear(caller.connection, response, caller.token)


@router.get("/me/archive", response_class=Response, response_description="A zip file")
async def download(caller: CurrentCaller) -> Response:
    """A zip file of the caller's results, uploads and finished games' records. Unfinished games are only listed."""
    _charge(DOWNLOADS, caller.player.id)
    headers = {"Content-Disposition": 'attachment; filename="serai-games.zip"'}
    return Response(await archive.build(caller.club, caller.player), media_type="application/zip", headers=headers)


@router.post("/me/links")
async def new_link(caller: CurrentCaller) -> PrivateLink:
    """A private link that signs another device in."""
    club = caller.club
    secret = await club.database.write(links.add, caller.device, club.settings.limits.links_per_player)
    return link_to(caller, f"/#link={secret}")


@router.delete("/me/links/{link}")
async def revoke_link(link: str, caller: CurrentCaller) -> Me:
    """Revoke a private link, with the devices, links and recovery code that came through it. The caller stays."""
    with _revoking(caller):
        await caller.club.database.write(links.revoke, caller.device, link)
    return await _profile(caller, caller.player)


@router.get("/me/devices")
async def own_devices(caller: CurrentCaller) -> DeviceList:
    """The devices that are signed in as the caller, and whether there is a recovery code."""
    return await caller.club.database.read(devices.of_player, caller.device, caller.club.tokens.usage.unsaved)


@router.delete("/me/devices/{device}", status_code=204)
async def sign_out(device: str, caller: CurrentCaller, response: Response, confirm: Confirmed = False) -> None:
    """Sign a device out, which may be the caller's own. Links and the recovery code go on working."""
    with _revoking(caller):
        await caller.club.database.write(devices.sign_out, caller.device, device, confirm)
    if caller.device.digest.startswith(device):
        cookies.clear(caller.connection, response, caller.token)


@router.post("/me/recovery-code")
async def new_recovery_code(caller: CurrentCaller, body: NewRecoveryCode = FIRST_CODE) -> RecoveryCode:
    """A code to write down, which signs any device in until it is replaced."""
    return {"code": await caller.club.database.write(recovery.add, caller.device, body.replace)}


async def _sign_in(caller: Caller, response: Response, find: devices.Finder, secret: str) -> Guest:
    database = caller.club.database
    player = (await database.read(find, secret)).player
    if caller.token and player.id == caller.id:
        return await _welcome(caller, response, player, caller.token)
    player, token = await database.write(devices.sign_in, find, secret, user_agent_of(caller.connection))
    return await _welcome(caller, response, player, token)


async def _welcome(caller: Caller, response: Response, player: Player, token: str) -> Guest:
    await cookies.keep(caller.connection, caller.club.tokens, response, token)
    return {"id": player.id, "name": player.name, "token": token}


async def _profile(caller: Caller, player: Player) -> Me:
    own_links = await caller.club.database.read(links.of_player, player.id)
    profile: Me = {"id": player.id, "name": player.name, "bot": player.bot, "links": own_links}
    if (role := await caller.role()) != "member":
        profile["role"] = role
    return profile


@contextmanager
def _revoking(caller: Caller) -> Iterator[None]:
    """Afterwards the player's tokens are looked up afresh, and the sockets of those that are gone close."""
    player_id = caller.player.id
    try:
        yield
    finally:
        caller.club.tokens.invalidate(player_id)
        caller.club.sockets.invalidate(player_id)


def _charge(throttle: Throttle, key: str) -> None:
    throttle.forget_idle()
    throttle.charge(key)
