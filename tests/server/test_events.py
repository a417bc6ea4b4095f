from serai.server.tables.events import GameEnded, TurnBegan
from serai.server.text import Refused
from tests.support.tables import finish_turn, first_round, seated


def test_a_table_tells_listeners_once_of_each_round_and_of_its_end(timed_server):
    heard = []
    for kind in TurnBegan, GameEnded:
        timed_server.club.listeners.add(kind, lambda _, event: heard.append(event))
    north, south = timed_server.guest("North"), timed_server.guest("South")
    table = first_round(north, south)
    north.post(table, "take-back", step=finish_turn(north, table)["step"])
    result = north.post(table, "end")["result"]
    north.post(table, "chat", text="Good game")
    *rounds, ended = heard
    assert rounds == [TurnBegan(table, [0, 1], {north.id, south.id})] * 2
    assert (ended.table_id, ended.info.result) == (table, result)


def test_a_listener_that_fails_undoes_the_change(timed_server):
    def fail(connection, event):
        raise Refused("disk_full")

    timed_server.club.listeners.add(GameEnded, fail)
    north = timed_server.guest()
    table = seated("vegas", north)
    assert north.refused("POST", f"/api/tables/{table}/end") == (503, "disk_full")
    assert (north.look(table)["status"], north.ok("GET", "/api/me/results")["games"]) == ("playing", [])
