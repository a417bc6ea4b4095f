"""Checks on a SQLite file that SQLite does not make itself. https://sqlite.org/fileformat.html has the layout.

Closing a file drops the locks that SQLite holds on it in the same process, so each runs before there is a connection.
"""

import mmap
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from serai.core.errors import SeraiError

MAGIC = b"SQLite format 3\0"
HEADER_BYTES = 100
PAGE_SIZE, CHANGES, PAGES = slice(16, 18), slice(24, 28), slice(28, 32)
CHECKSUM, CHANGES_WHEN_SEALED = slice(60, 64), slice(68, 72)
"""The two fields of the header that SQLite leaves to applications: `user_version` and `application_id`."""
WAL_HEADER = struct.Struct(">16x8s8x")
WAL_FRAME = struct.Struct(">I4x8s8x")
LOCK_BYTE = 2**30
"""The page that holds this byte is never written."""


class Unusable(SeraiError):
    """Why a database cannot be used, as the second half of a sentence."""


def create(file: Path) -> None:
    """Make the file if it is missing. It will hold every hand of cards, so only its owner may read it."""
    file = file.resolve()
    with suppress(FileExistsError), open(file, "xb", opener=partial(os.open, mode=0o600)) as new:
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # Root makes it for the service that owns the folder.
            folder = file.parent.stat()
            with suppress(OSError):
                os.fchown(new.fileno(), folder.st_uid, folder.st_gid)


@contextmanager
def claimed(file: Path) -> Iterator[None]:
    """Keep other servers and restores from a file that is whole and can be written. The claim dies with its process."""
    file = file.resolve()
    for part in file, _beside(file, "wal"), _beside(file, "shm"), _beside(file, "lock"), file.parent:
        if part.exists() and not os.access(part, os.R_OK | os.W_OK):
            raise Unusable(f"{part} is read-only, or belongs to another user")
    file.parent.stat()  # The lock would make a mistyped folder.
    lock = FileLock(_beside(file, "lock"), mode=0o600, blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Unusable("it is in use by another server or a restore: stop that, or name another database") from None
    try:
        if file.is_file():
            if file.stat().st_nlink > 1:
                raise Unusable("it has a second name (a hard link), by which another server could use it: remove that")
            require_whole(file)
        yield
    finally:
        with suppress(OSError):  # Windows removes it on release.
            Path(lock.lock_file).unlink()
        lock.release()


def require_whole(file: Path) -> None:
    """Refuse a file that was cut short, which SQLite would read as if it ended in zeros. Its size takes no time."""
    file = file.resolve()
    with file.open("rb") as stream:
        header = stream.read(HEADER_BYTES)
    if not header or not MAGIC.startswith(header[: len(MAGIC)]) or _beside(file, "journal").exists():
        return  # SQLite knows a file that is not its own, and undoes a write that was interrupted.
    if len(header) < HEADER_BYTES:
        raise Unusable(f"it is cut short, to {len(header)} bytes")
    page_size = 65536 if header[PAGE_SIZE] == b"\0\1" else int.from_bytes(header[PAGE_SIZE])
    pages = int.from_bytes(header[PAGES])
    if file.stat().st_size < pages * page_size:
        elsewhere = _pages_in_wal(file, page_size) | {LOCK_BYTE // page_size + 1}
        size = file.stat().st_size  # A running server may have moved its log into the file meanwhile.
        if any(page not in elsewhere for page in range(size // page_size + 1, pages + 1)):
            raise Unusable(f"it is cut short, to {size:,} of its {pages * page_size:,} bytes")


def seal(file: Path) -> None:
    """Put a checksum of a finished backup in its header."""
    with file.open("r+b") as stream, mmap.mmap(stream.fileno(), 0) as content:
        content[CHANGES_WHEN_SEALED] = content[CHANGES]
        content[CHECKSUM] = _checksum(content)
        content.flush()


def require_seal_unbroken(file: Path) -> None:
    """Refuse a backup that has changed since it was sealed, unless SQLite changed it, as when it was served."""
    if file.stat().st_size >= HEADER_BYTES:
        with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content:
            is_sealed = content[: len(MAGIC)] == MAGIC and content[CHANGES_WHEN_SEALED] == content[CHANGES]
            if is_sealed and content[CHECKSUM] != _checksum(content):
                raise Unusable("it is damaged: its bytes are not those that were backed up")


def _checksum(content: mmap.mmap) -> bytes:
    with memoryview(content) as view:
        return zlib.crc32(view[CHECKSUM.stop :], zlib.crc32(view[: CHECKSUM.start])).to_bytes(4)


def _pages_in_wal(file: Path, page_size: int) -> set[int]:
    """The pages in the write-ahead log. A server that was killed while moving them left its file short of these."""
    pages = set()
    with suppress(FileNotFoundError, struct.error), _beside(file, "wal").open("rb") as wal:
        (current,) = WAL_HEADER.unpack(wal.read(WAL_HEADER.size))
        while len(frame := wal.read(WAL_FRAME.size + page_size)) == WAL_FRAME.size + page_size:
            page, salt = WAL_FRAME.unpack_from(frame)
            if salt == current:
                pages.add(page)
    return pages


def _beside(file: Path, ending: str) -> Path:
    return Path(f"{file}-{ending}")
