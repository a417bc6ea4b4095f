"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from serai.core.errors import BadFile
from serai.core.messages import quoted


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft, which takes the file's place if the block ends well. So a full disk never costs the last save."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(f"Cannot save to {quoted(str(path), 200)}: it is not a file")
        draft = target.with_name(f".serai-{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise BadFile(f"Cannot save to {quoted(str(path), 200)}: {cause.strerror or cause}") from None
