"""Duplicate play: one deal for all tables, and closed to everyone until the round is over."""

import io
import json
from random import Random
from zipfile import ZipFile

import pytest

import serai
from tests.support.owners import done, new_owner
from tests.support.tables import play_to_the_end, sql
from tests.support.tournaments import Event, guests, short_games


def shuffles(record):
    return [event for event in record["events"] if "shuffle" in event]


@pytest.mark.parametrize("name", serai.GAMES)
def test_games_with_one_seed_get_the_same_shuffles_however_they_are_played(name):
    def dealt(choices):
        game, rng = serai.new_game(name, 3, seed=2**127 + 5), Random(choices)
        while not game.is_over:
            game.play(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
        return shuffles(game.record())

    for games in zip(*map(dealt, range(6)), strict=False):
        assert all(shuffle == games[0] for shuffle in games)


def everything(viewer, event, table, player):
    """All that a viewer can get that might tell of a table or of its player."""
    paths = [event.path, f"{event.path}/standings.csv", "/api/tournaments", "/api/ratings", "/api/bests"]
    paths += [f"/api/players/{player.id}", "/api/tables", "/api/me/results", "/api/admin/results", "/api/admin/tables"]
    paths += [f"/api/tables/{table}{tail}" for tail in ("", "/record", "/chat", "/ratings")]
    paths += [f"/api/replays/{table}{tail}" for tail in ("", "/review", "/positions/5?revealed=true")]
    archive = ZipFile(io.BytesIO(viewer.send("GET", "/api/me/archive").content))
    return [viewer.send("GET", path).text for path in paths], [archive.read(name) for name in archive.namelist()]


def test_twin_rounds_look_the_same_until_their_last_game_ends(server, organiser):
    event = Event(organiser, guests(server, 4), duplicate=True, table_size=2, **short_games(organiser))
    quick, slow = (event.seated(game) for game in event.start()["games"])
    table, other = event.table_of(quick[0]), event.table_of(slow[0])
    assert quick[0].look(table)["view"] == slow[0].look(other)["view"]
    play_to_the_end(table, *quick)
    assert quick[0].refused("GET", f"/api/tables/{table}/record") == (403, "sealed")
    assert quick[0].refused("POST", f"/api/tables/{other}/chat", text="Go for the red base") == (403, "sealed")

    viewers = slow[0], organiser, new_owner(server)
    before = [everything(viewer, event, table, quick[0]) for viewer in viewers]
    assert table not in before[0][0][0]
    twin = json.dumps({"source": "played", "scores": [777, -5], "places": [1, 2], "forfeited": [1]})
    sql(server.database, "UPDATE tournament_games SET played = ? WHERE id = ?", twin, table)
    sql(server.database, "UPDATE results SET score = 777, place = 3 - place WHERE table_id = ?", table)
    sql(server.database, "UPDATE tournament_rounds SET seed = '1' WHERE seed IS NOT NULL")
    assert [everything(viewer, event, table, quick[0]) for viewer in viewers] == before

    organiser.ok("POST", f"{event.path}/rounds/1/stop")
    assert [seat["score"] for seat in event.look(slow[0])["rounds"][0]["games"][0]["seats"]] == [777, -5]
    first, second = (shuffles(slow[0].ok("GET", f"/api/replays/{each}/record")) for each in (table, other))
    assert first[: len(second)] == second

    event.start(2)
    organiser.ok("POST", f"{event.path}/rounds/2/stop")
    assert shuffles(slow[0].ok("GET", f"/api/tables/{event.table_of(slow[0])}/record")) != second


def test_no_act_in_the_console_shows_an_owner_the_scores_of_an_open_round(server, organiser):
    event = Event(organiser, guests(server, 4), duplicate=True, table_size=2, **short_games(organiser))
    quick, owner = event.seated(event.start()["games"][0]), new_owner(server)
    table = event.table_of(quick[0])
    scores = play_to_the_end(table, *quick)["result"]["scores"]

    def listed():
        (result,) = owner.ok("GET", f"/api/admin/results?search={table}")["results"]
        return {line["id"]: line["score"] for line in result["players"]}

    assert listed() == {player.id: None for player in quick}
    done(owner, "DELETE", f"/api/admin/tables/{table}")
    assert listed() == {player.id: None for player in quick}
    assert owner.refused("POST", f"/api/admin/players/{quick[0].id}/merge", into=owner.id) == (409, "merge_shows_deal")

    organiser.ok("POST", f"{event.path}/rounds/1/stop")
    assert listed() == {player.id: score for player, score in zip(quick, scores, strict=True)}
    owner.ok("POST", f"/api/admin/players/{quick[0].id}/merge", into=owner.id)


def test_a_bot_fills_the_odd_seat_and_is_compared_like_anyone(server, organiser):
    terms = {"duplicate": True, "table_size": 2, "odd": "bot", "rounds": 1, **short_games(organiser)}
    event = Event(organiser, guests(server, 3), **terms)
    for game in event.start()["games"]:
        people = event.seated(game)
        play_to_the_end(event.table_of(people[0]), *people)
    seen = event.look()
    first, second = (game["seats"] for game in seen["rounds"][0]["games"])
    assert (seen["status"], [seat["entrant"] for seat in first + second].count(None)) == ("over", 1)
    assert [one["points"] + other["points"] for one, other in zip(first, second, strict=True)] == [1, 1]
