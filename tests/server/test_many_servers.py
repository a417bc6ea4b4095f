"""Servers that share one PostgreSQL database, with players who go to either."""

import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

import serai
from tests.support import postgres
from tests.support.server import NO_RATE_LIMITS, Client, Server, wait_for
from tests.support.tables import codes, finish_turn, first_round, play_to_the_end, seated, timeless


@pytest.fixture(scope="module")
def shared_url(postgres_server):
    with postgres.fresh_database(postgres_server) as url:
        yield url


@pytest.fixture(scope="module")
def server(shared_url):
    with Server(shared_url, *NO_RATE_LIMITS, "--return-seconds", "1") as server:
        yield server


@pytest.fixture(scope="module")
def other(shared_url):
    with Server(shared_url, *NO_RATE_LIMITS, "--return-seconds", "1") as server:
        yield server


@pytest.fixture
def south(other):
    return other.guest("South")


def test_either_server_answers_with_the_latest_move(north, other):
    table = seated("vegas", north)
    for here, there in [(north, north.at(other)), (north.at(other), north)] * 2:
        assert timeless(here.play(table)) == timeless(there.look(table))


def test_a_socket_follows_moves_take_backs_and_shuffles_from_the_other_server(north, south):
    table = north.create("asara", ["human", "human"])
    with south.at(north.server).socket(table) as socket:
        players = north.at(south.server), south
        seen = south.post(table, "join")
        while seen["view"]["board"]["year"] == 1:
            player = players[seen["view"]["to_act"][0]]
            seen = player.play(table)
            if seen["view"]["can_take_back"]:
                player.post(table, "take-back", step=seen["step"])
                seen = player.play(table)
        expected = timeless(south.look(table))
        socket.receive_until(lambda answer: timeless(answer) == expected)


def test_simultaneous_moves_on_both_servers_all_count(server, other):
    players = [each.guest() for each in (server, other) * 3]
    table = first_round(*players)
    with ThreadPoolExecutor(len(players)) as phones:
        for _ in range(2):
            list(phones.map(lambda player: finish_turn(player, table), players))
    assert [(seen["step"], seen["view"]["board"]["round"]) for seen in (player.look(table) for player in players)] == [
        (5, 3)
    ] * 6


def test_one_move_sent_to_both_servers_applies_once(north, other):
    table = seated("vegas", north)
    with ThreadPoolExecutor(4) as tabs:
        answers = tabs.map(lambda tab: tab.post(table, "moves", move="borrow", step=0), [north, north.at(other)] * 2)
    assert [answer["step"] for answer in answers] == [1] * 4


def test_each_timeout_and_the_closing_happen_once(north, south):
    table = seated("vegas", north, south, turn_seconds=1)
    last = south.wait_until(table, lambda seen: seen["status"] == "over")
    assert codes(last) == ["timed_out", "timed_out", "closed"]
    assert len(south.ok("GET", "/api/me/results")["games"]) == 1


def test_each_bot_turn_happens_once(north, south):
    table = seated("vegas", north, south)
    south.post(table, "resign")
    play_to_the_end(table, north, north.at(south.server))
    events = north.ok("GET", f"/api/tables/{table}/record")["events"]
    assert south.look(table)["step"] == sum(event.get("seat") == 1 for event in events) > 0


def test_presence_spans_the_servers(north, south):
    table = seated("vegas", north, south)
    with north.socket(table, "?presence=true") as socket:
        with south.socket(table):
            wait_for(lambda: socket.next_of("presence")["seats"] == [0, 1])
        assert socket.next_of("presence")["seats"] == [0]


def test_a_link_revoked_on_one_server_closes_its_sockets_on_the_other(north, other):
    secret = north.ok("POST", "/api/me/links")["url"].partition("=")[2]
    phone = Client(other, Client(other).ok("POST", "/api/sessions", secret=secret)["token"])
    with phone.socket(seated("vegas", north)) as socket:
        socket.receive()
        north.ok("DELETE", f"/api/me/links/{north.ok('GET', '/api/me')['links'][0]['id']}")
        assert socket.next_of("error")["code"] == "server.unknown_token"


def test_sockets_catch_up_on_what_happened_while_the_listener_was_cut(shared_url, north, south):
    table = seated("vegas", north, south)
    with south.socket(table) as socket, psycopg.connect(shared_url, autocommit=True) as admin:
        socket.receive()
        listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        wait_for(lambda: admin.execute(f"SELECT count(*) {listeners}").fetchone() == (2,))
        admin.execute(f"SELECT pg_terminate_backend(pid) {listeners}")
        north.play(table)
        socket.receive_until(lambda answer: answer["view"]["to_act"] == [1])
        wait_for(lambda: admin.execute(f"SELECT count(*) {listeners}").fetchone() == (2,))
        north.post(table, "chat", text="Still there?")
        socket.receive_until(lambda answer: answer["chat"])


def test_when_a_server_is_killed_mid_game_another_plays_its_bots(shared_url, north):
    with Server(shared_url) as doomed:
        table = first_round(north.at(doomed), bots=["easy"])
    north.wait_until(table, lambda seen: seen["view"]["board"]["round"] == 1 and seen["view"]["to_act"] == [0])
    last = play_to_the_end(table, north)
    assert serai.from_record(north.ok("GET", f"/api/tables/{table}/record")).result().scores == last["result"]["scores"]


def test_a_server_that_stalls_inside_its_heartbeat_does_not_stop_the_others(shared_url, north):
    table = first_round(north)
    url = urlsplit(shared_url)._replace(query="application_name=stalled").geturl()
    with Server(url) as stalled, psycopg.connect(shared_url, autocommit=True) as admin:

        def is_seen(condition):
            admin.execute("SELECT pg_stat_clear_snapshot()")
            return admin.execute(f"SELECT 1 FROM pg_stat_activity WHERE application_name = 'stalled' AND {condition}")

        with admin.transaction():
            admin.execute("SELECT * FROM pulse FOR UPDATE")
            wait_for(lambda: is_seen("wait_event_type = 'Lock'").rowcount)
            stalled.process.send_signal(signal.SIGSTOP)
        wait_for(lambda: not is_seen("xact_start IS NOT NULL").rowcount, "PostgreSQL to end its transaction")
        assert north.ok("GET", "/healthz") == {"status": "ok"}
        assert north.play(table)["step"] == 2
        stalled.process.send_signal(signal.SIGCONT)
        assert north.at(stalled).play(table)["step"] == 3
