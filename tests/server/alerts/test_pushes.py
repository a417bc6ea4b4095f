"""What a player's devices are told, and when."""

import json
import re

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256

from serai.server.alerts import notes
from tests.support.games import random_game
from tests.support.receivers import Phone, decoded, public_key
from tests.support.server import wait_for
from tests.support.tables import finish_turn, first_round, nearly_over, play_to_the_end, seated
from tests.support.twins import twin_of

DAY = 86_400


def test_a_start_and_a_turn_are_pushed_once_each_with_their_table_and_the_count(club, receiver, north, south):
    phone = Phone(receiver).subscribe(north)
    table = seated("vegas", north, south)
    assert phone.wait_for(1) == {
        "title": "The game has started: your turn",
        "body": "Welcome to New Las Vegas, with South",
        "path": f"/tables/{table}",
        "lang": "en",
        "awaiting": 1,
    }
    seated("vegas", north, south)
    assert phone.wait_for(2)["awaiting"] == 2
    for player in north, south:
        player.play(table, "decline")
    club.pass_time(DAY)
    assert phone.titles()[2:] == ["Your turn"]


def test_a_player_who_does_not_move_first_hears_only_of_the_start_and_in_their_language(receiver, north, south):
    phone = Phone(receiver).subscribe(south, language="ja")
    seated(random_game("asara", 2, steps=0).record(), north, south)
    note = phone.wait_for(1)
    assert (note["title"], note["body"], note["awaiting"]) == ("ゲームが始まりました", "アサラ（相手：North）", 0)  # noqa: RUF001


def test_a_push_is_signed_with_the_clubs_key_and_shows_its_service_nothing_of_the_table(receiver, north, south):
    phone = Phone(receiver).subscribe(north)
    table = seated("vegas", north, south, turn_seconds=600)
    phone.wait_for(1)
    (request,) = phone.requests()
    parts = dict(
        part.strip().split("=", 1) for part in request.headers["authorization"].removeprefix("vapid").split(",")
    )
    signed, signature = parts["t"].rsplit(".", 1)
    halves = decoded(signature)[:32], decoded(signature)[32:]
    key = public_key(decoded(north.ok("GET", "/api/me/alerts")["push_key"]))
    key.verify(utils.encode_dss_signature(*map(int.from_bytes, halves)), signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(decoded(signed.split(".")[1]))
    assert (claims["aud"], claims["sub"]) == (receiver.url, "https://club.test")
    assert 0 < int(request.headers["ttl"]) <= 600
    assert table not in str(request)


def test_a_low_clock_is_told_once_and_then_the_stand_in(club, receiver, north, south):
    phone = Phone(receiver).subscribe(north)
    table = seated("vegas", north, south, turn_seconds=DAY)
    south.play(table, "decline")
    club.pass_time(17 * 3600)
    assert len(phone.titles()) == 1
    club.pass_time(3600)
    club.pass_time(3600)
    assert phone.titles()[1:] == ["Your turn: 6 hours left"]
    club.skip(6 * 3600)
    assert phone.wait_for(3)["title"] == "A bot is standing in for you"


def test_a_paused_clock_does_not_run_low(club, receiver, north, south):
    phone = Phone(receiver).subscribe(south)
    table = seated("vegas", north, south, turn_seconds=DAY)
    north.ok("PATCH", f"/api/tables/{table}", paused=True)
    club.pass_time(20 * 3600)
    north.ok("PATCH", f"/api/tables/{table}", paused=False)
    club.pass_time(3600)
    assert len(phone.titles()) == 1
    club.pass_time(20 * 3600)
    assert phone.titles()[1:] == ["Your turn: 3 hours left"]


def test_a_result_and_a_rematch_are_pushed_but_not_to_the_one_who_asks(club, receiver, north, south):
    table = seated(nearly_over("asara", 2), north, south)
    phones = [Phone(receiver).subscribe(player) for player in (north, south)]
    result = play_to_the_end(table, north, south)["result"]
    club.settle()
    for phone, place, score in zip(phones, result["places"], result["scores"], strict=True):
        assert (
            phone.titles()[-1] == f"{'You win' if place == 1 else 'Game over: place 2 of 2'}, with a score of {score}"
        )
    receiver.requests.clear()
    south.post(table, "rematch")
    club.settle()
    assert [phone.titles() for phone in phones] == [["South asks for a rematch"], []]


def test_nothing_is_pushed_to_a_player_who_is_looking_but_a_hidden_tab_does_not_count(club, receiver, north, south):
    table = first_round(north, south)
    phone = Phone(receiver).subscribe(north)
    with north.socket(table, "?presence=true") as socket:
        socket.next_of("presence")
        for ping, titles in ("ping", []), ("ping away", ["Your turn"]):
            socket.connection.send(ping)
            socket.next_of("pong")
            finish_turn(north, table)
            finish_turn(south, table)
            club.pass_time(61)
            assert phone.titles() == titles


def test_a_turn_is_pushed_after_all_if_a_socket_that_seemed_to_look_was_dead(club, receiver, north, south):
    table = north.create("vegas", ["human", "human"])
    phone = Phone(receiver).subscribe(north)
    with north.socket(table, "?presence=true") as socket:
        socket.next_of("presence")
        south.post(table, "join")
        club.settle()
        assert phone.titles() == []
    wait_for(lambda: not club.club.presence.looking_at(table), "the socket to close")
    club.pass_time(10)
    assert phone.titles() == ["The game has started: your turn"]


def test_twins_are_pushed_the_same(receiver, north, south):
    phone, game = Phone(receiver).subscribe(north), random_game("asara", 2, 60)
    seen = []
    for count, each in enumerate([game, twin_of(game, 0)]):
        table = seated(each.record(), north, south)
        phone.wait_for(2 * count + 1)
        north.post(table, "end")
        phone.wait_for(2 * count + 2)
        seen.append(json.dumps(phone.notes()[-2:]).replace(table, ""))
    assert seen[0] == seen[1]


def test_every_text_has_every_language_with_the_same_placeholders():
    for key, texts in notes.templates().items():
        assert set(texts) == set(notes.LANGUAGES), key
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts.values()}) == 1, key
