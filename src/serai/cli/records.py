"""Records as files."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from serai.core.files import replacing


def save_record(path: Path, record: Mapping[str, Any]) -> None:
    """One event a line. The file is replaced whole or not at all."""
    head = json.dumps({key: value for key, value in record.items() if key != "events"})
    events = ",\n".join(map(json.dumps, record["events"]))
    with replacing(path) as file:
        file.write(f'{head[:-1]}, "events": [\n{events}\n]}}\n'.encode())


def save_numbered_record(folder: Path, number: int, record: Mapping[str, Any]) -> None:
    save_record(folder / f"{record['game']}-{number:04}.json", record)


def texts_by_seat(record: Mapping[str, Any], key: str, players: int) -> list[str] | None:
    """What a writer added about each seat, such as `names`, if it is there and is what it should be."""
    texts = record.get(key)
    fits = isinstance(texts, list) and len(texts) == players and all(isinstance(text, str) for text in texts)
    return texts if fits else None
