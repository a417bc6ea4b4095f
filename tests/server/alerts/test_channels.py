"""What the club's channel hears, and how owners say where alerts go."""

import pytest

from serai.server.alerts import alerter
from tests.support.owners import acts_of, new_owner
from tests.support.receivers import Phone, Receiver
from tests.support.tables import seated

ADMIN = "/api/admin/alerts"
DAY = 86_400


def name_me(player):
    assert player.send("PUT", "/api/me/alerts/channel", named=True).status_code == 204


def test_a_listed_table_is_announced_once_and_an_unlisted_or_full_one_never(club, receiver, north):
    table = north.create("asara", ["human"] * 3)
    north.create("vegas", ["human"], listed=True)
    for listed in True, False, True:
        north.ok("PATCH", f"/api/tables/{table}", listed=listed)
        club.settle()
    link = f"https://club.test/tables/{table}"
    assert receiver.posts() == [f"Asara: A table is looking for players. Free seats: 2 of 3\n{link}"]


def test_one_host_cannot_flood_the_channel(club, receiver, north):
    for _ in range(alerter.LISTINGS_AN_HOUR + 2):
        north.create("asara", ["human"] * 2, listed=True)
    club.settle()
    assert len(receiver.posts()) == alerter.LISTINGS_AN_HOUR


@pytest.mark.parametrize(("turn_seconds", "told_after"), [(DAY, 60), (None, 3600)])
def test_a_slow_turn_names_only_who_opted_in_and_hides_an_unlisted_table(
    club, receiver, north, south, turn_seconds, told_after
):
    name_me(north)
    seated("vegas", north, south, turn_seconds=turn_seconds)
    club.settle()
    assert receiver.posts() == []
    club.pass_time(told_after)
    assert receiver.posts() == ["Welcome to New Las Vegas: The table is waiting for North\nhttps://club.test/"]


def test_a_merge_hands_over_the_wish_to_be_named(club, receiver, north, south):
    lost = club.guest("Lost")
    name_me(lost)
    new_owner(club).ok("POST", f"/api/admin/players/{lost.id}/merge", into=north.id)
    seated("vegas", north, south, turn_seconds=DAY)
    club.pass_time(60)
    assert ["waiting for North" in post for post in receiver.posts()] == [True]


def test_a_live_games_turns_stay_out_of_the_channel(club, receiver, north, south):
    name_me(north)
    seated("vegas", north, south, turn_seconds=600)
    club.pass_time(300)
    assert receiver.posts() == []


def test_a_name_cannot_mention_or_link_in_the_channel(club, receiver, south):
    rascal = club.guest("@everyone <!here> [a](b://c)")
    name_me(rascal)
    seated("vegas", rascal, south, turn_seconds=DAY)
    club.pass_time(60)
    line = receiver.posts()[0].splitlines()[0]
    assert "everyone" in line
    assert not [mark for mark in ("@", "<", "[", "://") if mark in line]


def test_an_owner_adds_and_removes_a_channel_whose_url_is_never_shown(club, receiver, north, caplog):
    owner = new_owner(club)
    with Receiver() as second:
        second.status = 500
        assert north.refused("POST", f"{ADMIN}/channels", url=second.channel) == (403, "owner_only")
        assert owner.refused("POST", f"{ADMIN}/channels", url="nonsense") == (422, "bad_channel")
        for _ in range(2):
            fixed, added = owner.ok("POST", f"{ADMIN}/channels", url=f" {second.channel}\n")["channels"]
        owner.ok("PATCH", ADMIN, language="ja")
        owner.ok("POST", f"{ADMIN}/test")
        club.pass_time(60)
        assert receiver.posts() == ["Serai: これはテストです。無事に届きました\nhttps://club.test/"]
        assert len(second.posts()) > 1
        seen = owner.ok("GET", ADMIN)
        assert seen["outbox"] == {"waiting": 1, "retrying": 1}
        assert owner.refused("DELETE", f"{ADMIN}/channels/{fixed['id']}") == (409, "channel_fixed")
        assert owner.ok("DELETE", f"{ADMIN}/channels/{added['id']}")["channels"] == [fixed]
    assert acts_of(owner) == ["removed_channel", "set_channel_language", "added_channel"]
    assert "secret-word" not in str([seen, owner.ok("GET", "/api/admin/log"), caplog.text])


def test_an_owner_extends_the_push_services_and_one_that_is_struck_off_gets_nothing(club, north):
    owner = new_owner(club)
    assert owner.refused("PATCH", ADMIN, push_services="push.test/path") == (422, "bad_push_services")
    with Receiver() as service:
        owner.ok("PATCH", ADMIN, push_services=service.url)
        phone = Phone(service).subscribe(north)
        for _ in range(2):
            north.send("POST", "/api/me/alerts/test")
            club.settle()
            owner.ok("PATCH", ADMIN, push_services="")
        assert phone.titles() == ["Serai"]


@pytest.mark.parametrize(("flag", "cause"), [("--channels", "URL 1 is not"), ("--push-services", "a push service is")])
def test_a_bad_address_stops_the_start(cli, flag, cause):
    complaint = cli("serve", flag, "nonsense://secret-word").complaint()
    assert f"Bad {flag}: {cause}" in complaint
    assert flag != "--channels" or "secret-word" not in complaint
