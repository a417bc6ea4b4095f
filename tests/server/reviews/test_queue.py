"""The queue of reviews: its bounds, its leases, and what it survives."""

import json
import os
from contextlib import contextmanager, suppress

import psutil
import pytest
from sqlalchemy import update

from serai.server.reviews import queue, uploads, worker
from serai.server.settings import Limits, Settings
from serai.server.storage import backup, engines
from serai.server.storage.schema import players, reviews
from tests.support.games import random_game
from tests.support.replays import BUDGET, QUICK_COACH, review_when, uploaded
from tests.support.server import NO_RATE_LIMITS, Client, Server, running_server, wait_for

RECORD = random_game("asara", 2, steps=2).record()
ENDLESS = ("--review-budget", "1000000")


def coachs_worker(server):
    def find():
        with suppress(psutil.Error):
            children = psutil.Process(server.process.pid).children()
            return [child for child in children if worker.__name__ in child.cmdline()]

    return wait_for(find, "the coach's worker")[0]


def take_a_review(connection):
    """Queue one review in a new database, and return the lease of a server that has taken it."""
    connection.execute(players.insert(), {"id": "north", "name": "North", "bot": False, "created_at": 0})
    review_id = uploads.add(connection, "north", {**RECORD, "names": [None, None]}, 1, 0)
    queue.ask(connection, review_id, True, "north", Limits())
    lease = queue.Lease(review_id, "first")
    assert queue.take(connection, lease)
    return lease


@contextmanager
def migrated(database):
    with engines.connected(engines.database_url(database)) as engine:
        engines.migrate(engine)
        with engines.transaction(engine) as connection:
            yield connection


@pytest.fixture
def queued(database):
    with migrated(database) as connection:
        yield connection, take_a_review(connection)


@pytest.fixture(scope="module")
def stuck(tmp_path_factory):
    """A server whose first review does not end, with the player who asked for it and its replay."""
    limits = "--limit", "review_queue=3", "--limit", "reviews_per_player=2"
    with running_server(tmp_path_factory.mktemp("stuck"), *NO_RATE_LIMITS, *ENDLESS, *limits) as server:
        north = server.guest("North")
        replay = uploaded(north, RECORD)
        north.ok("POST", f"{replay}/review")
        yield server, north, replay
        last = coachs_worker(server)
    last.kill()


def test_a_review_passes_to_another_server_only_when_its_lease_runs_out(queued):
    connection, first = queued
    second = first._replace(key="second")
    queue.save(connection, first, 0.2, "further")
    assert (queue.oldest_free(connection), queue.take(connection, second)) == (None, False)
    connection.execute(update(reviews).values(leased_until=0))
    assert (queue.take(connection, second), queue.renew(connection, first)) == (True, False)
    queue.save(connection, first, 1, "from the server that lost it")
    queue.save(connection, second, 0.1, "from the start again")
    assert queue.standing(connection, first.review_id) == ("running", 0, "further")


def test_a_review_that_keeps_failing_leaves_the_queue_until_it_is_asked_for_again(queued):
    connection, lease = queued
    for _ in range(queue.MOST_FAILURES - 1):
        queue.fail(connection, lease)
        assert queue.take(connection, lease)
    queue.fail(connection, lease)
    assert (queue.standing(connection, lease.review_id).status, queue.oldest_free(connection)) == ("failed", None)
    queue.ask(connection, lease.review_id, True, "north", Limits())
    assert queue.oldest_free(connection) == lease.review_id


def test_the_worker_reports_each_turn_as_it_goes(monkeypatch):
    monkeypatch.setattr(worker, "SECONDS_A_REPORT", -1)
    thinker = worker.Coach()
    thinker.begin(RECORD, BUDGET)
    progress, report = thinker.go_on()
    assert (0 < progress < 1, len(json.loads(report)["moves"])) == (True, 1)


def test_with_the_queue_full_and_its_worker_hung_bots_still_move(stuck):
    server, north, replay = stuck
    south, hung = server.guest("South"), coachs_worker(server)
    later = [uploaded(north, {**RECORD, "names": [name, name]}) for name in "ABC"]
    wait_for(lambda: hung.nice() == min(19, os.nice(0) + Settings().coach_niceness), "a low priority")
    hung.suspend()
    assert north.ok("POST", f"{later[0]}/review") == {"status": "queued", "ahead": 1, "review": None}
    assert north.refused("POST", f"{later[1]}/review") == (429, "too_many_reviews")
    south.ok("POST", f"{later[1]}/review")
    assert south.refused("POST", f"{later[2]}/review") == (429, "coach_busy")

    table = north.create("vegas", ["human", "strong", "master"])
    north.play(table)
    north.wait_until(table, lambda seen: (seen["view"]["board"]["round"], seen["view"]["to_act"]) == (1, [0]))
    assert north.ok("GET", f"{replay}/review")["status"] == "running"
    assert coachs_worker(server) == hung


def test_a_dead_worker_is_replaced(stuck):
    server, north, replay = stuck
    first = coachs_worker(server)
    first.kill()
    wait_for(lambda: coachs_worker(server) != first, "a new worker")
    assert north.ok("GET", f"{replay}/review")["status"] == "running"


def test_a_review_that_was_under_way_is_finished_after_a_backup_and_a_restart(stuck, tmp_path):
    server, north, replay = stuck
    backup.back_up(engines.database_url(server.database), tmp_path / "backup")
    backup.restore(tmp_path / "backup", engines.sqlite_url(tmp_path / "serai.sqlite"))
    with running_server(tmp_path, *NO_RATE_LIMITS, *QUICK_COACH) as restored:
        done = review_when(north.at(restored), replay, lambda seen: seen["status"] == "done")
        assert len(done["review"]["moves"]) == 2


def test_another_server_finishes_the_review_of_one_that_died(postgres_url, monkeypatch):
    monkeypatch.setattr(queue, "LEASE_SECONDS", 1)
    with migrated(postgres_url) as connection:
        replay = f"/api/replays/{take_a_review(connection).review_id}"
    with Server(postgres_url, *NO_RATE_LIMITS, *QUICK_COACH) as server:
        assert len(review_when(Client(server), replay, lambda seen: seen["status"] == "done")["review"]["moves"]) == 2
