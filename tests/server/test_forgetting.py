"""Downloading one's games, and being forgotten."""

import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from sqlalchemy import select

import serai
from serai.server.storage import engines
from serai.server.storage.schema import metadata
from tests.support.games import random_game
from tests.support.players import by_link, devices_of, is_signed_in, new_code, new_link
from tests.support.server import Client, Server, running_server
from tests.support.tables import first_round, nearly_over, play_to_the_end, seated, sql

RELEASED = Path(__file__).parents[1] / "data" / "released" / "0.1.0"
FIRST_NAME, NAME, CHAT, UPLOADED = "Quillon", "Zephyrine", "Meet me at the obelisk", "Xanthippe"


def upload(player):
    record = {**random_game("vegas", 1).record(), "names": [UPLOADED]}
    return player.ok("POST", "/api/replays", text=json.dumps(record))["id"]


def every_row(server):
    with engines.connected(engines.database_url(server.database)) as engine, engine.connect() as connection:
        return {name: str(connection.execute(select(table)).all()) for name, table in metadata.tables.items()}


def tables_holding(server, *words):
    return {name for name, rows in every_row(server).items() if any(word in rows for word in words)}


def test_a_forgotten_player_leaves_no_trace_and_the_others_games_stay_whole(own_server):
    leaver, south = own_server.guest(FIRST_NAME), own_server.guest("South")
    finished = seated("vegas", leaver, south)
    play_to_the_end(finished, leaver, south)
    running, watched, alone = first_round(leaver, south), seated("vegas", south), seated("vegas", leaver)
    waiting = leaver.create("vegas", ["human"] * 3)
    south.post(waiting, "join")
    south.post(finished, "chat", text="Well played")
    leaver.post(running, "seats/0/link")
    leaver.ok("PATCH", "/api/me", name=NAME)
    for table in finished, running, watched, alone, waiting:
        leaver.post(table, "chat", text=CHAT)
    uploaded = upload(leaver)
    leaver.ok("POST", f"/api/replays/{uploaded}/review")
    secret, code = new_link(leaver), new_code(leaver)
    phone = by_link(own_server, secret, "Obeliskphone/1")
    record, results = south.ok("GET", f"/api/replays/{finished}/record"), south.ok("GET", "/api/me/results")
    words = FIRST_NAME, NAME, CHAT, UPLOADED, "Obeliskphone", uploaded
    theirs = {"players", "links", "tokens", "recovery_codes", "members", "results", "ratings", "uploads", "reviews"}
    assert tables_holding(own_server, leaver.id, *words) >= {*theirs, "tables", "journal"}

    with phone.socket(running) as lost, south.socket(running) as kept:
        lost.receive()
        assert leaver.send("DELETE", "/api/me").status_code == 204
        assert lost.next_of("error")["code"] == "server.unknown_token"
        kept.receive_until(lambda answer: NAME not in json.dumps(answer) and CHAT not in json.dumps(answer))

    assert tables_holding(own_server, *words) == set()
    assert tables_holding(own_server, leaver.id) <= {"tables"}
    if own_server.database.startswith("sqlite"):
        file = Path(own_server.database.removeprefix("sqlite:///"))
        written = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
        assert [word for word in (*words, "Well played") if word.encode() in written] == ["Well played"]
    assert not is_signed_in(phone)
    assert leaver.refused("DELETE", "/api/me") == (401, "unknown_token")
    assert Client(own_server).refused("POST", "/api/sessions", secret=secret) == (404, "no_link")
    assert Client(own_server).refused("POST", "/api/sessions/recovery", code=code) == (404, "no_recovery_code")

    assert south.ok("GET", f"/api/replays/{finished}/record") == {**record, "names": ["Former player", "South"]}
    assert south.ok("GET", "/api/me/results") == results
    assert [line["text"] for line in south.look(finished)["chat"]] == ["Well played"]
    assert south.look(waiting)["is_host"]
    assert south.refused("GET", f"/api/tables/{alone}") == (404, "no_table")
    assert play_to_the_end(running, south)["status"] == "over"
    assert [rating["name"] for rating in south.ok("GET", "/api/ratings")["ratings"]["vegas"]] == ["South"]
    assert south.post(finished, "rematch")["status"] == "waiting"
    assert tables_holding(own_server, leaver.id) <= {"tables"}
    assert "Traceback" not in own_server.output()


def forget(player, *words):
    assert player.send("DELETE", "/api/me").status_code == 204
    assert tables_holding(player.server, *words) == set()


def claim(host, table, seat, player):
    player.post(table, "claim", secret=host.post(table, f"seats/{seat}/link")["url"].partition("#claim=")[2])


def names_at(player, table):
    return [seat["name"] for seat in player.look(table)["players"]]


def test_a_name_that_was_left_on_a_claimed_seat_gives_way_to_its_new_players(server, north, east):
    table = seated("vegas", north, leaver := server.guest("Ottoline"))
    claim(north, table, 1, east)
    east.post(table, "chat", text="Hello")
    east.post(table, "resign")
    forget(leaver, "Ottoline")
    assert names_at(north, table) == ["North", "East"]
    assert [(line["name"], line["text"]) for line in north.look(table)["chat"]] == [("East", "Hello")]


def test_a_player_who_claimed_their_own_seat_is_forgotten_in_its_older_notices_too(server, north):
    lost, found = server.guest("Peregrine"), server.guest("Peregrine")
    table = seated("vegas", north, lost)
    claim(north, table, 1, found)
    found.send("DELETE", "/api/me")
    assert "Peregrine" not in json.dumps(north.look(table))


def test_a_guest_who_was_removed_is_forgotten(server, north, south):
    leaver = server.guest("Isambard")
    waiting, running = north.create("vegas", ["human"] * 3), seated("vegas", north, leaver, south)
    leaver.post(waiting, "join")
    for table in waiting, running:
        north.ok("PUT", f"/api/tables/{table}/muted/{leaver.id}")
        north.ok("DELETE", f"/api/tables/{table}/seats/1")
    forget(leaver, "Isambard")
    assert names_at(south, running) == ["North", "Former player", "South"]


def test_several_who_are_forgotten_read_differently_and_the_last_player_is_the_host(server, south):
    host, guest = server.guest("Lysander"), server.guest("Marisol")
    table = host.create("vegas", ["human", "local", "human", "human"])
    for player in guest, south:
        player.post(table, "join")
    forget(host, "Lysander")
    forget(guest, "Marisol")
    assert names_at(south, table) == ["Former player", "Former player (2)", "Former player (3)", "South"]
    assert south.look(table)["is_host"]


def test_a_released_notice_with_an_earlier_name_and_a_garbled_one_are_no_obstacle(server, north):
    table = seated("vegas", north, leaver := server.guest("Cornelius"))
    north.post(table, "seats/1/link")
    north.post(table, "chat", text="Garbled")
    leaver.ok("PATCH", "/api/me", name="Neil")
    here = "WHERE table_id = ? AND kind = ?"
    sql(server.database, f"UPDATE journal SET data = json_remove(data, '$.player') {here}", table, "notice")
    sql(server.database, f"UPDATE journal SET data = substr(data, 2) {here}", table, "chat")
    forget(leaver, "Cornelius")


def test_the_other_servers_forget_too(postgres_url):
    with Server(postgres_url) as one, Server(postgres_url) as other:
        leaver, south = one.guest(NAME), other.guest("South")
        table = seated(nearly_over("asara", 2), leaver, south)
        play_to_the_end(table, leaver, south)
        leaver.post(table, "chat", text=CHAT)
        assert south.ok("GET", f"/api/replays/{table}")["names"] == [NAME, "South"]
        with leaver.at(other).socket(table) as lost, south.socket(table) as kept:
            assert lost.receive()["chat"] == kept.receive()["chat"] != []
            forget(leaver, NAME)
            assert lost.next_of("error")["code"] == "server.unknown_token"
            assert NAME not in json.dumps(kept.receive_until(lambda answer: not answer["chat"]))
        assert south.ok("GET", f"/api/replays/{table}")["names"] == ["Former player", "South"]


def test_the_players_of_a_released_database_can_download_their_games_and_be_forgotten(tmp_path):
    with closing(sqlite3.connect(tmp_path / "serai.sqlite")) as connection:
        connection.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    with running_server(tmp_path) as server:
        for token in json.loads((RELEASED / "database.json").read_bytes())["tokens"].values():
            player = Client(server)
            player.headers = {"Cookie": f"serai_token={token}"}
            name = player.ok("GET", "/api/me")["name"]
            assert devices_of(player)[0]["is_current"]
            index = json.loads(ZipFile(io.BytesIO(player.send("GET", "/api/me/archive").content)).read("player.json"))
            assert {table["status"] for table in index["tables"]} <= {"waiting", "playing", "over"}
            forget(player, name, json.dumps(name).strip('"').replace("\\", ""))
        assert sql(server.database, "SELECT count(*) FROM tokens") == [(0,)]


def test_a_stranger_has_nothing_to_download_or_to_forget(spectator):
    assert spectator.refused("GET", "/api/me/archive") == spectator.refused("DELETE", "/api/me") == (401, "sign_in")


def test_the_download_has_every_finished_game_and_nothing_of_an_unfinished_one(server, north, south):
    finished, damaged = (seated(nearly_over("asara", 2), north, south) for _ in range(2))
    play_to_the_end(finished, north, south)
    running, uploaded = seated("asara", north, south), upload(north)
    south.post(seated("vegas", south), "end")
    sql(server.database, "DELETE FROM journal WHERE table_id = ? AND number = 0", damaged)
    archive = ZipFile(io.BytesIO(north.send("GET", "/api/me/archive").content))
    files = {name: json.loads(archive.read(name)) for name in archive.namelist()}
    path = f"games/asara-{finished}.json"
    assert set(files) == {"player.json", path, f"uploads/{uploaded}.json"}
    assert files[path] == north.ok("GET", f"/api/tables/{finished}/record")
    assert serai.from_record(files[path]).result().scores[0] == files["player.json"]["results"][0]["score"]
    assert {table.pop("id"): table for table in files["player.json"]["tables"]} == {
        finished: {"game": "asara", "status": "over", "record": path},
        running: {"game": "asara", "status": "playing", "record": None},
        damaged: {"status": "damaged", "record": None},
    }


def test_downloads_are_limited(north):
    assert [north.send("GET", "/api/me/archive").status_code for _ in range(10)].count(429) > 2
