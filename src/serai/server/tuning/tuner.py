"""Tunes for one official edition at a time, and hands every adopted result to this server's workers."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import Row

from serai.bots.weights import tuned_name
from serai.core.files import replacing
from serai.core.state import is_compiled
from serai.server.storage.database import Database
from serai.server.text import Refused
from serai.server.tuning import store, worker
from serai.server.workers import WorkerProcess, tuned_folder

NICENESS = 19
SECONDS_BETWEEN_LOOKS = 120
SECONDS_FOR_A_STEP = 600
TRAINING_NEEDS = ("numpy", "scipy", "threadpoolctl")

log = logging.getLogger(__name__)


class Tuner:
    def __init__(self, database: Database, generations: int) -> None:
        self._database = database
        self._generations = generations if is_compiled() and all(map(find_spec, TRAINING_NEEDS)) else 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def _run(self) -> None:
        while True:
            with _outlasting("Handing out the tuned weights"):
                await self.hand_out()
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            with _outlasting("Tuning the bots for an edition"):
                await self.tune_next()

    async def hand_out(self) -> None:
        """Write the adopted weights where the workers look, also those that another server has tuned."""
        for game, digest in await self._database.read(store.adopted):
            file = Path(tuned_folder().name, tuned_name(game, digest))
            if not file.exists():
                await asyncio.to_thread(_write, file, await self._database.read(store.weights, digest))

    async def tune_next(self) -> None:
        if not self._generations or not (edition := await self._database.write(store.claim, time.time())):
            return
        process = WorkerProcess(worker, NICENESS)
        try:
            await self._tune(edition, process)
        finally:
            await process.close()
            await self._database.write(store.release, edition.digest)

    async def _tune(self, edition: Row[Any], process: WorkerProcess) -> None:
        await process.call("begin", edition.game, edition.figures, self._generations, patience=SECONDS_FOR_A_STEP)
        while await process.call("go_on", patience=SECONDS_FOR_A_STEP):
            if not await self._database.write(store.hold, edition.digest, time.time()):
                return
        share, weights = await process.call("finish", patience=SECONDS_FOR_A_STEP)
        await self._database.write(store.finish, edition.digest, share, weights)
        verdict = "are adopted" if weights else "are dropped"
        log.info("The weights tuned for %r won %.0f%% of their trial, and %s", edition.name, 100 * share, verdict)


@contextmanager
def _outlasting(job: str) -> Iterator[None]:
    try:
        yield
    except Refused:
        pass  # The database has logged its failure.
    except Exception:
        log.exception("%s failed, and will be tried again", job)


def _write(file: Path, weights: bytes) -> None:
    """A worker never sees half a file."""
    file.parent.mkdir(mode=0o700, exist_ok=True)  # The system may have cleared its temporary files.
    with replacing(file) as draft:
        draft.write(weights)
