"""Secrets that give a role in the club. An invitation for members works until it expires, and one for an owner once."""

import time

from sqlalchemy import Connection, delete, insert, select, update

from serai.server import keys
from serai.server.api.console import ClubInvitation, NewInvitation
from serai.server.owners import log
from serai.server.owners.roles import OPERATOR
from serai.server.owners.text import ACTS, OwnerRefused
from serai.server.storage import engines
from serai.server.storage.schema import invitations, players

DAY = 24 * 3600
MOST = 50
PATHS = {"member": "/#join={}", "owner": "/#owner={}"}
"""Where the page takes each kind of invitation."""


def add(connection: Connection, role: str, seconds: float) -> str:
    """Store an invitation, and return its secret."""
    secret, now = keys.new_secret(), time.time()
    connection.execute(delete(invitations).where(invitations.c.expires_at <= now))
    row = {"id": keys.new_id(), "digest": keys.digest(secret), "role": role, "expires_at": now + seconds}
    connection.execute(insert(invitations), row)
    return secret


def invite(connection: Connection, owner_id: str | None, wanted: NewInvitation) -> str:
    """Make an invitation as an owner, and return its path."""
    if sum(each["role"] == wanted.role for each in valid(connection)) >= MOST:
        raise OwnerRefused("too_many_invitations", limit=MOST)
    log.add(connection, owner_id, ACTS("invited_owner" if wanted.role == "owner" else "invited_members"))
    return PATHS[wanted.role].format(add(connection, wanted.role, wanted.days * DAY))


def for_first_owner(connection: Connection) -> str | None:
    """The path of a new invitation, if the club has no owner."""
    has_owner = connection.scalar(select(players.c.id).where(players.c.owner).limit(1))
    return None if has_owner else PATHS["owner"].format(add(connection, "owner", DAY))


def valid(connection: Connection) -> list[ClubInvitation]:
    query = select(invitations).where(invitations.c.role != OPERATOR, invitations.c.expires_at > time.time())
    rows = connection.execute(query.order_by(invitations.c.expires_at))
    return [{"id": row.id, "role": row.role, "expires_at": row.expires_at} for row in rows]


def revoke(connection: Connection, owner_id: str | None, invitation_id: str) -> None:
    if not connection.execute(delete(invitations).where(invitations.c.id == invitation_id)).rowcount:
        raise OwnerRefused("no_invitation")
    log.add(connection, owner_id, ACTS("revoked_invitation"))


def discard(connection: Connection, secret: str) -> None:
    connection.execute(delete(invitations).where(invitations.c.digest == keys.digest(secret)))


def cancel_for_owners(connection: Connection) -> None:
    """Whenever the owners change, so that neither an old start's link nor a dismissed owner's is left to use."""
    connection.execute(delete(invitations).where(invitations.c.role == "owner"))


def accept(connection: Connection, player_id: str, secret: str) -> None:
    """An owner has every role already, so their visit uses nothing up."""
    engines.one_at_a_time(connection)
    theirs = players.c.id == player_id
    if connection.scalar(select(players.c.owner).where(theirs)):
        return
    usable = invitations.c.digest == keys.digest(secret), invitations.c.expires_at > time.time()
    role = connection.scalar(select(invitations.c.role).where(*usable))
    if role not in PATHS:
        raise OwnerRefused("no_invitation")
    connection.execute(update(players).where(theirs).values(member=True, owner=role == "owner"))
    if role == "owner":
        cancel_for_owners(connection)
        log.add(connection, player_id, ACTS("became_owner"))
