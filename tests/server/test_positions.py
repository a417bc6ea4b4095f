"""Position files over HTTP."""

import json

import pytest

import serai
from tests.support.games import cut, random_game
from tests.support.tables import play_to_the_end


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_replays_position_is_saved_played_on_and_replayed(north, name):
    record = random_game(name, 2).record()
    at = len(record["events"]) - 9
    view = serai.from_record(cut(record, at)).view(1)
    replay = north.ok("POST", "/api/replays", filename="game.json", text=json.dumps(record))["id"]
    text = north.send("GET", f"/api/replays/{replay}/positions/{at}/file?seat=1").text
    assert text == serai.position_text(view)

    seen = north.ok("POST", "/api/positions/tables", filename="position.toml", text=text, others="easy")
    assert (seen["seat"], seen["practice"], seen["view"]["board"]) == (1, True, view["board"])
    over = play_to_the_end(seen["id"], north)
    played = north.ok("GET", f"/api/tables/{seen['id']}/record")
    assert serai.from_record(played).result().scores == over["result"]["scores"]
    for same_deal in True, False:
        branch = north.ok("POST", f"/api/replays/{seen['id']}/tables", position=0, seat=1, same_deal=same_deal)
        assert branch["view"]["board"] == view["board"]


def test_a_table_from_a_position_survives_a_restart(own_server):
    north, game = own_server.guest(), random_game("asara", 2, 30)
    text = serai.position_text(game.view(game.to_act[0]))
    before = north.ok("POST", "/api/positions/tables", filename="position.toml", text=text)
    own_server.restart()
    assert north.look(before["id"])["view"] == before["view"]


def test_a_file_that_cannot_be_played_on_is_refused_with_its_mistakes(north):
    def refusal(document):
        return north.send("POST", "/api/positions/tables", filename="p.json", text=json.dumps(document)).json()

    position = serai.position_of(random_game("asara", 2, 3).view(0))
    position["players"][0]["coins"] = 90
    [mistake] = refusal(position)["params"]["mistakes"]
    assert (mistake["code"], mistake["place"]) == ("mistake.asara.position.too_rich", ["players", 0, "coins"])
    assert "a record of a whole game" in refusal(random_game("vegas", 1, 3).record())["detail"]
    assert refusal(serai.position_of(random_game("vegas", 1).view(0)))["code"] == "server.over"
