"""What an owner can do to a player, short of merging them. Each act can be sent again if it fails half way."""

import time
from functools import partial

from sqlalchemy import Connection, func, select, update

from serai.server.api.console import ClubPlayer, PlayerChanges
from serai.server.owners import invitations, lists, log, tables
from serai.server.owners.caller import Owner
from serai.server.owners.text import ACTS, OwnerRefused
from serai.server.players import forgetting, links, store
from serai.server.players.renaming import rename_seats
from serai.server.players.store import Player
from serai.server.storage import engines, pubsub
from serai.server.storage.schema import players
from serai.server.tables import erasure

RECOVERY_SECONDS = 7 * invitations.DAY
FLAGS = {
    "owner": ("dismissed_owner", "named_owner"),
    "member": ("dismissed_member", "admitted"),
    "banned": ("unbanned", "banned"),
}
"""The acts of clearing and of setting each."""


def as_player(found: ClubPlayer) -> Player:
    return Player(found["id"], found["name"], found["bot"])


async def change(owner: Owner, player_id: str, changes: PlayerChanges) -> None:
    club = owner.club
    try:
        player = await club.database.write(_change, owner.id, player_id, changes)
    finally:
        club.tokens.invalidate(player_id)
        club.sockets.invalidate(player_id)
    if changes.name is not None:
        await rename_seats(club, player)
    if changes.banned:
        await erasure.leave_all(club.database, club.tables, player)


async def erase(owner: Owner, player_id: str) -> None:
    found = await owner.club.database.read(no_owner, player_id)
    await forgetting.forget(owner.club, as_player(found), partial(_note_erasure, owner.id, player_id))


async def recovery_link(owner: Owner, player_id: str) -> str:
    """The link's secret. Whoever opens it sees the player's secrets, so their games are told first."""
    database = owner.club.database
    if (await database.read(lists.player, player_id))["banned"]:
        raise OwnerRefused("is_banned")
    await tables.tell_games_of(owner.club, player_id, "recovery_link")
    return await database.write(_add_link, owner.id, player_id)


def no_owner(connection: Connection, player_id: str) -> ClubPlayer:
    """The player, who must not be an owner."""
    found = lists.player(connection, player_id)
    if found["owner"]:
        raise OwnerRefused("is_owner")
    return found


def _change(connection: Connection, owner_id: str | None, player_id: str, changes: PlayerChanges) -> Player:
    store.lock(connection, player_id)
    engines.one_at_a_time(connection)
    old = lists.player(connection, player_id)
    new = {key: value for key, value in changes.model_dump(exclude_none=True).items() if value != old.get(key)}
    if new.get("owner", old["owner"]) and new.get("banned", old["banned"]):
        raise OwnerRefused("is_owner" if old["owner"] else "is_banned")
    if "owner" in new:
        owners = connection.execute(select(func.count()).where(players.c.owner)).scalar_one()
        if old["owner"] and owners == 1 and owner_id is not None:
            raise OwnerRefused("last_owner")
        invitations.cancel_for_owners(connection)
    for key, value in new.items():
        column = {"banned_at": time.time() if value else None} if key == "banned" else {key: value}
        connection.execute(update(players).where(players.c.id == player_id).values(column))
        log.add(connection, owner_id, ACTS("renamed" if key == "name" else FLAGS[key][value]), player_id)
    pubsub.publish(connection, "revoked", [[player_id]])
    return as_player(old)._replace(name=changes.name or old["name"])


def _note_erasure(owner_id: str | None, player_id: str, connection: Connection) -> None:
    store.lock(connection, player_id)
    no_owner(connection, player_id)
    log.add(connection, owner_id, ACTS("erased"))


def _add_link(connection: Connection, owner_id: str | None, player_id: str) -> str:
    store.lock(connection, player_id)
    lists.player(connection, player_id)
    log.add(connection, owner_id, ACTS("made_recovery_link"), player_id)
    return links.add_for_recovery(connection, player_id, RECOVERY_SECONDS)
