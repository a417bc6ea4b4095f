"""Downloading one's games, and being forgotten."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

from sqlalchemy import select

import serai
from serai.server.storage import engines
from serai.server.storage.schema import metadata
from tests.support.games import random_game
from tests.support.players import by_link, is_signed_in, new_code, new_link
from tests.support.server import Client
from tests.support.tables import first_round, nearly_over, play_to_the_end, seated, sql

FIRST_NAME, NAME, CHAT, UPLOADED = "Quillon", "Zephyrine", "Meet me at the obelisk", "Xanthippe"


def upload(player):
    record = {**random_game("vegas", 1).record(), "names": [UPLOADED]}
    return player.ok("POST", "/api/replays", text=json.dumps(record))["id"]


def rated_game(*players):
    table = seated("vegas", *players)
    play_to_the_end(table, *players)
    return table


def every_row(server):
    with engines.connected(engines.database_url(server.database)) as engine, engine.connect() as connection:
        return {name: str(connection.execute(select(table)).all()) for name, table in metadata.tables.items()}


def tables_holding(server, *words):
    return {name for name, rows in every_row(server).items() if any(word in rows for word in words)}


def test_a_forgotten_player_leaves_no_trace_and_the_others_games_stay_whole(own_server):
    leaver, south = own_server.guest(FIRST_NAME), own_server.guest("South")
    finished = rated_game(leaver, south)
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
