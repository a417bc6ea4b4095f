"""Club time, with system clocks that the test sets."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from serai.server.storage import clock, engines
from serai.server.storage.database import Database
from serai.server.storage.schema import pulse
from tests.support.server import wait_for
from tests.support.tables import codes, seated

HOUR = 3600


class World:
    """Machines that share a database. Time passes only in `run`."""

    def __init__(self, database, monkeypatch):
        self.database, self.monkeypatch, self.seconds = database, monkeypatch, 0.0

    def run(self, seconds, *machines):
        """The machines beat in turn, each once a second."""
        for machine in machines * seconds:
            self.seconds += 1 / len(machines)
            machine.beat()


class Machine:
    def __init__(self, world, error=0):
        self.world, self.error, self.booted_at = world, error, world.seconds - 100
        self._clock = clock.Clock()
        asyncio.run(self.clock.load(world.database))
        self.beat()

    @property
    def clock(self):
        clocks = SimpleNamespace(time=self.wall, monotonic=lambda: self.world.seconds - self.booted_at)
        self.world.monkeypatch.setattr(clock, "time", clocks)
        return self._clock

    def wall(self):
        return 1.8e9 + self.world.seconds + self.error

    def beat(self):
        asyncio.run(self.clock.beat(self.world.database))

    def left_until(self, deadline):
        """The seconds left, which the deadline that players are told must bear out."""
        left = deadline - self.clock.now()
        assert self.clock.on_the_wall(deadline) - self.wall() == pytest.approx(left, abs=clock.TOLERANCE)
        return round(left, 2)


@pytest.fixture
def world(database, monkeypatch):
    with engines.opened(engines.database_url(database)) as engine:
        world = World(Database(engine), monkeypatch)
        yield world
        world.database.close()


def test_clocks_run_true_while_the_systems_clock_is_set_wrong_and_corrected(world):
    machine = Machine(world)
    deadline = machine.clock.now() + 60
    for step, error in enumerate([-HOUR, 0, HOUR, 0, -1.5, 0, 1.5], 1):
        machine.error = error
        world.run(3, machine)
        assert machine.left_until(deadline) == 60 - 3 * step


@pytest.mark.parametrize("error", [-HOUR, -1.5, 1.5, HOUR])
def test_one_of_two_servers_with_a_wrong_clock_changes_no_ones_time(world, error):
    right, wrong = Machine(world), Machine(world)
    deadline = right.clock.now() + 60
    for wrong.error, left in (error, 55), (0, 50):
        world.run(5, right, wrong)
        assert (right.left_until(deadline), wrong.left_until(deadline)) == (left, left)


@pytest.mark.parametrize("error", [-HOUR, 0, HOUR])
def test_after_a_restart_clocks_go_on_from_where_they_stopped(world, error):
    deadline = Machine(world).clock.now() + 60
    for clock_error, left in (error, 57), (0, 54):
        world.seconds += 600
        machine = Machine(world, clock_error)
        world.run(3, machine)
        assert machine.left_until(deadline) == left


def test_a_server_that_joins_or_wakes_takes_the_others_time_and_tells_the_same_deadlines(world):
    first, sleeper = Machine(world), Machine(world)
    deadline = first.clock.now() + 60
    world.run(10, first)
    world.seconds += 0.5
    sleeper.beat()
    machines = first, sleeper, Machine(world)
    assert [machine.left_until(deadline) for machine in machines] == [49.5] * 3
    assert len({machine.clock.on_the_wall(deadline) for machine in machines}) == 1


def test_clocks_stand_still_while_nothing_can_be_written(world):
    machine = Machine(world)
    deadline = machine.clock.now() + 60
    world.seconds += 600
    assert machine.clock.now() == deadline - 60
    machine.beat()
    assert machine.left_until(deadline) == 60


def test_a_running_server_takes_the_time_of_a_restored_database(world):
    machine = Machine(world)
    backed_up = machine.clock.now()
    world.run(10, machine)
    with world.database.engine.connect() as connection:
        connection.execute(update(pulse).values(beat_at=backed_up + 5, downtime=5))
    world.run(1, machine)
    assert machine.left_until(backed_up + 60) == 60


def test_a_player_is_told_the_new_deadline_and_is_not_timed_out(timed_server, monkeypatch):
    north = timed_server.guest()
    table = seated("vegas", north, turn_seconds=600)
    for error in -HOUR, 0, HOUR:
        wall = SimpleNamespace(time=lambda error=error: time.time() + error, monotonic=time.monotonic)
        monkeypatch.setattr(clock, "time", wall)
        wait_for(lambda wall=wall: 0 < north.look(table)["players"][0]["deadline"] - wall.time() < 601)
    assert codes(north.look(table)) == []
