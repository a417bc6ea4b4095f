import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.tables import seated


def post(server, path, content, **headers):
    return server.http.send(httpx.Request("POST", server.url + path, content=content, headers=headers))


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_write_nor_listen(north, origin):
    table = seated("vegas", north)
    north.headers["Origin"] = origin
    assert north.refused("POST", f"/api/tables/{table}/moves", move="borrow", step=0) == (403, "other_origin")
    with pytest.raises(InvalidStatus, match="403"), north.socket(table):
        pass
    assert north.look(table)["step"] == 0


def test_the_servers_own_page_can_do_both(server, north):
    table = seated("vegas", north)
    north.headers["Origin"] = server.url
    with north.socket(table) as socket:
        north.play(table)
        socket.receive_until(lambda answer: answer["step"] == 1)


@pytest.mark.parametrize("path", ["/", "/docs", "/api/games", "/api/nothing"])
def test_every_answer_forbids_outside_and_inline_code(spectator, path):
    headers = spectator.send("GET", path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_views_are_never_cached(north):
    assert north.send("GET", f"/api/tables/{seated('vegas', north)}").headers["cache-control"] == "no-store"


def test_json_is_read_whatever_its_type_and_with_a_bom(server):
    answer = post(server, "/api/players", '\ufeff{"name": "North"}\r\n'.encode(), **{"Content-Type": "text/plain"})
    assert answer.json()["name"] == "North"


@pytest.mark.parametrize("body", [b"{", b"[" * 5000, b'{"name": "\\ud800"}', b'{"name": NaN}', b"\xff"], ids=range(5))
def test_a_body_that_is_not_json_is_refused(server, body):
    answer = post(server, "/api/players", body)
    assert (answer.status_code, answer.json()["code"]) == (400, "server.not_json")


@pytest.mark.parametrize("body", [b" " * 16_001, iter([b" " * 9000] * 2)], ids=["declared", "streamed"])
def test_a_body_over_the_limit_is_refused(server, body):
    answer = post(server, "/api/players", body)
    assert (answer.status_code, answer.json()["params"]) == (413, {"limit": 16_000})


def test_a_record_may_be_large_but_not_over_five_megabytes(north):
    record = {"format": 1, "game": "vegas", "players": 1, "events": [], "notes": "x" * 100_000}
    assert north.look(seated(record, north))["status"] == "playing"
    record["notes"] *= 50
    assert north.refused("POST", "/api/tables", seats=["human"], record=record) == (413, "too_large")


@pytest.mark.parametrize(
    ("method", "path", "refusal"),
    [
        ("GET", "/api/nothing", (404, "no_route")),
        ("GET", "/api/tables/%00", (404, "no_route")),
        ("GET", "/api/tables/nothing", (404, "no_table")),
        ("PUT", "/api/players", (405, "method")),
        ("POST", "/api/players", (422, "invalid")),
    ],
)
def test_every_refusal_is_json_with_a_detail(spectator, method, path, refusal):
    assert spectator.refused(method, path) == refusal
