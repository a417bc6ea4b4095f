"""Hosts who go, guests who are removed, and tables that a player wants to be rid of."""

import pytest

from tests.support.clock import ServerWithClock
from tests.support.server import wait_for
from tests.support.tables import codes, first_round, list_of, seated, sql


def test_the_role_of_a_host_who_leaves_passes_on(north, south, east):
    table = seated("vegas", north, south, east, start="host")
    assert north.post(table, "leave")["host"] == south.id
    assert (south.post(table, "start")["status"], list_of(north)) == ("playing", [])


def test_whoever_first_joins_a_table_that_its_host_has_left_becomes_the_host(north, south):
    table = north.create("vegas", ["human"] * 3)
    north.post(table, "leave")
    assert south.post(table, "join")["is_host"]


@pytest.mark.parametrize("is_paused", [False, True])
def test_the_role_of_a_host_who_has_vanished_passes_to_a_guest_who_waits(timed_server, is_paused):
    north, south = timed_server.guest("North"), timed_server.guest("South")
    watched, table = (seated("vegas", north, south, start="host") for _ in range(2))
    if is_paused:
        north.post(table, "start")
        north.ok("PATCH", f"/api/tables/{table}", paused=True)
    with north.socket(watched) as first, south.socket(watched) as second, south.socket(table) as third:
        for socket in first, second, third:
            socket.receive()
        wait_for(lambda: timed_server.skip(60) or south.look(table)["is_host"], "the role to pass on")
        assert (codes(south.look(table))[-1], south.look(watched)["is_host"]) == ("new_host", False)


def test_a_removed_guest_is_told_and_can_be_let_in_again(north, south):
    table = seated("vegas", north, south, start="host")
    assert north.ok("DELETE", f"/api/tables/{table}/seats/1")["removed"] == [{"id": south.id, "name": "South"}]
    assert (south.look(table)["removed"][0]["id"], codes(south.look(table))) == (south.id, ["turned_away"])
    assert north.ok("DELETE", f"/api/tables/{table}/removed/{south.id}")["removed"] == []
    assert codes(south.post(table, "join")) == ["turned_away", "readmitted"]


def test_a_player_who_is_let_in_again_mid_game_can_return_to_their_seat(north, south):
    table = first_round(north, south, practice=True)
    north.ok("DELETE", f"/api/tables/{table}/seats/1")
    north.ok("DELETE", f"/api/tables/{table}/removed/{south.id}")
    assert south.post(table, "return")["players"][1]["absence"] is None


def test_resigning_or_dropping_a_table_frees_its_place_in_the_limit(tmp_path):
    with ServerWithClock(tmp_path, limits={"tables_per_player": 1}) as server:
        south = server.guest("South")
        south.post(seated("vegas", server.guest(), south), "resign")
        north = server.guest()
        dropped = seated("vegas", north, south, start="host")
        assert south.send("DELETE", f"/api/me/tables/{dropped}").status_code == 204
        north.post(dropped, "leave")
        assert list_of(south) == []
        south.post(dropped, "join")
        assert list_of(south) == [dropped]
        sql(server.database, "UPDATE tables SET sitting = '{' WHERE id = ?", dropped)
        assert south.ok("GET", "/api/me/tables") == {"tables": [], "damaged": [dropped]}
        south.send("DELETE", f"/api/me/tables/{dropped}")
        assert [south.create("vegas", ["human"])] == list_of(south)


def test_a_host_with_no_seat_hands_an_awaited_seat_to_a_stand_in_at_once(north, south, east):
    table = north.create("vegas", ["human", "human"], sit=False, turn_seconds=3600)
    for guest in south, east:
        guest.post(table, "join")
    south.play(table)
    assert north.refused("POST", f"/api/tables/{table}/seats/0/hand-over") == (409, "no_hand_over")
    assert north.post(table, "seats/1/hand-over")["players"][1]["absence"] == "handed_over"
