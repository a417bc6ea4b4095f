import asyncio
from contextlib import suppress

import psutil
import pytest

import serai
from serai.core.rng import derive_seed
from serai.server.bots import driver
from serai.server.bots.pool import BotPool, Decision
from tests.support.clock import ServerWithClock
from tests.support.server import NO_RATE_LIMITS, PATIENCE, running_server, wait_for
from tests.support.tables import seated


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("bots"), *NO_RATE_LIMITS, "--limit", "bot_queue=2") as server:
        yield server


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def workers(server):
    return [child for child in psutil.Process(server.process.pid).children() if not has_ended(child)]


def bots_move(north, bots=("easy",)):
    table = north.create("vegas", ["human", *bots])
    return north.wait_until(table, lambda seen: seen["view"]["to_act"] == [0])


def ready_worker(server, north):
    """A worker lowers its priority once it has started."""
    bots_move(north)
    own = psutil.Process(server.process.pid).nice()
    return wait_for(lambda: [worker for worker in workers(server) if worker.nice() > own or own == 19])[0]


def test_a_worker_chooses_as_the_bot_would():
    view = serai.new_game("asara", 2, seed=1).view(0)

    async def ask():
        pool = BotPool(1, 10)
        try:
            return [await pool.choose(Decision("random", seed, PATIENCE, view), PATIENCE) for seed in range(5)]
        finally:
            await pool.close()

    assert asyncio.run(ask()) == [serai.bot("random", seed).choose(view) for seed in range(5)]


def first_move_of_strong(server):
    """What it played at a table of Asara, and what `strong` and `easy` play there in the library."""
    north = server.guest()
    table = north.create("asara", ["strong", "human"], practice=True, seed=1)
    north.wait_until(table, lambda seen: seen["view"]["to_act"] == [1])
    north.post(table, "end")
    played = next(
        event["move"] for event in north.ok("GET", f"/api/tables/{table}/record")["events"] if "move" in event
    )
    view, seed = serai.new_game("asara", 2, seed=1).view(0), derive_seed(1, "bot/0/0")
    strong, easy = (serai.bot(level, seed).choose(view) for level in ("strong", "easy"))
    assert strong != easy
    return {strong: "strong", easy: "easy"}.get(played)


def test_strong_itself_moves_at_a_table(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "THINKING_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(driver, "LAST_RESORT_SECONDS", 10 * PATIENCE)
    with ServerWithClock(tmp_path) as server:
        assert first_move_of_strong(server) == "strong"
        assert not server.club.bots.fallbacks.counts


def test_a_decision_that_no_worker_makes_falls_to_easy_and_is_counted_and_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(driver, "THINKING_SECONDS", 0)
    monkeypatch.setattr(driver, "LAST_RESORT_SECONDS", PATIENCE)
    with ServerWithClock(tmp_path) as server:
        assert first_move_of_strong(server) == "easy"
        assert server.club.bots.fallbacks.counts["strong"] >= 1
        wait_for(lambda: "for strong" in caplog.text, "the log to tell of it")


def test_every_level_sits_at_a_table(north):
    seen = bots_move(north, serai.bots.LEVELS)
    assert [(seat["kind"], seat["level"]) for seat in seen["players"][1:]] == [
        ("bot", level) for level in serai.bots.LEVELS
    ]


def test_forty_nine_bots_all_take_their_turns(north):
    table = seated("vegas", north, bots=["master"] * 49)
    north.play(table)
    north.wait_until(table, lambda seen: seen["view"]["board"]["round"] == 1 and seen["view"]["to_act"] == [0])


@pytest.mark.parametrize("harm", ["kill", "suspend"])
def test_a_dead_or_hung_worker_is_replaced_and_the_seat_still_moves(server, north, harm):
    worker = ready_worker(server, north)
    getattr(worker, harm)()
    bots_move(north)
    wait_for(lambda: workers(server) and worker not in workers(server), "a new worker")


def test_a_full_queue_refuses_new_bots_while_those_at_tables_play_on(server, north):
    def refusal():
        for worker in workers(server):
            with suppress(psutil.NoSuchProcess):  # The server replaces a worker that hangs.
                worker.suspend()
        answer = north.send("POST", "/api/tables", game="vegas", seats=["human", "easy", "easy", "easy", "easy"])
        return answer if answer.is_error else tables.append(answer.json()["id"])

    tables = []
    ready_worker(server, north)
    refused = wait_for(refusal, "the queue to fill")
    assert (refused.status_code, refused.json()["code"], refused.headers["Retry-After"]) == (
        429,
        "server.bots_busy",
        "5",
    )
    for table in tables:
        north.wait_until(table, lambda seen: seen["view"]["to_act"] == [0])
    for worker in workers(server):
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def test_workers_end_with_their_server(tmp_path):
    with running_server(tmp_path) as server:
        worker = ready_worker(server, server.guest())
    wait_for(lambda: has_ended(worker), "the worker to end")
