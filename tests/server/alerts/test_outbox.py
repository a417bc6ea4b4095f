"""An alert is stored with its cause, and is sent once, whatever fails."""

import json

from sqlalchemy import event

from serai.server.alerts import courier, outbox
from serai.server.alerts.notes import Note
from serai.server.live.presence import PresenceTracker
from serai.server.storage import engines
from serai.server.tables.events import GameStarted
from serai.server.text import Refused
from tests.support.receivers import Phone
from tests.support.server import NO_RATE_LIMITS, Server, wait_for
from tests.support.tables import finish_turn, first_round, seated, sql


def test_a_change_that_is_undone_alerts_nobody(club, receiver, north, south, monkeypatch):
    def fail(connection, event):
        raise Refused("disk_full")

    Phone(receiver).subscribe(north)
    listeners = club.club.listeners._by_kind
    monkeypatch.setitem(listeners, GameStarted, [*listeners[GameStarted], fail])
    table = north.create("vegas", ["human", "human"])
    receiver.open.clear()
    assert south.refused("POST", f"/api/tables/{table}/join") == (503, "disk_full")
    assert sql(club.database, "SELECT * FROM outbox") == []


def test_a_feature_can_tell_players_and_the_channel_in_its_own_transaction(club, receiver, north, south):
    phone, note = Phone(receiver).subscribe(north, language="ja"), Note("Cup", {"en": "Round 2", "ja": "2回戦"}, "/cup")
    with engines.transaction(club.club.database.engine) as connection:
        club.club.alerts.tell_players(connection, [north.id, south.id], note)
        club.club.alerts.tell_channel(connection, note)
        assert outbox.count(connection) == {"waiting": 2, "retrying": 0}
    club.settle()
    assert [(each["body"], each["path"]) for each in phone.notes()] == [("2回戦", "/cup")]
    assert receiver.posts() == ["Cup: Round 2\nhttps://club.test/cup"]


def test_a_failure_is_tried_again_when_the_service_says_and_only_the_latest_turn_is_told(club, receiver, north, south):
    receiver.status, receiver.reply_headers = 429, {"Retry-After": "1800"}
    phone = Phone(receiver).subscribe(north)
    table = first_round(north, south)
    for player in north, south:
        club.settle()
        finish_turn(player, table)
    club.settle()
    receiver.status = 201
    club.pass_time(600)
    assert phone.titles() == []
    club.pass_time(1800)
    assert phone.titles() == ["Your turn"]


def test_an_alert_that_is_no_longer_true_is_not_tried_again(club, receiver, north, south):
    receiver.status, receiver.reply_headers = 503, {"Retry-After": "1800"}
    table = seated("vegas", north, south)
    phone = Phone(receiver).subscribe(north)
    for player in north, south:
        player.play(table, "decline")
    club.settle()
    finish_turn(north, table)
    club.pass_time(3600)
    assert (len(phone.requests()), sql(club.database, "SELECT * FROM outbox")) == (1, [])


def test_an_alert_is_given_up_in_the_end(club, receiver, north, monkeypatch, caplog):
    monkeypatch.setattr(courier, "MOST_FAILURES", 3)
    receiver.status = 500
    phone = Phone(receiver).subscribe(north)
    north.send("POST", "/api/me/alerts/test")
    for _ in range(4):
        club.pass_time(3600)
    assert (len(phone.requests()), sql(club.database, "SELECT * FROM outbox")) == (3, [])
    assert "answered 500" in caplog.text
    assert phone.subscription["endpoint"] not in caplog.text


def test_play_goes_on_while_a_service_hangs_and_a_kill_loses_no_alert(tmp_path, receiver):
    with Server(f"sqlite:///{tmp_path}/serai.sqlite", *NO_RATE_LIMITS, "--push-services", receiver.url) as server:
        north, south = server.guest("North"), server.guest("South")
        phone, key = Phone(receiver).subscribe(north), north.ok("GET", "/api/me/alerts")["push_key"]
        receiver.open.clear()
        table = seated("vegas", north, south)
        wait_for(phone.requests, "the push")
        assert south.play(table, "decline")["step"] == 1
        server.kill()
        receiver.requests.clear()
        receiver.open.set()
        sql(server.database, "UPDATE outbox SET due_at = due_at - ?", outbox.LEASE)
        server.start()
        assert phone.wait_for(1)["title"] == "The game has started: your turn"
        assert north.ok("GET", "/api/me/alerts")["push_key"] == key
        north.play(table, "decline")
        assert phone.wait_for(2)["title"] == "Your turn"


def test_two_claims_at_once_share_no_alert_and_neither_waits(postgres_url):
    with engines.opened(engines.database_url(postgres_url)) as engine:
        with engines.transaction(engine) as connection:
            outbox.add(connection, "push", ["one", "two"], Note("Hello"))
        with engines.transaction(engine) as first, engines.transaction(engine) as second:
            engines.take_any_time(first)
            claimed = outbox.claim(first, 100, [])
            assert (len(claimed), outbox.claim(second, 100, [])) == (2, [])
        with engines.transaction(engine) as connection:
            assert outbox.claim(connection, 100 + outbox.LEASE - 1, [claimed[0].id]) == []
            assert outbox.claim(connection, 100 + outbox.LEASE, []) == claimed[1:]


def test_a_turn_and_a_start_that_arrive_during_a_claim_make_one_alert(postgres_url):
    with engines.opened(engines.database_url(postgres_url)) as engine:

        def start_a_game(*_):
            with engines.transaction(engine) as other:
                for kind in "turn", "start":
                    outbox.add(other, "push", ["phone"], outbox.Occasion(kind, "table"))

        with engines.transaction(engine) as connection:
            engines.take_any_time(connection)
            event.listen(connection, "after_execute", start_a_game, once=True)
            claimed = outbox.claim(connection, 100, []) + outbox.claim(connection, 100, [])
        assert [alert.subject.kind for alert in claimed] == ["start"]


def test_two_servers_send_each_alert_once(postgres_url, receiver):
    arguments = *NO_RATE_LIMITS, "--push-services", receiver.url
    with Server(postgres_url, *arguments) as one, Server(postgres_url, *arguments) as other:
        north, south = one.guest("North"), other.guest("South")
        phone = Phone(receiver).subscribe(north)
        tables = [seated("vegas", north, south) for _ in range(8)]
        with engines.connected(engines.database_url(postgres_url)) as engine, engine.connect() as connection:
            wait_for(lambda: outbox.count(connection)["waiting"] == 0, "the outbox to empty")
        assert sorted(note["path"] for note in phone.notes()) == sorted(f"/tables/{table}" for table in tables)
        assert "Traceback" not in one.output() + other.output()


def test_a_server_knows_who_is_looking_at_another():
    one, other = PresenceTracker(lambda _: None), PresenceTracker(lambda _: None)
    one.mark("table", "socket", "north")
    for is_away, looking in (False, {"north"}), (True, set()):
        one.set_away("table", "socket", is_away)
        for report in json.loads(json.dumps(one.reports())):
            other.receive(*report)
        assert other.looking_at("table") == looking
