"""Empties the outbox in the background, and tries again when a delivery fails."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection

from serai.server.alerts import outbox
from serai.server.alerts.delivery import Delivery
from serai.server.alerts.failures import NotDelivered
from serai.server.alerts.outbox import Alert, Postponement
from serai.server.storage.clock import Clock
from serai.server.storage.database import Database
from serai.server.text import Refused

SECONDS_BETWEEN_ROUNDS = 1.0
SECONDS_TO_FINISH = 2
"""How long a server that is stopping waits for the alerts that are on their way."""
FIRST_WAIT, LONGEST_WAIT = 5, 3600
MOST_FAILURES = 32
"""The waits double, so these take about a day."""

log = logging.getLogger(__name__)


class Courier:
    """Each round is one transaction, which records how the earlier alerts fared and claims those that are due."""

    def __init__(self, database: Database, clock: Clock, delivery: Delivery) -> None:
        self._database = database
        self._clock = clock
        self._delivery = delivery
        self._attempts: dict[str, asyncio.Task[Postponement | None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._keep_going())
        try:
            yield
        finally:
            rounds.cancel()
            if self._attempts:
                await asyncio.wait(self._attempts.values(), timeout=SECONDS_TO_FINISH)
                with suppress(Refused):
                    await self._database.write(outbox.settle, self._outcomes())
            for attempt in self._attempts.values():
                attempt.cancel()
            self._delivery.close()

    async def _keep_going(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
            try:
                await self._round()
            except Refused:
                continue  # The database has logged its failure.
            except Exception:
                log.exception("The outbox cannot be read")

    async def _round(self) -> None:
        if not self._attempts and not await self._database.read_one(outbox.has_due, self._clock.now()):
            return
        outcomes = self._outcomes()
        held = [alert_id for alert_id in self._attempts if alert_id not in outcomes]

        def settle_and_claim(connection: Connection) -> list[Alert]:
            outbox.settle(connection, outcomes)
            return outbox.claim(connection, self._clock.now(), held)

        claimed = await self._database.write(settle_and_claim)
        for alert_id in outcomes:
            del self._attempts[alert_id]
        self._attempts |= {alert.id: asyncio.create_task(self._attempt(alert)) for alert in claimed}

    def _outcomes(self) -> dict[str, Postponement | None]:
        return {alert_id: attempt.result() for alert_id, attempt in self._attempts.items() if attempt.done()}

    async def _attempt(self, alert: Alert) -> Postponement | None:
        wait: float = FIRST_WAIT * 2**alert.failures
        try:
            later = await self._delivery.attempt(alert)
            return later and Postponement(self._clock.now() + later.seconds, alert.failures)
        except NotDelivered as failure:
            wait = max(wait, failure.retry_after)
            if alert.failures == 0:
                log.warning("An alert will be tried again: %s", failure)
        except Refused:
            pass  # The database has logged its failure.
        except Exception:
            log.exception("An alert cannot be sent")
        if alert.failures + 1 >= MOST_FAILURES:
            log.warning("An alert was given up after %d tries", MOST_FAILURES)
            return None
        return Postponement(self._clock.now() + min(wait, LONGEST_WAIT), alert.failures + 1)
