"""Stores a dealer: the seed of its cards, the round that is showing, and what has been won."""

import json
import math
import secrets
import time
from typing import Any

from sqlalchemy import Connection, Row, insert, update

from serai.server import keys
from serai.server.api.paper import DealerChanges
from serai.server.paper import rows
from serai.server.paper.pads import store as pads
from serai.server.paper.rows import Opened
from serai.server.paper.text import PaperRefused
from serai.server.storage.schema import dealers


def add(connection: Connection, opened: Opened, limit: int) -> str:
    dealer_id, now = keys.new_id(), time.time()
    start = {"seed": secrets.token_hex(16), "round": 0, "furthest": 0, "won": "{}"}
    connection.execute(
        insert(dealers), {"id": dealer_id, **opened._asdict(), **start, "created_at": now, "changed_at": now}
    )
    rows.keep_latest(connection, dealers, opened.host_id, limit)
    return dealer_id


def load(connection: Connection, dealer_id: str, *, lock: bool = False) -> Row[Any]:
    return rows.find(connection, dealers, dealer_id, "no_dealer", lock=lock)


def may_deal(dealer: Row[Any], player_id: str | None) -> bool:
    return player_id is not None and player_id in (dealer.host_id, dealer.deputy_id)


def seconds_to_take_over(dealer: Row[Any], patience: float) -> int:
    return max(0, math.ceil(float(dealer.changed_at) + patience - time.time()))


def change(connection: Connection, dealer_id: str, player_id: str, changes: DealerChanges) -> None:
    """A round is named by its number, so a request that is sent twice turns the cards once."""
    dealer = _dealt_by(connection, dealer_id, player_id)
    showing = dealer.round if changes.round is None else changes.round
    if showing > dealer.furthest + 1:
        raise PaperRefused("round_skipped", round=dealer.furthest + 1)
    marks = {f"project-{changes.project.pile}": changes.project.won} if changes.project else {}
    marks |= {f"hotel-{changes.hotel.avenue}": changes.hotel.won} if changes.hotel else {}
    won = json.loads(dealer.won)
    for prize, is_won in marks.items():
        earlier = won.pop(prize, showing)
        if is_won:
            won[prize] = max(1, min(earlier, showing))
    _save(connection, dealer_id, round=showing, furthest=max(showing, dealer.furthest), won=json.dumps(won))


def take_over(connection: Connection, dealer_id: str, player_id: str, patience: float) -> None:
    """Let a follower deal when nothing has happened for a while. The host can still deal too."""
    dealer = load(connection, dealer_id, lock=True)
    if may_deal(dealer, player_id):
        return
    if seconds := seconds_to_take_over(dealer, patience):
        raise PaperRefused("dealer_active", seconds=seconds)
    _save(connection, dealer_id, deputy_id=player_id)


def open_pad(connection: Connection, dealer_id: str, player_id: str, limit: int) -> None:
    """Open the score pad for the dealer's game, unless it has one."""
    dealer = _dealt_by(connection, dealer_id, player_id)
    if dealer.pad_id is None:
        pad_id = pads.add(connection, Opened(player_id, dealer.edition, dealer.rated, dealer.players), limit)
        _save(connection, dealer_id, pad_id=pad_id)


def _dealt_by(connection: Connection, dealer_id: str, player_id: str) -> Row[Any]:
    dealer = load(connection, dealer_id, lock=True)
    if not may_deal(dealer, player_id):
        raise PaperRefused("not_dealing")
    return dealer


def _save(connection: Connection, dealer_id: str, **values: object) -> None:
    connection.execute(update(dealers).where(dealers.c.id == dealer_id).values(changed_at=time.time(), **values))
