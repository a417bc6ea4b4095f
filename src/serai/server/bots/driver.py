"""What happens at a table unasked: clocks run out, bots move, and a deserted table closes.

A table waits at most 3 s for all its bots together. Each decision gets a share of the thinking time that is left, so a
long run of steps gets ever quicker. What the workers have not decided by then, `easy` decides in this process, and at
the very end any legal move will do.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable
from typing import NamedTuple

import serai
from serai.server.bots.pool import BotPool, Decision
from serai.server.bots.seeds import bot_seed
from serai.server.tables import absences, endings, turns
from serai.server.tables.cache import TableCache
from serai.server.tables.table import Table
from serai.server.text import Refused

THINKING_SECONDS = 1.6
LAST_RESORT_SECONDS = 2.15
STEPS_A_TURN = 2
UNWATCHED_SECONDS = 0.03
"""For each decision once no person is playing, so that the result comes soon."""
SEATS_AT_ONCE = 4
SECONDS_OF_REST = 60
"""Before a table whose stored game cannot be played is tried again."""

log = logging.getLogger(__name__)


class Choice(NamedTuple):
    seat: int
    step: int
    move: str


class BotDriver:
    """Runs one task for each table that has a bot to move or a clock that has run out."""

    def __init__(self, tables: TableCache, pool: BotPool) -> None:
        self._tables = tables
        self._pool = pool
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def on_saved(self, table: Table) -> None:
        if table.info.awaited_bots():
            self.drive(table.id)

    def drive(self, table_id: str) -> None:
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._drive(table_id))

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drive(self, table_id: str) -> None:
        """After a failure the table is still due in the database, so a later sweep comes back to it."""
        try:
            await self._play_bots(table_id)
        except Refused as refusal:
            if refusal.code == "server.damaged":
                await asyncio.sleep(SECONDS_OF_REST)
        except Exception:
            log.exception("The bots cannot move at the table %s", table_id)
            await asyncio.sleep(SECONDS_OF_REST)
        finally:
            del self._tasks[table_id]

    async def _play_bots(self, table_id: str) -> None:
        began, log_length = time.monotonic(), None
        table = await self._tables.change(table_id, _play, [])
        while seats := table.info.awaited_bots():
            is_new_round = log_length not in (None, table.game.log_length) and table.info.awaited_people()
            if is_new_round or not _has_people(table):
                began = time.monotonic()
            log_length = table.game.log_length
            if time.monotonic() - began < LAST_RESORT_SECONDS:
                thoughts = [self._think(seat, table, began) for seat in seats[: max(SEATS_AT_ONCE, self._pool.size)]]
                choices = await asyncio.gather(*thoughts)
            else:
                choices = [self._any_move(table, seat) for seat in seats]
            table = await self._tables.change(table_id, _play, choices)

    def _think(self, seat: int, table: Table, began: float) -> Awaitable[Choice]:
        """The view is taken at once, while the table is as it was stored."""
        info, seed = table.info, table.origin.seed
        step = info.seats[seat].step
        bots = len(info.awaited_bots()) if table.game.rules.simultaneous else sum(bool(s.level) for s in info.seats)
        share = (began + THINKING_SECONDS - time.monotonic()) / (STEPS_A_TURN * bots + 1)
        decision = Decision(
            info.seats[seat].level or "easy",
            None if seed is None else bot_seed(seed, seat, step),
            share if _has_people(table) else min(share, UNWATCHED_SECONDS),
            table.game.view(seat),
        )
        return self._decide(seat, step, decision, began)

    async def _decide(self, seat: int, step: int, decision: Decision, began: float) -> Choice:
        patience = began + THINKING_SECONDS - time.monotonic()
        move = await self._pool.choose(decision, patience) if patience > 0 else None
        if move is None or move not in decision.view["legal_moves"]:
            is_late = time.monotonic() - began > LAST_RESORT_SECONDS
            fallbacks = self._pool.fallbacks
            level = fallbacks.to_random(decision.level) if is_late else fallbacks.to_easy(decision.level)
            move = serai.bot(level, decision.seed).choose(decision.view)
        return Choice(seat, step, move)

    def _any_move(self, table: Table, seat: int) -> Choice:
        self._pool.fallbacks.to_random(table.info.seats[seat].level or "easy")
        return Choice(seat, table.info.seats[seat].step, secrets.choice(table.game.legal_moves(seat)))


def _has_people(table: Table) -> bool:
    return any(seat.is_played_by_person for seat in table.info.seats)


def _play(table: Table, choices: list[Choice]) -> None:
    """A choice is dropped if its seat has moved since, or its owner is back. So each bot turn happens once."""
    info = table.info
    endings.close_if_nobody_returned(table)
    absences.time_out(table)
    for seat, step, move in choices:
        if seat in info.awaited_bots() and info.seats[seat].step == step:
            turns.play(table, seat, move)
    for seat in [choice.seat for choice in choices] or info.awaited_bots():
        while seat in info.awaited_bots() and len(moves := table.game.legal_moves(seat)) == 1:
            turns.play(table, seat, moves[0])
