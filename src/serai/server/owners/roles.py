"""What a caller is to the club, and which routes a club for members only leaves open to visitors."""

import re
import time
from typing import Literal

from sqlalchemy import Connection, select
from starlette.requests import HTTPConnection

from serai.server import keys
from serai.server.owners.profile import Profile
from serai.server.storage.schema import invitations, players

Role = Literal["owner", "member", "visitor"]
"""In an open club everyone counts as a member."""

OPERATOR = "operator"
"""Whoever can write to the database, as `serai admin` does. Their key is a short-lived invitation with this role."""

PUBLIC = {
    "GET /api/server",
    "GET /api/games",
    "GET /api/ladders",
    "POST /api/players",
    "POST /api/links/owner",
    "POST /api/score",
}
OWN_OR_LINKED = re.compile(r"/api/(tables/|replays/|paper/(dealers|pads|results)/|paper/sheet$|me/|me$|sessions)")


def is_open_to_visitors(method: str, path: str) -> bool:
    """A visitor has their own things, and the games that they have a link to. Any other route is for members."""
    return bool(OWN_OR_LINKED.match(path)) or f"{method} {path}" in PUBLIC or not path.startswith("/api/")


def role_of(connection: Connection, player_id: str | None) -> Role:
    row = connection.execute(select(players.c.owner, players.c.member).where(players.c.id == player_id)).first()
    if row and row.owner:
        return "owner"
    return "member" if (row and row.member) or not Profile.read(connection).members_only else "visitor"


def is_owner(connection: Connection, player_id: str | None) -> bool:
    return role_of(connection, player_id) == "owner"


def operator_key_of(request: HTTPConnection) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == OPERATOR else None


def is_operator_key(connection: Connection, key: str) -> bool:
    wanted = invitations.c.digest == keys.digest(key), invitations.c.role == OPERATOR
    return (
        connection.scalar(select(invitations.c.id).where(*wanted, invitations.c.expires_at > time.time())) is not None
    )
