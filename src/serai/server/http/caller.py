"""Who is calling, and what every route needs in order to answer them."""

import secrets
from dataclasses import dataclass
from typing import Annotated

import orjson
from fastapi import Depends, Path, Query, Response
from starlette.requests import HTTPConnection

from serai.server import keys
from serai.server.club import Club
from serai.server.http import slimming
from serai.server.owners import roles
from serai.server.owners.text import OwnerRefused
from serai.server.players import cookies
from serai.server.players.store import Device, Player
from serai.server.tables import answers
from serai.server.tables.table import Table
from serai.server.text import Refused

LONGEST_USER_AGENT = 300

TableId = Annotated[str, Path(alias="id")]
SeatIndex = Annotated[int, Path(ge=0, lt=2**31)]
AskedSeat = Annotated[int | None, Query(ge=0, lt=2**31, description="One that the caller holds.")]


@dataclass(frozen=True)
class Caller:
    club: Club
    connection: HTTPConnection
    token: str | None
    known: Player | None

    @property
    def id(self) -> str | None:
        return self.known.id if self.known else None

    @property
    def player(self) -> Player:
        """The caller, for a route that needs one."""
        if self.known is None:
            raise Refused("sign_in")
        return self.known

    @property
    def device(self) -> Device:
        """The caller's device, for a route that needs one."""
        return Device(self.player.id, keys.digest(self.token or ""))

    @property
    def key(self) -> str:
        """Whom limits are counted against."""
        return self.id or address_of(self.connection)

    async def role(self) -> roles.Role:
        """What the caller is to the club. It is read afresh, so a change counts at once on every server."""
        database, key = self.club.database, roles.operator_key_of(self.connection)
        is_operator = False if key is None else await database.read_one(roles.is_operator_key, key)
        return "owner" if is_operator else await database.read_one(roles.role_of, self.id)

    async def require_member(self) -> None:
        if await self.role() == "visitor":
            raise OwnerRefused("members_only")

    def require_passphrase(self, given: str | None) -> None:
        wanted = self.club.settings.passphrase
        if wanted is not None and not secrets.compare_digest(keys.digest(given or ""), keys.digest(wanted)):
            raise Refused("passphrase")

    def answer(self, table: Table, seat: int | None = None) -> Response:
        """A `TableAnswer`, or as little of it as the request asks for."""
        if slimming.prefers_a_receipt(self.connection):
            return Response(orjson.dumps({"id": table.id}), headers=slimming.APPLIED, media_type="application/json")
        answer = answers.answer(table, answers.snapshot(table, self.id, seat), slimming.log_from_of(self.connection))
        return Response(orjson.dumps(answer), media_type="application/json")


async def identify(connection: HTTPConnection) -> Caller:
    """A bearer token must be good. A cookie that is not is ignored, so that its browser can start afresh."""
    club: Club = connection.app.state.club
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    is_bearer = scheme.lower() == "bearer"
    token: str | None
    if is_bearer:
        token, player = bearer, await club.tokens.player_of(bearer)
    else:
        token, player = await cookies.first_known(connection, club.tokens)
    caller = Caller(club, connection, token, player)
    club.caller_rate.charge(caller.key)
    if is_bearer and player is None:
        raise Refused("unknown_token")
    if token:
        club.tokens.usage.note(keys.digest(token), user_agent_of(connection))
    if not roles.is_open_to_visitors(connection.scope.get("method", "GET"), connection.scope["path"]):
        await caller.require_member()
    await club.seals.guard(connection.scope["path"], caller.id)
    return caller


CurrentCaller = Annotated[Caller, Depends(identify)]


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def user_agent_of(connection: HTTPConnection) -> str:
    return connection.headers.get("user-agent", "")[:LONGEST_USER_AGENT]
