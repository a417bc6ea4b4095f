"""Which subscriptions are taken, and when they end."""

import io
import json
from zipfile import ZipFile

import pytest
from sqlalchemy import event

from serai.server.alerts import services, subscriptions
from tests.support.receivers import Phone, Receiver, encoded
from tests.support.server import Client
from tests.support.tables import first_round, seated, sql


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d", True),
        ("https://one.push.test/a", True),
        ("https://push.test/a", False),
        ("https://notpush.test/a", False),
        ("http://one.push.test/a", False),
        ("https://one.push.test:8443/a", False),
        ("https://one.push.test.other.test/a", False),
        ("https://one.push.test@other.test/a", False),
        ("https://other.test\\.push.test/a", False),
        ("https://other.test/.push.test/a", False),
        ("https://one.push.test/a\n", False),
    ],
)
def test_an_endpoint_must_belong_to_a_listed_service(endpoint, is_allowed):
    assert services.allows(services.parse(" *.Push.test, "), endpoint) == is_allowed


def test_a_bad_subscription_is_refused_with_its_cause(receiver, north):
    def refusal(subscription):
        return north.refused("PUT", "/api/me/alerts/push", **subscription)

    good = Phone(receiver).subscription
    with Receiver() as unlisted:
        assert refusal(Phone(unlisted).subscription) == (422, "unknown_push_service")
    assert refusal({**good, "endpoint": "nonsense"}) == (422, "bad_subscription")
    assert refusal({**good, "keys": {**good["keys"], "p256dh": encoded(b"\4" * 65)}}) == (422, "bad_subscription")
    assert north.refused("POST", "/api/me/alerts/test") == (409, "not_subscribed")


def test_a_redirect_is_not_followed(club, receiver, north):
    with Receiver() as unlisted:
        receiver.status, receiver.reply_headers = 307, {"Location": unlisted.url + "/push"}
        Phone(receiver).subscribe(north)
        north.send("POST", "/api/me/alerts/test")
        club.settle()
        assert (len(receiver.requests), unlisted.requests) == (1, [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(club, receiver, north, status):
    receiver.status = status
    Phone(receiver).subscribe(north)
    north.send("POST", "/api/me/alerts/test")
    club.pass_time(3600)
    assert (len(receiver.requests), north.ok("GET", "/api/me/alerts")["subscribed"]) == (1, False)


def test_a_browser_that_becomes_another_player_or_unsubscribes_hears_no_more(club, receiver, north, south):
    phone = Phone(receiver).subscribe(north).subscribe(south).subscribe(south)
    seated("vegas", north)
    seated("vegas", south)
    club.settle()
    south.send("DELETE", "/api/me/alerts/push")
    seated("vegas", south)
    club.settle()
    assert len(phone.notes()) == 1


def test_a_player_has_only_so_many_devices_and_one_that_is_signed_out_hears_nothing(club, receiver, north, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST_DEVICES", 2)
    secret = north.ok("POST", "/api/me/links")["url"].partition("=")[2]
    devices = [Client(club, Client(club).ok("POST", "/api/sessions", secret=secret)["token"]) for _ in range(3)]
    phones = [Phone(receiver).subscribe(device) for device in devices]
    devices[1].send("DELETE", f"/api/me/devices/{devices[1].ok('GET', '/api/me/devices')['devices'][0]['id']}")
    seated("vegas", north)
    club.settle()
    assert [len(phone.notes()) for phone in phones] == [0, 0, 1]


def test_wishes_are_in_the_archive_and_are_forgotten_with_their_player(club, receiver, north, south):
    phone = Phone(receiver).subscribe(north)
    north.send("PUT", "/api/me/alerts/channel", named=True)
    seated("vegas", north, south, turn_seconds=86_400)
    index = ZipFile(io.BytesIO(north.send("GET", "/api/me/archive").content)).read("player.json").decode()
    alerts = json.loads(index)["alerts"]
    assert (alerts["channel"], [each["language"] for each in alerts["push"]]) == (True, ["en"])
    assert phone.subscription["endpoint"] not in index
    assert north.send("DELETE", "/api/me").status_code == 204
    club.pass_time(600)
    assert [
        sql(club.database, f"SELECT * FROM {name}") for name in ("push_subscriptions", "channel_players", "outbox")
    ] == [[]] * 3


def test_a_game_of_players_who_want_no_alerts_makes_no_query_about_them(club, receiver, north, south):
    statements = []
    event.listen(club.club.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    Phone(receiver).subscribe(club.guest("East"))
    assert any("push_subscriptions" in statement for statement in statements)
    statements.clear()
    first_round(north, south)
    assert not any("push_subscriptions" in statement or "INTO outbox" in statement for statement in statements)
