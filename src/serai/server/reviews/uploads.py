"""Records that players bring: reading one, and keeping it."""

import json
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select

from serai.core.documents import FENCE, JSON_STARTS, fold, parse_document
from serai.core.errors import BadRecord
from serai.core.limits import RECORDS
from serai.core.text import MISTAKE
from serai.games import from_record
from serai.server import keys, user_text
from serai.server.api.replays import ReplaySummary
from serai.server.api.requests import Upload
from serai.server.reviews.replay import SEED
from serai.server.storage.schema import uploads
from serai.server.text import Refused


def read(file: Upload, name_length: int) -> dict[str, Any]:
    """The record as Serai would write it. Of the keys that a writer may add, only `names` is kept."""
    text = file.text.removeprefix("\N{BYTE ORDER MARK}")
    if not text.lstrip().startswith((*JSON_STARTS, FENCE)):
        raise BadRecord.saying(MISTAKE("not_a_record", file=file.filename))
    document = parse_document(text.encode(), file.filename, BadRecord, RECORDS)
    game = from_record(document, SEED)
    names = next((value for key, value in document.items() if fold(key) == "names"), None)
    if not isinstance(names, list) or len(names) != game.players:
        names = [None] * game.players
    return {**game.record(), "names": [_name(name, name_length) for name in names]}


def _name(given: object, limit: int) -> str | None:
    """A name that a table would refuse costs only itself."""
    try:
        return user_text.name(given.strip()[:limit], limit) if isinstance(given, str) else None
    except Refused:
        return None


def add(connection: Connection, player_id: str, record: dict[str, Any], limit: int, now: float) -> str:
    """Return the upload's id. A record that the player has brought before keeps its id, and so its review."""
    text, own = json.dumps(record), uploads.c.player_id == player_id
    digest = keys.digest(text)
    if known := connection.scalar(select(uploads.c.id).where(own, uploads.c.digest == digest)):
        return str(known)
    if connection.execute(select(func.count()).where(own)).scalar_one() >= limit:
        raise Refused("too_many_uploads", limit=limit)
    upload_id, summary = keys.new_id(), json.dumps({"game": record["game"], "names": record["names"]})
    row = {"id": upload_id, "player_id": player_id, "digest": digest, "created_at": now}
    connection.execute(insert(uploads), {**row, "summary": summary, "record": text})
    return upload_id


def exists(connection: Connection, upload_id: str) -> bool:
    return connection.scalar(select(uploads.c.id).where(uploads.c.id == upload_id)) is not None


def load(connection: Connection, upload_id: str) -> dict[str, Any]:
    text = connection.scalar(select(uploads.c.record).where(uploads.c.id == upload_id))
    if text is None:
        raise Refused("no_replay")
    return dict(json.loads(text))


def of_player(connection: Connection, player_id: str) -> list[ReplaySummary]:
    query = select(uploads.c.id, uploads.c.summary).where(uploads.c.player_id == player_id)
    rows = [
        (row.id, json.loads(row.summary)) for row in connection.execute(query.order_by(uploads.c.created_at.desc()))
    ]
    return [{"id": upload_id, "game": summary["game"], "names": summary["names"]} for upload_id, summary in rows]


def remove(connection: Connection, player_id: str, upload_id: str) -> None:
    if not connection.execute(
        delete(uploads).where(uploads.c.id == upload_id, uploads.c.player_id == player_id)
    ).rowcount:
        raise Refused("not_your_upload")
