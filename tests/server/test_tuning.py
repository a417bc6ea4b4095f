"""The server tunes the bots for an official edition, and adopts only weights that win."""

import asyncio
import time

import pytest

import serai
from serai.arena import training
from serai.arena.training import tuning
from serai.arena.training.learner import Learner
from serai.bots.weights import with_heading
from serai.games import find_game
from serai.server.bots import worker as bot_worker
from serai.server.editions import store as editions
from serai.server.storage import engines
from serai.server.storage.database import Database
from serai.server.storage.schema import tunings
from serai.server.tuning import store, tuner
from serai.server.tuning.tuner import Tuner
from serai.server.workers import WorkerProcess
from tests.support.games import EDITIONS, random_game

VEGAS = find_game("vegas")
OTHER = VEGAS.edition_type.load(EDITIONS["vegas"])


@pytest.fixture
def engine(database):
    with engines.connected(engines.database_url(database)) as engine:
        engines.migrate(engine)
        yield engine


def keep(connection, edition, official=True):
    return editions.change(connection, editions.add(connection, None, edition, []).id, official=official)


def test_only_an_official_edition_with_figures_of_its_own_is_tuned_and_by_one_server(engine):
    with engine.begin() as connection:
        keep(connection, VEGAS.edition_type.load(None).model_copy(update={"name": "Renamed"}))
        row = keep(connection, OTHER, official=False)
        assert store.claim(connection, 0) is None
        editions.change(connection, row.id, official=True)
        assert store.claim(connection, 0).id == row.id
        assert store.hold(connection, row.digest, 100)
        assert store.claim(connection, 99 + store.SECONDS_HELD) is None
        assert store.claim(connection, 101 + store.SECONDS_HELD).id == row.id, "A dead server lets go"
        editions.change(connection, row.id, official=False)
        assert not store.hold(connection, row.digest, 0)


def test_a_verdict_stands_until_the_evaluation_changes(engine):
    with engine.begin() as connection:
        row = keep(connection, OTHER)
        store.claim(connection, 0)
        store.finish(connection, row.digest, 0.7, b"weights")
        store.release(connection, row.digest)
        assert (store.claim(connection, time.time()), len(store.adopted(connection))) == (None, 1)
        connection.execute(tunings.update().values(inputs="of an older Serai"))
        assert store.adopted(connection) == []
        assert store.claim(connection, time.time()).id == row.id


def test_a_trial_is_won_only_by_clearly_better_weights(monkeypatch):
    monkeypatch.setattr(tuning, "TRIAL_GAMES", 20)
    blank = Learner(VEGAS, 0).packed()
    equal = tuning.Tuning(OTHER, 1)
    monkeypatch.setattr(tuning, "shipped", lambda *_: blank)
    better = tuning.Tuning(OTHER, 1)
    better.packed = equal.packed
    assert (equal.trial()[1], better.trial()) == (False, (1.0, True))


def test_tuning_changes_the_weights_at_each_step(monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 600)
    tuned = tuning.Tuning(OTHER, 2)
    assert len({tuned.packed, *(tuned.packed for _ in tuned.steps())}) == 3


def test_a_server_tunes_in_a_worker_and_stores_the_verdict(tmp_path):
    with engines.connected(engines.sqlite_url(tmp_path / "serai.sqlite")) as engine:
        engines.migrate(engine)
        with engine.begin() as connection:
            keep(connection, find_game("asara").edition_type.load(EDITIONS["asara"]))
        asyncio.run(Tuner(database := Database(engine), generations=1).tune_next())
        database.close()
        with engine.begin() as connection:
            (row,) = connection.execute(tunings.select())
    assert 0 <= row.win_share <= 1
    assert (row.weights is not None) == (row.win_share >= 0.55)


@pytest.mark.parametrize("job", ["hand_out", "tune_next"])
def test_a_full_disk_is_logged_and_tuning_goes_on(job, monkeypatch, caplog):
    monkeypatch.setattr(tuner, "SECONDS_BETWEEN_LOOKS", 0)

    async def run():
        calls, each_twice = [], asyncio.Event()

        async def work(name):
            calls.append(name)
            if len(calls) == 4:
                each_twice.set()
            if name == job:
                raise serai.BadFile("No space left on device")

        own = Tuner(None, generations=0)
        own.hand_out, own.tune_next = lambda: work("hand_out"), lambda: work("tune_next")
        async with own.running():
            await asyncio.wait_for(each_twice.wait(), 30)
        return calls[:4]

    assert asyncio.run(run()) == ["hand_out", "tune_next"] * 2
    assert "No space left on device" in caplog.text


def test_the_workers_play_an_edition_by_its_adopted_weights_and_others_as_before(engine, tmp_path):
    edition, packed = (
        OTHER.model_copy(update={"bank": OTHER.bank.model_copy(update={"start": 3})}),
        Learner(VEGAS, 0).packed(),
    )
    with engine.begin() as connection:
        row = keep(connection, edition)
        store.claim(connection, 0)
        store.finish(connection, row.digest, 0.7, packed)
    (file := tmp_path / "adopted.net").write_bytes(with_heading(VEGAS, packed))
    own, others = (
        [random_game("vegas", 1, n, edition=each).view(0) for n in range(5, 15)] for each in (edition, OTHER)
    )

    async def choices():
        await Tuner(database := Database(engine), generations=0).hand_out()
        process = WorkerProcess(bot_worker, 0)
        moves = [await process.call("choose", "sharp", 1, 60.0, view, patience=60) for view in own + others]
        await process.close()
        database.close()
        return moves

    def expected(views, **weights):
        return [serai.bot("sharp", 1, **weights).choose(view) for view in views]

    assert asyncio.run(choices()) == expected(own, weights=file) + expected(others) != expected(own + others)
