"""A whole evening on two servers that share a database."""

import csv
import io
from itertools import combinations

import pytest

from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import list_of, play_to_the_end
from tests.support.tournaments import Event, entrants_at, guests, short_games


def test_thirteen_play_a_swiss_and_a_final_though_a_server_is_killed_in_mid_round(postgres_url):
    with Server(postgres_url, *NO_RATE_LIMITS) as doomed, Server(postgres_url, *NO_RATE_LIMITS) as other:
        players = [each.at(other) if number % 2 else each for number, each in enumerate(guests(doomed, 13))]
        organiser = doomed.guest("Organiser")
        event = Event(organiser, players, rounds=2, final=True, break_seconds=0, **short_games(organiser))
        first, *rest = event.start()["games"]
        results = {first["table"]: play_to_the_end(first["table"], *event.seated(first))["result"]}
        steps = {game["table"]: event.seated(game)[0].at(doomed).play(game["table"])["step"] for game in rest}

        doomed.kill()
        event.organiser = event.organiser.at(other)
        event.players = {player.id: player.at(other) for player in players}
        assert {game["table"]: event.seated(game)[0].look(game["table"])["step"] for game in rest} == steps
        for number in 1, 2, 3:
            for game in event.wait_for_round(number)["games"]:
                results[game["table"]] = play_to_the_end(game["table"], *event.seated(game))["result"]

        doomed.start()
        seen = event.look(event.organiser.at(doomed))
        *swiss, final = (each["games"] for each in seen["rounds"])
        assert seen["status"] == "over"
        assert [[len(game["seats"]) for game in games].count(3) for games in swiss] == [3, 3]
        pairs = [frozenset(two) for games in swiss for game in games for two in combinations(entrants_at(game), 2)]
        assert len(pairs) == len(set(pairs)) == 30
        assert sum(len(list_of(player)) for player in event.players.values()) == 13 + 13 + 4
        for game in [*swiss[0], *swiss[1], *final]:
            assert [seat["score"] for seat in game["seats"]] == results[game["table"]]["scores"]
        assert sum(row["points"] for row in seen["standings"]) == pytest.approx(13, abs=1e-4)
        assert [row["final_place"] for row in seen["standings"][:4]] == sorted(results[final[0]["table"]]["places"])
        exported = event.organiser.send("GET", f"{event.path}/standings.csv").content.decode("utf-8-sig")
        assert [row["name"] for row in csv.DictReader(io.StringIO(exported))] == [
            row["name"] for row in seen["standings"]
        ]
        assert "Traceback" not in doomed.output() + other.output()
