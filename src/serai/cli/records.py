"""Records as files."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from serai.core.errors import BadFile
from serai.core.messages import quoted


def save_record(path: Path, record: Mapping[str, Any]) -> None:
    """One event a line. The file is replaced whole or not at all, so a full disk never costs the last save."""
    head = json.dumps({key: value for key, value in record.items() if key != "events"})
    events = ",\n".join(map(json.dumps, record["events"]))
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(f"Cannot save to {quoted(str(path), 200)}: it is not a file")
        draft = target.with_name(f".serai-{os.getpid()}.tmp")
        try:
            draft.write_text(f'{head[:-1]}, "events": [\n{events}\n]}}\n', encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise BadFile(f"Cannot save to {quoted(str(path), 200)}: {cause.strerror}") from None


def save_numbered_record(folder: Path, number: int, record: Mapping[str, Any]) -> None:
    save_record(folder / f"{record['game']}-{number:04}.json", record)


def texts_by_seat(record: Mapping[str, Any], key: str, players: int) -> list[str] | None:
    """What a writer added about each seat, such as `names`, if it is there and is what it should be."""
    texts = record.get(key)
    fits = isinstance(texts, list) and len(texts) == players and all(isinstance(text, str) for text in texts)
    return texts if fits else None
