from pathlib import Path

import httpx
import pytest

from tests.support.players import by_code, by_link, new_code, new_link
from tests.support.server import Client
from tests.support.tables import seated


def new_device(north):
    secret = new_link(north)
    return by_link(north.server, secret), secret


def test_a_name_is_enough(server):
    guest = server.guest("  North \n Star ")
    assert guest.ok("GET", "/api/me") == {"id": guest.id, "name": "North Star", "bot": False, "links": []}


def test_a_stranger_is_nobody(spectator):
    assert spectator.ok("GET", "/api/me") is None
    assert spectator.refused("GET", "/api/me/tables") == (401, "sign_in")


def test_an_unknown_token_is_refused(server):
    assert Client(server, "made-up").refused("GET", "/api/me") == (401, "unknown_token")


def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_signs_in(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        cookie = browser.post("/api/players", json={"name": "North"}).headers["set-cookie"].lower()
        assert {"httponly", "samesite=lax"} <= set(cookie.split("; "))
        assert "secure" not in cookie.split("; ")
        assert browser.get("/api/me").json()["name"] == "North"


def test_the_cookie_is_secure_behind_https(server):
    answer = server.http.post(f"{server.url}/api/players", json={"name": "N"}, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in answer.headers["set-cookie"].split("; ")


def test_a_browser_with_a_dead_cookie_can_start_afresh(server):
    browser = Client(server)
    browser.headers = {"Cookie": "serai_token=dead"}
    assert browser.ok("GET", "/api/me") is None
    assert browser.ok("POST", "/api/players", name="North")["name"] == "North"


@pytest.mark.parametrize(
    "name", ["", " \t", "\u200b\u200d", "\u3164", "\u2800\ufe0f", "\ufffc", "N" * 33, "N" + "\u200b" * 256]
)
def test_a_name_must_be_visible_and_short(spectator, name):
    assert spectator.refused("POST", "/api/players", name=name) == (422, "name")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>'; DROP TABLE players;--", "<b>'; DROP TABLE players;--"),
        ("No\x00r\x1bth\u202e", "North"),
        ("北 👩\u200d🚀", "北 👩\u200d🚀"),
    ],
)
def test_a_name_stays_text(server, typed, kept):
    assert server.guest(typed).ok("GET", "/api/me")["name"] == kept


def test_a_new_name_shows_at_the_players_tables(north, south):
    table = seated("vegas", north, south)
    north.ok("PATCH", "/api/me", name="Polaris")
    assert [occupant["name"] for occupant in south.look(table)["players"]] == ["Polaris", "South"]
    assert north.ok("GET", "/api/me")["name"] == "Polaris"


def test_a_private_link_carries_a_player_to_another_device(north):
    table = seated("vegas", north)
    phone, _ = new_device(north)
    assert phone.look(table) == north.look(table)
    assert [link["devices"] for link in north.ok("GET", "/api/me")["links"]] == [1]


def test_revoking_a_link_signs_its_devices_out_and_closes_their_sockets(north, spectator):
    table = seated("vegas", north)
    phone, secret = new_device(north)
    with phone.socket(table) as lost, north.socket(table) as kept:
        lost.receive()
        north.ok("DELETE", f"/api/me/links/{north.ok('GET', '/api/me')['links'][0]['id']}")
        assert lost.receive()["code"] == "server.unknown_token"
        north.play(table)
        kept.receive_until(lambda answer: answer["step"] == 1)
    assert phone.refused("GET", f"/api/tables/{table}") == (401, "unknown_token")
    assert spectator.refused("POST", "/api/sessions", secret=secret) == (404, "no_link")


def test_nobody_can_revoke_anothers_link(north, south):
    new_device(north)
    link = north.ok("GET", "/api/me")["links"][0]["id"]
    assert south.refused("DELETE", f"/api/me/links/{link}") == (404, "no_link")


def test_secrets_are_neither_stored_nor_logged(server, north):
    table = seated("vegas", north)
    phone, link = new_device(north)
    claim = north.post(table, "seats/0/link")["url"].partition("#claim=")[2]
    code = new_code(north)
    by_code(server, code)
    with phone.socket(table) as socket:
        socket.receive()
    file = Path(server.database.removeprefix("sqlite:///"))
    written = server.output().encode() + b"".join(path.read_bytes() for path in file.parent.iterdir())
    assert table in server.output()
    assert north.id.encode() in written
    secrets = north.token, phone.token, link, claim, code, code.replace("-", "").lower()
    assert not [secret for secret in secrets if secret.encode() in written]


def test_my_games_lists_those_that_await_me_first_and_finished_ones_last(north, south):
    awaiting = seated("asara", north, south)
    theirs = seated("asara", south, north)
    finished = seated("vegas", north)
    north.post(finished, "end")
    seated("vegas", south)
    listed = north.ok("GET", "/api/me/tables")["tables"]
    assert [(table["id"], table["your_turn"]) for table in listed] == [
        (awaiting, True),
        (theirs, False),
        (finished, False),
    ]
