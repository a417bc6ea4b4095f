"""What a server does for its owner unasked: backups, and expiry."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from serai.server.club import Club
from serai.server.owners.expiry import expire
from serai.server.text import Refused

SECONDS_BETWEEN_ROUNDS = 600

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(club: Club) -> AsyncIterator[None]:
    """Run the club, and its chores."""
    async with club.running():
        rounds = asyncio.create_task(_do_rounds(club))
        try:
            yield
        finally:
            rounds.cancel()
            await club.backups.close()


async def _do_rounds(club: Club) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
        try:
            await club.backups.start_if_due()
            await expire(club)
        except Refused:
            continue  # The database has logged its failure.
        except Exception:
            log.exception("The chores failed")
