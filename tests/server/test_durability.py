import resource
from urllib.parse import urlsplit

import psycopg
from sqlalchemy import update

from benchmarks.kills import survive_kills
from serai.server.storage import engines
from serai.server.storage.schema import pulse
from tests.support.games import random_game
from tests.support.server import PATIENCE, Client, Server, running_server, wait_for
from tests.support.tables import codes, finish_turn, first_round, seated, sql, timeless

DAYS = 3 * 24 * 3600


def before_a_reshuffle():
    """A record of Asara without the move that ends its first year, and that move."""
    record = random_game("asara", 2, steps=80).record()
    at = [index for index, event in enumerate(record["events"]) if event.get("shuffle") == "cards"][1]
    at = max(index for index in range(at) if "move" in record["events"][index])
    return {**record, "events": record["events"][:at]}, record["events"][at]


def test_after_a_kill_in_the_lobby_mid_round_and_at_a_reshuffle_every_view_is_as_before(own_server):
    north, south = own_server.guest("North"), own_server.guest("South")
    lobby = north.create("asara", ["human", "human", "easy"], start="host", options={"lit_windows": True})
    north.post(lobby, "chat", text="Anyone?")
    mid_round = first_round(north, south, turn_seconds=DAYS)
    north.post(mid_round, "take-back", step=finish_turn(north, mid_round)["step"])
    resendable = south.play(mid_round)
    record, last = before_a_reshuffle()
    reshuffled = seated(record, north, south)
    assert (north, south)[last["seat"]].play(reshuffled, last["move"])["view"]["board"]["year"] == 2

    def views():
        clients = north, south, Client(own_server)
        return [timeless(client.look(table)) for table in (lobby, mid_round, reshuffled) for client in clients]

    before, deadline = views(), north.look(mid_round)["players"][0]["deadline"]
    own_server.kill()
    with engines.connected(engines.database_url(own_server.database)) as engine, engine.connect() as connection:
        connection.execute(update(pulse).values(beat_at=pulse.c.beat_at - DAYS))  # As if it had been down that long.
    own_server.start()
    assert views() == before
    assert north.look(mid_round)["players"][0]["deadline"] > deadline + DAYS - PATIENCE, "Downtime is charged to nobody"
    move = resendable["view"]["board"]["turn"]["moves"][0]
    assert south.post(mid_round, "moves", move=move, step=resendable["step"] - 1)["step"] == resendable["step"]


def test_kills_at_random_moments_lose_nothing(database):
    assert survive_kills(database, kills=3, tables=4).moves > 0


def test_clocks_go_on_after_a_restart_with_nobody_looking(tmp_path):
    with running_server(tmp_path, "--return-seconds", "1") as server:
        north = server.guest()
        table = north.create("vegas", ["human", "easy"], turn_seconds=1)
        server.restart()
        wait_for(lambda: north.ok("GET", "/api/me/results")["games"], "the table to close")
        assert codes(north.look(table)) == ["timed_out", "closed"]


def test_a_full_disk_refuses_the_move_and_the_table_recovers(tmp_path):
    def room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with running_server(tmp_path) as server:
        north = server.guest()
        table = seated("vegas", north)
        before = timeless(north.look(table))
        room(4096)
        assert north.refused("POST", f"/api/tables/{table}/moves", move="borrow", step=0) == (503, "disk_full")
        assert north.refused("GET", "/healthz") == (503, "disk_full")
        assert timeless(north.look(table)) == before
        room(resource.RLIM_INFINITY)
        assert north.ok("GET", "/healthz") == {"status": "ok"}
        assert north.post(table, "moves", move="decline", step=0)["view"]["board"]["vote"] == "decline"
        assert "The database failed" in server.output()


def test_a_lost_connection_refuses_the_move_and_the_table_recovers(postgres_server, postgres_url):
    name = urlsplit(postgres_url).path[1:]
    with Server(postgres_url) as server, psycopg.connect(postgres_server, autocommit=True) as admin:
        north = server.guest()
        table = seated("vegas", north)
        with north.socket(table) as socket:
            before = timeless(socket.receive())
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            admin.execute("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s", [name])
            assert north.refused("POST", f"/api/tables/{table}/moves", move="borrow", step=0) == (503, "no_database")
            assert north.refused("GET", "/healthz") == (503, "no_database")
            assert socket.next_of("error")["code"] == "server.no_database"
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert timeless(north.look(table)) == before
        assert north.post(table, "moves", move="decline", step=0)["view"]["board"]["vote"] == "decline"


def test_one_bad_record_harms_only_its_table(tmp_path):
    with running_server(tmp_path) as server:
        north = server.guest()
        illegal, gapped, garbled, sound = (first_round(north) for _ in range(4))
        server.kill()
        bad_move = '{"seat": 0, "move": "done"}'
        sql(server.database, "UPDATE journal SET data = ? WHERE table_id = ? AND kind = 'move'", bad_move, illegal)
        sql(server.database, "DELETE FROM journal WHERE table_id = ? AND kind = 'move'", gapped)
        sql(server.database, "UPDATE tables SET sitting = '{', due_at = 0 WHERE id = ?", garbled)
        server.start()
        for table in illegal, gapped, garbled:
            assert north.refused("GET", f"/api/tables/{table}") == (409, "damaged")
        assert north.send("DELETE", f"/api/tables/{illegal}").status_code == 204
        assert {table["id"] for table in north.ok("GET", "/api/me/tables")["tables"]} == {gapped, sound}
        assert north.play(sound)["step"] == 2
