"""A recovery code, which a player writes down. It has 100 random bits, so a quick hash is enough."""

import re
import secrets
import textwrap
import time
import unicodedata

from sqlalchemy import Connection, delete, insert, select

from serai.server import keys
from serai.server.players import store
from serai.server.players.store import Device, Pass
from serai.server.players.text import PlayerRefused
from serai.server.storage.schema import recovery_codes

LENGTH = 20
GROUP = 4
MISREADINGS = str.maketrans("1l", "ii")
"""A code has neither, and its capital I can be taken for both."""


def add(connection: Connection, maker: Device, replace: bool) -> str:
    """Store a new code, and return it as it is shown. The devices that came by the old one stay."""
    link_id = store.lock_as(connection, maker)
    had_one = connection.execute(delete(recovery_codes).where(recovery_codes.c.player_id == maker.player_id)).rowcount
    if had_one and not replace:
        raise PlayerRefused("has_recovery_code")
    code = "".join(secrets.choice(keys.LETTERS) for _ in range(LENGTH))
    row = {"player_id": maker.player_id, "digest": keys.digest(code), "link_id": link_id, "created_at": time.time()}
    connection.execute(insert(recovery_codes), row)
    return "-".join(textwrap.wrap(code.upper(), GROUP))


def made_at(connection: Connection, player_id: str) -> float | None:
    query = select(recovery_codes.c.created_at).where(recovery_codes.c.player_id == player_id)
    moment: float | None = connection.scalar(query)
    return moment


def find(connection: Connection, typed: str) -> Pass:
    code = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKC", typed).lower()).translate(MISREADINGS)
    if len(code) != LENGTH:
        raise PlayerRefused("recovery_code_length", length=LENGTH, given=len(code))
    query = store.AT_THE_DOOR.add_columns(recovery_codes.c.link_id).join(recovery_codes)
    row = connection.execute(query.where(recovery_codes.c.digest == keys.digest(code))).first()
    if row is None:
        raise PlayerRefused("no_recovery_code")
    return Pass(store.admitted(row), row.link_id)
