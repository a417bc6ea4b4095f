"""The threads and the kept connection behind every query."""

import asyncio
import threading

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from serai.server.players import store as players
from serai.server.storage import schema
from serai.server.storage.direct import Statement
from serai.server.storage.threads import Threads
from tests.support.club import NORTH, open_table, run_in_club
from tests.support.server import PATIENCE


def test_work_that_was_given_up_before_its_turn_is_never_done():
    async def scene():
        threads, gate, done = Threads(1), threading.Event(), []
        first = asyncio.create_task(threads.run(lambda: gate.wait(PATIENCE), PATIENCE))
        await asyncio.sleep(0)
        with pytest.raises(TimeoutError):
            await threads.run(lambda: done.append("late"), 0)
        gate.set()
        await asyncio.gather(first, threads.run(lambda: done.append("next"), PATIENCE))
        threads.close()
        return done

    assert asyncio.run(scene()) == ["next"]


def test_a_direct_statement_that_fails_undoes_its_transaction_and_the_next_one_works(tmp_path):
    def register_and_fail(connection):
        players.register(connection, players.Player("east", "East", False))
        line = {"table_id": "nowhere", "number": 0, "kind": "chat", "data": "{}"}
        Statement(insert(schema.journal), *line).write(connection, [line])

    async def scene(app):
        database = app.state.club.database
        with pytest.raises(IntegrityError):
            await database.write(register_and_fail)
        await database.write(players.register, players.Player("south", "South", False))
        return await database.read(lambda connection: set(connection.scalars(select(schema.players.c.id))))

    assert run_in_club(tmp_path, scene) == {NORTH.id, "south"}


def test_a_table_that_is_read_again_has_nothing_to_store(tmp_path):
    """Or else each refused move would have it read and replayed once more."""

    async def scene(app):
        club = app.state.club
        table_id = await open_table(club, game="vegas", seats=["human"])
        created = await club.tables.get(table_id)
        club.tables._slots.clear()
        return created, await club.tables.get(table_id)

    created, read = run_in_club(tmp_path, scene)
    assert read is not created
    assert read.change() is None
