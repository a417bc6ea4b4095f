"""What can go wrong with PostgreSQL alone: a stalled client, an unusual URL, an unfit database."""

import asyncio
import uuid
from urllib.parse import urlsplit

import psycopg
import pytest
from sqlalchemy import event, insert, update
from sqlalchemy.exc import DBAPIError

from serai.server.storage import engines, pubsub
from serai.server.storage.database import Database
from serai.server.storage.schema import players, pulse
from serai.server.text import Refused
from tests.support.server import PATIENCE, wait_for

BEAT = update(pulse).values(beat_at=1)


@pytest.fixture
def engine(postgres_url):
    with engines.opened(engines.database_url(postgres_url)) as engine:
        yield engine


def test_a_server_that_stalls_in_a_transaction_loses_its_locks_and_a_backup_keeps_its_moment(engine, monkeypatch):
    monkeypatch.setattr(engines, "SECONDS_IDLE_IN_TRANSACTION", 1)
    with engines.connected(engine.url) as slow, engines.snapshot(slow) as backup, slow.connect() as stalled:
        assert backup.execute(pulse.select()).one().beat_at == 0
        stalled.exec_driver_sql("BEGIN")
        stalled.execute(BEAT)
        with engines.transaction(engine) as other:
            assert other.execute(BEAT).rowcount == 1
        with pytest.raises(DBAPIError):
            stalled.exec_driver_sql("COMMIT")
        assert backup.execute(pulse.select()).one().beat_at == 0


def test_a_write_gives_up_on_a_lock_that_is_never_freed(engine, postgres_url, monkeypatch, caplog):
    monkeypatch.setattr(engines, "SECONDS_FOR_A_LOCK", 0.05)
    with engines.connected(engine.url) as impatient, psycopg.connect(postgres_url) as holder:
        holder.execute("LOCK pulse")
        with pytest.raises(Refused):
            asyncio.run(Database(impatient).write(lambda connection: connection.execute(BEAT)))
    assert "lock timeout" in caplog.text


def test_many_rows_go_in_one_statement_as_no_timeout_covers_a_pipeline(engine):
    pipelines = []
    event.listen(engine, "do_executemany", lambda *call: pipelines.append(call))
    with engines.transaction(engine) as connection:
        connection.execute(insert(players), [{"id": n, "name": n, "bot": False, "created_at": 0} for n in "ab"])
        assert (len(connection.execute(players.select()).all()), pipelines) == (2, [])


def listen(url, scene):
    """Run `scene(heard)` in a thread while a listener notes its messages, and its gaps as None."""

    async def run():
        heard = []
        listener = asyncio.create_task(pubsub.subscribe(url, {"news": heard.append}, lambda: heard.append(None)))
        await asyncio.wait_for(asyncio.to_thread(scene, heard), PATIENCE)
        listener.cancel()
        return heard

    return asyncio.run(run())


@pytest.mark.parametrize(
    "query", ["application_name=games%20night", "options=-c%20work_mem%3D8MB", "application_name=a+b%2Bc", "host=HOST"]
)
def test_the_listener_takes_any_url_that_the_engine_takes(engine, postgres_url, query):
    def scene(heard):
        wait_for(lambda: heard)
        with engines.transaction(engine) as connection:
            connection.exec_driver_sql(f"NOTIFY {pubsub.CHANNEL}, 'from another program'")
            pubsub.publish(connection, "news", [["北"]])
        wait_for(lambda: len(heard) > 1)

    place = urlsplit(postgres_url)
    query = query.replace("HOST", f"{place.hostname}:{place.port or 5432}")
    assert listen(engines.database_url(place._replace(query=query).geturl()), scene) == [None, "北"]


def test_a_listener_that_cannot_connect_says_so_once(engine, caplog):
    listen(engine.url.set(database="serai_missing"), lambda heard: wait_for(lambda: len(heard) > 1))
    assert (caplog.text.count("Cannot listen"), "serai_missing" in caplog.text) == (1, True)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_gets_one_message(cli, postgres_server, encoding):
    cause = f"its encoding is {encoding}, and Serai needs UTF-8"
    name = f"serai_test_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        url = urlsplit(postgres_server)._replace(path=f"/{name}").geturl()
        try:
            assert cause in cli("serve", "--port", "0", "--database", url).complaint()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def test_a_read_only_database_is_refused(cli, engine, postgres_url):
    with engine.connect() as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {engine.url.database} SET default_transaction_read_only = on")
    assert "read-only" in cli("serve", "--port", "0", "--database", postgres_url).complaint()
