"""Asking for less than the whole table, and compression."""

import json

import httpx
import pytest
from websockets.sync.client import ClientConnection

from tests.support.games import random_game
from tests.support.server import Client
from tests.support.tables import first_round, seated, timeless


def preferring(client, wish="return=minimal"):
    asking = Client(client.server, client.token, client.id)
    asking.headers["Prefer"] = wish
    return asking


def test_every_route_that_answers_with_a_table_documents_log_from(spectator):
    routes = [route for path in spectator.ok("GET", "/openapi.json")["paths"].values() for route in path.values()]
    with_table = [route for route in routes if '/TableAnswer"' in json.dumps(route["responses"])]
    assert len(with_table) > 20
    for route in with_table:
        assert [each["name"] for each in route["parameters"]].count("log_from") == 1, route["operationId"]


def test_log_from_leaves_out_the_start_of_the_log(north, south):
    record = random_game("vegas", 1, 20).record()
    created = north.ok("POST", "/api/tables?log_from=3", seats=["human"], record=record)
    table, log = created["id"], north.look(created["id"])["view"]["log"]
    said = south.post(table, "chat?log_from=3", text="Hello")
    muted = north.ok("PUT", f"/api/tables/{table}/muted/{south.id}?log_from=3")
    assert len(log) > 3
    for answer in created, said, muted:
        assert (answer["view"]["log_from"], answer["view"]["log"]) == (3, log[3:])


def test_a_socket_takes_log_from_and_its_updates_count_from_the_start_of_the_log(north):
    table = seated(random_game("vegas", 1, 20).record(), north)
    with north.socket(table, "?log_from=3") as socket:
        assert timeless(socket.receive()) == timeless(north.look(table, "?log_from=3"))
        logged = len(north.look(table)["view"]["log"])
        north.post(table, "chat", text="Hm")
        assert socket.next_of("update")["log_from"] == logged
    with north.socket(table, "?log_from=-1") as socket:
        assert socket.receive()["code"] == "server.invalid"


@pytest.mark.parametrize("value", ["-1", "x", "", str(2**31)])
def test_a_bad_log_from_is_refused_before_anything_changes(north, south, value):
    table = first_round(north, south)
    before = north.look(table)
    move = {"move": before["view"]["legal_moves"][0], "step": before["step"]}
    assert north.refused("POST", f"/api/tables/{table}/chat?log_from={value}", text="Hm") == (422, "invalid")
    assert north.refused("POST", f"/api/tables/{table}/moves?log_from={value}", **move) == (422, "invalid")
    assert timeless(north.look(table)) == timeless(before)


@pytest.mark.parametrize("wish", ["return=minimal", 'respond-async, Return = "minimal"; x=1'])
def test_a_write_can_ask_for_only_a_receipt(north, south, wish):
    table = first_round(north, south)
    step, asking = north.look(table)["step"], preferring(north, wish)
    assert asking.play(table) == {"id": table}
    assert asking.send("POST", f"/api/tables/{table}/chat", text="Hm").headers["Preference-Applied"] == "return=minimal"
    seen = asking.look(table)
    assert (seen["step"], seen["chat"][-1]["text"]) == (step + 1, "Hm")


def test_any_other_preference_gets_the_table(north, south):
    assert preferring(north, "return=representation").play(first_round(north, south))["view"]


def test_a_move_is_answered_alike_by_the_shortcut_and_by_the_usual_way(north, south, spectator):
    """A query that the shortcut does not know sends the request the usual way."""
    table = first_round(north, south)
    seen = north.look(table)
    legal = {"move": seen["view"]["legal_moves"][0], "step": seen["step"]}
    requests = [
        (north, table, {**legal, "move": "fly"}, 422),
        (north, table, {**legal, "step": 9}, 409),
        (north, table, {**legal, "seat": 1}, 403),
        (north, table, {**legal, "step": "1"}, 422),
        (north, "nowhere", legal, 404),
        (spectator, table, legal, 401),
        (Client(north.server, "unknown"), table, legal, 401),
        (north, table, legal, 200),
    ]
    for client, table_id, body, status in requests:
        paths = [f"/api/tables/{table_id}/moves?log_from=2{more}" for more in ("", "&usual")]
        short, usual = (client.send("POST", path, **body) for path in paths)
        assert (short.status_code, short.json()) == (status, usual.json())
        assert {**short.headers, "date": ""} == {**usual.headers, "date": ""}


def test_an_answer_is_compressed_for_a_client_that_accepts_it(north):
    table = seated("vegas", north)
    url = f"{north.server.url}/api/tables/{table}"
    plain, packed = (
        north.server.http.send(httpx.Request("GET", url, headers={"Accept-Encoding": coding}))
        for coding in ("identity", "gzip")
    )
    assert packed.json() == plain.json()
    assert 2 * packed.num_bytes_downloaded < plain.num_bytes_downloaded == len(plain.content)


def test_a_socket_compresses_its_large_messages_for_a_client_that_accepts_it(north, spectator):
    class Counted(ClientConnection):
        def __init__(self, socket, protocol, **options):
            take = protocol.receive_data
            protocol.receive_data = lambda data: (sizes.append(len(data)), take(data))
            super().__init__(socket, protocol, **options)

    table, received = seated(random_game("vegas", 1, 60).record(), north), {}
    for compression in None, "deflate":
        sizes = []
        with spectator.socket(table, compression=compression, create_connection=Counted) as socket:
            assert socket.receive() == spectator.look(table)
            socket.connection.send("ping")
            assert socket.next_of("pong")
        received[compression] = sum(sizes)
    assert 3 * received["deflate"] < received[None]
