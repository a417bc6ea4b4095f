from contextlib import ExitStack

import pytest

from tests.support.server import Client, running_server
from tests.support.tables import seated

PHRASE = {"passphrase": "開け sesame"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = "tables_per_player=2", "sockets-per-player=1", "Links_Per_Player=1", "chat_lines_per_minute=1"
    arguments = [word for limit in limits for word in ("--limit", limit)]
    settings = {"SERAI_PASSPHRASE": PHRASE["passphrase"], "SERAI_PUBLIC_URL": "https://Games.test:443/"}
    rate = {"SERAI_REQUESTS_PER_SECOND": "1", "SERAI_BURST_SECONDS": "40", "SERAI_NAME_LENGTH": "5"}
    with running_server(tmp_path_factory.mktemp("limits"), *arguments, **settings, **rate) as server:
        yield server


def test_creating_a_table_needs_the_passphrase_but_joining_does_not(north, south):
    assert north.ok("GET", "/api/server")["passphrase"]
    for given in None, "open":
        assert north.refused("POST", "/api/tables", game="vegas", seats=["human"], passphrase=given) == (
            403,
            "passphrase",
        )
    assert south.look(seated("vegas", north, south, **PHRASE))["status"] == "playing"


def test_the_public_url_is_in_invitations_and_is_a_trusted_origin(north):
    north.headers["Origin"] = "https://games.test"
    table = seated("vegas", north, **PHRASE)
    assert north.ok("GET", f"/api/tables/{table}/invitation")["url"] == f"https://games.test/tables/{table}"


def test_unfinished_tables_are_limited(north, south):
    first, _ = (seated("vegas", north, **PHRASE) for _ in range(2))
    theirs = south.create("vegas", ["human", "human"], **PHRASE)
    assert north.refused("POST", "/api/tables", game="vegas", seats=["human"], **PHRASE) == (429, "too_many_tables")
    assert north.refused("POST", f"/api/tables/{theirs}/join") == (429, "too_many_tables")
    north.post(first, "end")
    assert north.post(theirs, "join")["seats"] == [1]


def test_sockets_are_limited(north):
    table = seated("vegas", north, **PHRASE)
    with north.socket(table) as first:
        first.receive()
        with north.socket(table) as second:
            assert second.receive()["code"] == "server.too_many_sockets"


def test_links_names_and_chat_are_limited(north):
    table = seated("vegas", north, **PHRASE)
    north.ok("POST", "/api/me/links")
    north.post(table, "chat", text="One")
    assert north.refused("POST", "/api/me/links") == (429, "too_many_links")
    assert north.refused("PATCH", "/api/me", name="Longer") == (422, "name")
    assert north.refused("POST", f"/api/tables/{table}/chat", text="Two") == (429, "too_fast")


def test_a_flood_is_told_how_long_to_wait_and_slows_nobody_else(north, south):
    answers = (north.send("GET", "/api/server") for _ in range(1000))
    refusal = next(answer for answer in answers if answer.is_error)
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "1")
    assert south.ok("GET", "/api/me")["name"] == "South"


def test_a_seat_gets_a_while_before_it_can_be_handed_over(north, south):
    table = seated("asara", north, south, **PHRASE)
    assert south.refused("POST", f"/api/tables/{table}/seats/0/hand-over") == (409, "too_soon")


def test_a_party_of_fifty_behind_one_address_fits_the_defaults(tmp_path):
    with running_server(tmp_path) as server, ExitStack() as stack:
        screen = server.guest("Screen")
        table = screen.create("vegas", ["human"] * 50, sit=False)
        phones = []
        for number in range(50):
            for path in "/api/me", "/api/server", "/api/games", f"/api/tables/{table}":
                Client(server).ok("GET", path)
            phones.append(server.guest(f"Phone {number}"))
            phones[-1].post(table, "join")
        sockets = [stack.enter_context(phone.socket(table)) for phone in phones]
        for phone in phones:
            phone.post(table, "moves", move="decline", step=0)
        for seat, socket in enumerate(sockets):
            assert socket.receive_until(lambda answer: answer["view"]["board"]["round"] == 1)["seat"] == seat
