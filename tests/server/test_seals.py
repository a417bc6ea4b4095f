"""Tables that the club arranges, and their seals."""

import asyncio
import io
import json
import re
from zipfile import ZipFile

import pytest

import serai
from serai.server.schema import openapi
from serai.server.tables import arranging, endings
from serai.server.tables.info import Origin, Seat
from tests.support.club import run_in_club
from tests.support.server import Client
from tests.support.tables import rating_of, results_of

ROUTES = [
    (method.upper(), path)
    for path, methods in openapi()["paths"].items()
    for method in methods
    if re.match(r"/api/(tables|replays)/\{id\}", path) and not path.endswith("/moves")
]


def sealed(*player_ids):
    seats = [Seat(player_id, f"Player {index}") for index, player_id in enumerate(player_ids)]
    return arranging.arranged(serai.new_game("vegas", len(seats)).rules, seats, "/somewhere", "test:key")


@pytest.fixture
def scene(timed_server):
    """Two players at a sealed table, and the set of those to whom it is open."""
    club, opened = timed_server.club, set()
    club.seals.add("test", lambda _, key, player: key == "key" and player in opened)
    north, south = timed_server.guest("North"), timed_server.guest("South")
    origin = Origin("serai-1", arranging.secret_seed())
    return north, south, timed_server.run(club.tables.create(sealed(north.id, south.id), origin)).id, opened


def finish(table, player):
    """End the game as if it had been played out."""
    player.server.run(player.server.club.tables.change(table, endings.finish, "played_out"))
    return player.look(table)


def records_in_archive(player):
    index = json.loads(ZipFile(io.BytesIO(player.send("GET", "/api/me/archive").content)).read("player.json"))
    return [table["record"] for table in index["tables"] if table["record"]]


def test_every_route_of_a_sealed_table_is_closed_until_its_feature_opens_it(timed_server, scene):
    north, south, table, opened = scene
    east = timed_server.guest("East")
    assert not finish(table, north)["rated"]
    for viewer in east, Client(timed_server):
        for method, path in ROUTES:
            address = re.sub(r"\{\w+\}", "0", path.replace("{id}", table))
            assert viewer.refused(method, address) == (403, "sealed"), path
        with viewer.socket(table) as socket:
            assert socket.receive()["code"] == "server.sealed"
    for address in f"/api/tables/{table}/record", f"/api/replays/{table}":
        assert north.refused("GET", address) == (403, "sealed")
    assert (records_in_archive(north), rating_of(north), results_of(north)["best"]) == ([], None, [])
    assert east.ok("GET", f"/api/players/{north.id}")["games"] == []

    opened |= {north.id, east.id}
    assert east.ok("GET", f"/api/replays/{table}/record") == north.ok("GET", f"/api/tables/{table}/record")
    assert len(records_in_archive(north)) == 1
    assert south.refused("GET", f"/api/tables/{table}/record") == (403, "sealed")


def test_nobody_can_call_off_an_arranged_table_and_its_rematch_is_an_ordinary_one(scene):
    north, _, table, _ = scene
    for action in "abort", "abandon":
        assert north.refused("POST", f"/api/tables/{table}/{action}") == (409, "arranged")
    assert north.refused("POST", f"/api/tables/{table}/end") == (403, "host_only")
    assert north.refused("POST", f"/api/tables/{table}/hint") == (403, "no_hints")
    seen = north.look(table)
    assert (seen["can_abort"], seen["can_abandon"], seen["is_host"], seen["sealed"]) == (False, False, False, True)
    finish(table, north)
    again = north.post(table, "rematch")
    assert (again["part_of"], again["sealed"], again["is_host"]) == (None, False, True)


def test_creating_a_table_twice_under_one_id_creates_it_once(tmp_path):
    async def twice(app):
        tables = app.state.club.tables
        both = [tables.create(sealed("north"), Origin("serai-1", seed), "fixed") for seed in (1, 2)]
        return [(table.id, table.origin.seed) for table in await asyncio.gather(*both)]

    assert run_in_club(tmp_path, twice) == [("fixed", 1)] * 2
