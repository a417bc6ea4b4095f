"""A player's devices: signing one in, listing them, and signing one out."""

from collections.abc import Callable, Mapping

from sqlalchemy import Connection, delete, select

from serai.server import names
from serai.server.api.players import DeviceList
from serai.server.players import recovery, store
from serai.server.players.store import Device, Pass, Player
from serai.server.players.text import PlayerRefused
from serai.server.players.usage import Use
from serai.server.storage import pubsub
from serai.server.storage.schema import links, tokens

MOST_LISTED = 100
ID_LENGTH = 16
"""A device's id is the start of its token's digest, from which the token cannot be found."""

Finder = Callable[[Connection, str], Pass]


def sign_in(connection: Connection, find: Finder, secret: str, user_agent: str) -> tuple[Player, str]:
    """The player whom a link or a code leads to, and a new token. It looks again once nobody can be revoking it."""
    store.lock(connection, find(connection, secret).player.id)
    given = find(connection, secret)
    if given.works_once:
        connection.execute(delete(links).where(links.c.id == given.link_id))
        given = Pass(given.player, None)
    return given.player, store.issue_token(connection, given, user_agent)


def of_player(connection: Connection, caller: Device, unsaved: Mapping[str, Use]) -> DeviceList:
    rows = connection.execute(select(tokens).where(tokens.c.player_id == caller.player_id))
    uses = {row.digest: unsaved.get(row.digest) or (row.used_at, row.user_agent) for row in rows}
    listed = sorted(uses, key=lambda digest: (digest != caller.digest, -(uses[digest][0] or 0)))[:MOST_LISTED]
    titles = names.distinct([_name(uses[digest][1] or "") for digest in listed])
    return {
        "devices": [
            {"id": digest[:ID_LENGTH], "name": name, "used_at": uses[digest][0], "is_current": digest == caller.digest}
            for digest, name in zip(listed, titles, strict=True)
        ],
        "recovery_code_at": recovery.made_at(connection, caller.player_id),
    }


def sign_out(connection: Connection, caller: Device, device_id: str, is_confirmed: bool) -> None:
    store.lock_as(connection, caller)
    digests = connection.scalars(select(tokens.c.digest).where(tokens.c.player_id == caller.player_id)).all()
    digest = next((digest for digest in digests if digest[:ID_LENGTH] == device_id), None)
    if digest is None:
        raise PlayerRefused("no_device")
    if len(digests) == 1 and not is_confirmed:
        raise PlayerRefused("last_device")
    connection.execute(delete(tokens).where(tokens.c.digest == digest))
    pubsub.publish(connection, "revoked", [[caller.player_id]])


def _name(user_agent: str) -> str:
    import ua_parser  # noqa: PLC0415 - it takes a twentieth of a second, and few requests need it

    parts = ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent)
    return " · ".join(part.family for part in parts if part) or user_agent.partition("/")[0].strip()[:40] or "?"
