"""Cookies, devices, revoking and recovery, on each kind of database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import select

from serai.server.players import usage
from serai.server.storage.schema import tokens
from tests.support import postgres
from tests.support.club import run_in_club
from tests.support.players import by_code, by_link, devices_of, is_signed_in, new_code, new_link
from tests.support.server import NO_RATE_LIMITS, Client, Server, running_server
from tests.support.tables import seated, sql

ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36"
)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    """Two servers that share PostgreSQL, or the one that has a SQLite file twice."""
    if request.param == "sqlite":
        with running_server(tmp_path_factory.mktemp("devices"), *NO_RATE_LIMITS) as only:
            yield only, only
    else:
        with (
            postgres.fresh_database(request.getfixturevalue("postgres_server")) as url,
            Server(url, *NO_RATE_LIMITS) as one,
            Server(url, *NO_RATE_LIMITS) as other,
        ):
            yield one, other


@pytest.fixture
def west(servers):
    return servers[0].guest("West")


@pytest.fixture
def browser():
    """Like a real one, it shares its cookies among all the ports of a host."""
    with httpx.Client(trust_env=False, timeout=60) as client:
        yield client


def name_at(browser, server):
    return (browser.get(f"{server.url}/api/me").json() or {}).get("name")


def enrol(browser, server, name):
    return Client(server, browser.post(f"{server.url}/api/players", json={"name": name}).json()["token"])


def sign_out(browser, server):
    own = browser.get(f"{server.url}/api/me/devices").json()["devices"][0]["id"]
    assert browser.delete(f"{server.url}/api/me/devices/{own}?confirm=true").status_code == 204


def give_old_cookie(browser, player):
    browser.cookies.set("serai_token", player.token, domain="127.0.0.1")


def link_ids(player):
    return [link["id"] for link in player.ok("GET", "/api/me")["links"]]


@pytest.mark.parametrize("old_cookie", [False, True])
@pytest.mark.parametrize("leave", [sign_out, lambda browser, server: browser.delete(f"{server.url}/api/me")])
def test_two_clubs_on_one_host_leave_each_others_player_alone(server, servers, browser, old_cookie, leave):
    if old_cookie:
        give_old_cookie(browser, server.guest("North"))
    else:
        enrol(browser, server, "North")
    before = dict(browser.cookies)
    assert name_at(browser, servers[0]) is None
    enrol(browser, servers[0], "West")
    assert name_at(browser, servers[1]) == "West"
    assert len(browser.cookies) == 2
    leave(browser, servers[1])
    assert dict(browser.cookies) == before
    assert (name_at(browser, server), name_at(browser, servers[0])) == ("North", None)


def test_an_old_cookie_gets_the_new_name_and_signing_out_clears_both(server, north, browser):
    give_old_cookie(browser, north)
    assert name_at(browser, server) == "North"
    assert list(browser.cookies.values()) == [north.token, north.token]
    sign_out(browser, server)
    assert not browser.cookies


def test_an_old_cookie_does_not_bring_back_a_player_who_was_replaced(server, north, south, browser):
    give_old_cookie(browser, north)
    browser.post(f"{server.url}/api/sessions", json={"secret": new_link(south)})
    assert name_at(browser, server) == "South"
    sign_out(browser, server)
    assert name_at(browser, server) is None


def test_the_cookies_name_survives_backup_and_restore(cli, servers, browser, tmp_path):
    enrol(browser, servers[0], "West")
    before = dict(browser.cookies)
    cli("backup", tmp_path / "backup", "--database", servers[0].database, "--json").json()
    cli("restore", tmp_path / "backup", "--database", f"sqlite:///{tmp_path}/serai.sqlite", "--json").json()
    with running_server(tmp_path) as restored:
        assert name_at(browser, restored) == "West"
    assert dict(browser.cookies) == before


def test_devices_have_distinct_names_a_last_use_and_one_is_the_callers(west):
    secret = new_link(west)
    phones = [by_link(west.server, secret, ANDROID) for _ in range(2)]
    by_link(west.server, secret, "")
    seen = devices_of(phones[0])
    assert [(device["name"], device["is_current"]) for device in seen] == [
        ("Chrome Mobile · Android", True),
        ("?", False),
        ("Chrome Mobile · Android (2)", False),
        ("? (2)", False),
    ]
    west.ok("GET", "/api/me")
    assert devices_of(phones[0])[1]["id"] == seen[3]["id"]
    assert devices_of(phones[0])[1]["used_at"] > seen[0]["used_at"]


def test_uses_are_saved_later_and_together(tmp_path, monkeypatch):
    monkeypatch.setattr(usage, "SECONDS_BETWEEN_SAVES", 0)

    async def scene(app):
        club = app.state.club
        stored = await club.database.read(lambda connection: connection.execute(select(tokens)).one())
        club.tokens.usage.note(stored.digest, "First")
        club.tokens.usage.note("of a device that has gone", "Gone")
        club.tokens.usage.note(stored.digest, "Latest")
        while not sql(tmp_path / "serai.sqlite", "SELECT 1 FROM tokens WHERE used_at > ?", stored.used_at):
            await asyncio.sleep(0.01)

    run_in_club(tmp_path, scene)
    assert sql(tmp_path / "serai.sqlite", "SELECT user_agent FROM tokens") == [("Latest",)]


def test_a_move_does_not_wait_for_its_use_to_be_written(tmp_path):
    with running_server(tmp_path) as server:
        north = server.guest()
        stored = sql(server.database, "SELECT used_at FROM tokens")
        north.play(seated("vegas", north))
        assert sql(server.database, "SELECT used_at FROM tokens") == stored
        assert devices_of(north)[0]["used_at"] > stored[0][0]


def test_signing_a_device_out_closes_its_sockets_on_every_server(servers, west):
    table, phone = seated("vegas", west), by_link(servers[1], new_link(west))
    path = f"/api/me/devices/{devices_of(phone)[0]['id']}"
    assert servers[0].guest("South").refused("DELETE", path) == (404, "no_device")
    with phone.socket(table) as lost, west.socket(table) as kept:
        lost.receive()
        assert west.send("DELETE", path).status_code == 204
        assert lost.next_of("error")["code"] == "server.unknown_token"
        west.play(table)
        kept.receive_until(lambda answer: answer["step"] == 1)
    assert not is_signed_in(phone)
    assert west.refused("DELETE", path) == (404, "no_device")


def test_the_last_device_signs_out_only_when_that_is_confirmed(west):
    path = f"/api/me/devices/{devices_of(west)[0]['id']}"
    assert west.refused("DELETE", path) == (409, "last_device")
    assert west.send("DELETE", f"{path}?confirm=true").status_code == 204
    assert not is_signed_in(west)


def test_two_devices_that_sign_each_other_out_leave_one(servers, west):
    both = [west, by_link(servers[1], new_link(west))]
    paths = [f"/api/me/devices/{devices_of(device)[1]['id']}" for device in both]
    with ThreadPoolExecutor() as threads:
        answers = threads.map(lambda device, path: device.send("DELETE", path).status_code, both, paths)
    assert sorted(answers) == [204, 401]
    assert sorted(map(is_signed_in, both)) == [False, True]


def test_revoking_a_link_reaches_all_that_came_through_it_and_nothing_else(servers, west):
    there, stranger = servers[1], Client(servers[1])
    first, unrelated = by_link(there, new_link(west)), by_link(there, new_link(west))
    second = by_link(there, second_link := new_link(first))
    third = by_code(there, code := new_code(second))
    fourth = by_link(there, last_link := new_link(third))
    links = west.ok("GET", "/api/me")["links"]
    assert [(link["devices"], link["recovery_code"]) for link in links] == [
        (4, True),
        (1, False),
        (3, True),
        (1, False),
    ]
    assert west.ok("DELETE", f"/api/me/links/{links[0]['id']}")["links"] == [links[1]]
    assert [device for device in (west, first, second, third, fourth, unrelated) if is_signed_in(device)] == [
        west,
        unrelated,
    ]
    for secret in second_link, last_link:
        assert stranger.refused("POST", "/api/sessions", secret=secret) == (404, "no_link")
    assert stranger.refused("POST", "/api/sessions/recovery", code=code) == (404, "no_recovery_code")


def test_opening_ones_own_link_does_not_tie_the_device_to_it(server, browser):
    north = enrol(browser, server, "North")
    answer = browser.post(f"{server.url}/api/sessions", json={"secret": new_link(north)}).json()
    assert answer["token"] == north.token
    assert [link["devices"] for link in north.ok("GET", "/api/me")["links"]] == [0]
    by_link(server, new_link(north)).ok("DELETE", f"/api/me/links/{link_ids(north)[0]}")
    assert name_at(browser, server) == "North"


def test_a_device_that_revokes_the_link_it_came_by_stays_but_only_as_long_as_the_link_before(west):
    phone = by_link(west.server, new_link(west))
    tablet, other = (by_link(west.server, secret) for secret in [new_link(phone)] * 2)
    first, second = link_ids(west)
    tablet.ok("DELETE", f"/api/me/links/{second}")
    assert (is_signed_in(tablet), is_signed_in(other)) == (True, False)
    phone.ok("DELETE", f"/api/me/links/{first}")
    assert (is_signed_in(phone), is_signed_in(tablet)) == (True, False)


def test_a_link_says_whose_it_is_without_being_used(north, south, spectator):
    secret, table = new_link(north), seated("vegas", north, south)
    claim = north.post(table, "seats/1/link")["url"].partition("#claim=")[2]
    assert spectator.ok("POST", "/api/links/owner", secret=secret) == {"name": "North", "is_caller": False}
    assert north.ok("POST", "/api/links/owner", secret=secret)["is_caller"]
    assert spectator.ok("POST", "/api/links/owner", secret=claim, table=table)["name"] == "South"
    assert spectator.refused("POST", "/api/links/owner", secret=secret, table=table) == (404, "no_link")
    assert len(devices_of(north)) == 1


def test_a_recovery_code_outlasts_every_device_however_it_is_typed(servers, west):
    assert west.ok("GET", "/api/me/devices")["recovery_code_at"] is None
    code = new_code(west)
    assert west.ok("GET", "/api/me/devices")["recovery_code_at"] > 0
    west.send("DELETE", f"/api/me/devices/{devices_of(west)[0]['id']}?confirm=true")
    full_width = "".join("ー" if letter == "-" else chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in code, f" {code.lower().replace('-', ' ')}\n", code.replace("-", "").replace("I", "1"), full_width:
        assert by_code(servers[1], typed).id == west.id


def test_a_code_is_replaced_only_on_purpose_and_its_devices_stay(west):
    phone = by_code(west.server, old := new_code(west))
    assert west.refused("POST", "/api/me/recovery-code") == (409, "has_recovery_code")
    assert by_code(west.server, old).id == west.id
    assert by_code(west.server, new_code(west, replace=True)).id == west.id
    assert Client(west.server).refused("POST", "/api/sessions/recovery", code=old) == (404, "no_recovery_code")
    assert is_signed_in(phone)


def test_an_address_has_few_tries_at_a_code_whoever_it_says_it_is(server, north):
    code, guesser = new_code(north), server.guest("Guesser")
    guesser.headers["X-Forwarded-For"] = "192.0.2.1"
    assert guesser.refused("POST", "/api/sessions/recovery", code=code[:-1]) == (422, "recovery_code_length")
    refusals = [guesser.refused("POST", "/api/sessions/recovery", code="A" * 20) for _ in range(20)]
    assert (refusals[0], refusals.count((429, "too_fast")) > 5) == ((404, "no_recovery_code"), True)
    del guesser.headers["Authorization"]
    assert guesser.refused("POST", "/api/sessions/recovery", code=code) == (429, "too_fast")
    assert by_code(server, code).id == north.id
