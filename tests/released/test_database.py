"""Each release's database opens whole. Only commands and the API are used, so this holds through any migration."""

import sqlite3
from contextlib import closing

import pytest

import serai
from tests.released.club import pinned
from tests.released.fixtures import assert_holds, read
from tests.released.traces import SEED
from tests.support.server import NO_RATE_LIMITS, Client, Server
from tests.support.tables import play_to_the_end


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, release, cli, tmp_path):
    """It serves the release's own SQLite file, or a PostgreSQL database to which that was restored."""
    file = tmp_path / "serai.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((release / "database.sql").read_text(encoding="utf-8"))
    database = f"sqlite:///{file}"
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres_url")
        cli("restore", file, "--database", database, "--json").json()
    with Server(database, *NO_RATE_LIMITS) as server:
        yield server
        assert "Traceback" not in server.output()


def test_the_database_answers_as_it_did_and_its_games_go_on(release, server):
    facts = read(release / "database.json")
    players = {name: Client(server, token) for name, token in facts["tokens"].items()}
    for question, answer in read(release / "answers.json").items():
        name, path = question.split()
        if (answer.get("result") or {}).get("ended_early") and "view" in answer:
            del answer["view"]["board"]  # It showed other scores than the result's, and has been corrected.
        assert_holds(pinned(players[name].ok("GET", path)), answer, question)

    north, south, east = players.values()
    tables = facts["tables"]
    assert Client(server).ok("POST", "/api/sessions", secret=facts["link"])["name"] == "North"
    assert east.post(tables["running clock"], "claim", secret=facts["claim"])["seats"] == [1]
    assert south.refused("POST", f"/api/tables/{tables['running']}/chat", text="Hello") == (403, "muted")
    assert south.post(tables["waiting"], "join")["view"]["options"]["lit_windows"] is True
    assert north.post(tables["waiting custom"], "start")["view"]["edition"]["name"] == "The other side of town"
    for title in ("running custom", "running clock", "from a record"):
        step = north.look(tables[title])["step"]
        assert north.play(tables[title])["step"] == step + 1
    with north.socket(tables["running"], "?seat=0&presence=true&spectate=false") as socket:
        assert socket.receive() == north.look(tables["running"])

    ended = play_to_the_end(tables["running"], north, south)
    record = north.ok("GET", f"/api/tables/{tables['running']}/record")
    assert record["events"][0] == serai.new_game("asara", 2, SEED).record()["events"][0]
    assert (record["edition"], serai.from_record(record).result().scores) == ("serai-1", ended["result"]["scores"])


def test_a_table_that_names_no_edition_gets_the_same_one_and_the_same_deal(release, tmp_path):
    with Server(f"sqlite:///{tmp_path}/serai.sqlite") as server:
        north = server.guest()
        for title in ("asara-2", "vegas-1"):
            record = read(release / "records" / f"{title}.json")
            seats = ["local"] * record["players"]
            table = north.create(record["game"], seats, practice=True, seed=SEED)
            north.post(table, "end")
            dealt = north.ok("GET", f"/api/tables/{table}/record")
            assert dealt["edition"] == "serai-1"
            assert dealt["events"] == record["events"][: max(1, len(dealt["events"]))]
