"""What an owner can do to tables and results, and what they cannot see."""

import re

import pytest

from tests.support.games import random_game
from tests.support.owners import acts_of, done, rated_game
from tests.support.tables import codes, finish_turn, first_round, rating_of, results_of, seated, sql
from tests.support.twins import twin_of

MOMENTS = re.compile(r'"(\w+_at|at)":[\d.e+]+')


def test_a_closed_game_counts_for_nothing(owner, north, south):
    table = first_round(north, south)
    finish_turn(north, table), finish_turn(south, table)
    for _ in range(2):
        done(owner, "POST", f"/api/admin/tables/{table}/close")
    seen = north.look(table)
    assert (codes(seen), seen["result"]["forfeited"], rating_of(north)) == (["owner_closed"], [], None)
    assert [entry["table"] for entry in owner.ok("GET", "/api/admin/log")["entries"]].count(table) == 1
    waiting = north.create("asara", ["human", "human"])
    assert owner.refused("POST", f"/api/admin/tables/{waiting}/close") == (409, "not_started")


def test_any_table_is_listed_and_can_be_deleted(owner, north, south, server):
    over, playing = rated_game(north, south), seated("asara", north, south)
    waiting, damaged = (north.create("asara", ["human", "human"]) for _ in range(2))
    sql(server.database, "UPDATE tables SET sitting = '{', version = 9 WHERE id = ?", damaged)
    found = owner.ok("GET", f"/api/admin/tables?search={north.id}")["tables"]
    statuses = {damaged: "damaged", waiting: "waiting", playing: "playing", over: "over"}
    assert [(each["id"], each["status"]) for each in found] == list(statuses.items())
    (only,) = owner.ok("GET", f"/api/admin/tables?search={north.id}&status=playing")["tables"]
    assert only["players"] == ["North", "South"]
    for table in statuses:
        done(owner, "DELETE", f"/api/admin/tables/{table}")
        assert north.refused("GET", f"/api/tables/{table}") == (404, "no_table")
    assert owner.refused("DELETE", f"/api/admin/tables/{over}") == (404, "no_table")
    assert (acts_of(owner)[0], rating_of(north)["games"]) == ("deleted_table", 1)


def test_practice_and_an_early_end_are_marked_in_both_lists(owner, north, south):
    north.post(seated("asara", north, south, practice=True), "end")
    for kind in "tables", "results":
        (only,) = owner.ok("GET", f"/api/admin/{kind}?search={north.id}")[kind]
        assert (only["practice"], only["ending"]) == (True, "aborted")


def test_voiding_gives_back_what_the_game_did_to_the_ratings(owner, north, south):
    first = rated_game(north, south)
    before = [rating_of(player) for player in (north, south)]
    second = rated_game(south, north)
    assert rating_of(north)["elo"] < before[0]["elo"] - 50
    listed = owner.ok("GET", f"/api/admin/results?search={south.id}")["results"]
    assert [[line["name"] for line in each["players"]] for each in listed] == [["South", "North"], ["North", "South"]]

    done(owner, "DELETE", f"/api/admin/results/{second}")
    assert owner.refused("DELETE", f"/api/admin/results/{second}") == (404, "no_game_result")
    for player, earlier in zip((north, south), before, strict=True):
        assert (rating_of(player)["elo"], rating_of(player)["games"]) == (pytest.approx(earlier["elo"], abs=1), 1)
        assert [game["table"] for game in results_of(player)["games"]] == [first]
    seen = north.look(second)
    assert (seen["result"]["voided"], seen["result"]["rated"], codes(seen)[-1]) == (True, False, "voided")

    done(owner, "DELETE", f"/api/admin/tables/{first}")
    done(owner, "DELETE", f"/api/admin/results/{first}")
    assert (rating_of(north), results_of(north)["games"], acts_of(owner)[0]) == (None, [], "voided")


@pytest.mark.parametrize(("name", "steps"), [("asara", 60), ("vegas", 2), ("vegas", 25)])
def test_twins_look_the_same_to_an_owner(owner, north, south, east, name, steps):
    reads = [path for path, methods in owner.ok("GET", "/openapi.json")["paths"].items() if "get" in methods]
    console = [path for path in reads if path.startswith("/api/admin")]
    assert len(console) >= 5

    def everything(game):
        table = seated(game.record(), north, south, east)
        paths = [f"{path.replace('{id}', table)}?search={north.id}" for path in console]
        paths += [f"/api/tables/{table}{tail}" for tail in ("", "?seat=0", "/record", "/verdict?move=done&seat=1")]
        answers = [owner.send("GET", path) for path in [*paths, f"/api/replays/{table}"]]
        answers.append(owner.send("DELETE", f"/api/admin/results/{table}"))
        answers.append(owner.send("POST", f"/api/admin/players/{north.id}/merge", into=owner.id))
        done(north, "DELETE", f"/api/tables/{table}")
        return [MOMENTS.sub("", f"{answer.status_code} {answer.text}".replace(table, "")) for answer in answers]

    game = random_game(name, 3, steps)
    twin = twin_of(game, None)
    assert twin.record() != game.record()
    assert everything(game) == everything(twin)
