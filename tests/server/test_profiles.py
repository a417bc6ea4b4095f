"""Ratings as people read them, a player's page, and the climb up the ladder."""

import sqlite3
from contextlib import closing
from statistics import fmean

import pytest

from serai.bots import LADDER
from serai.server.results.climbing import Attempt, highest_beaten, next_level
from tests.released.fixtures import RELEASES, read
from tests.support.ladder import beat_the_bots
from tests.support.server import NO_RATE_LIMITS, Client, Server, running_server
from tests.support.tables import first_round, nearly_over, play_to_the_end, rating_of, results_of, seated


def profile(viewer, player):
    return viewer.ok("GET", f"/api/players/{player.id}")


def ladder(player):
    return player.ok("GET", "/api/ladders")["ladders"]["vegas"]


def changes(viewer, table):
    return viewer.ok("GET", f"/api/tables/{table}/ratings")["changes"]


def lose(loser, winner):
    """The quickest rated game: its host ends it."""
    table = first_round(loser, winner)
    loser.post(table, "end")
    return table


def test_a_result_shows_the_change_and_the_page_the_rating_over_time(north, south, spectator):
    tables = [lose(north, south), lose(north, south), lose(south, north)]
    first, second, third = (changes(spectator, table) for table in tables)
    assert first == [{"before": 1500, "after": elo, "provisional": True} for elo in (1421, 1579)]
    own = [first[0], second[0], third[1]]
    assert [game["rating_change"] for game in results_of(north)["games"]] == own[::-1]
    record = profile(spectator, north)["records"]["vegas"]
    assert [point["elo"] for point in record["history"]] == [1500, *(change["after"] for change in own)]
    assert record["rating"] == {"elo": own[-1]["after"], "provisional": True, "games": 3}
    listed = rating_of(north)
    assert (listed["elo"], listed["rating"]) == (own[-1]["after"], pytest.approx(listed["mu"] - 3 * listed["sigma"]))
    rival = {"player": south.id, "name": "South", "level": None}
    assert record["head_to_head"] == [{"rival": rival, "ahead": 1, "level": 0, "behind": 2}]


def test_an_unfinished_game_has_no_changes_and_an_unknown_player_no_page(north, south):
    assert north.refused("GET", f"/api/tables/{seated('vegas', north, south)}/ratings") == (409, "not_over")
    assert north.refused("GET", "/api/players/nobody") == (404, "unknown_player")


def test_others_see_only_rated_games_and_no_link_to_a_table(north, south, spectator):
    rated, practice = lose(north, south), seated(nearly_over("vegas", 2), north, south)
    play_to_the_end(practice, north, south)
    own = [game["result"] for game in profile(north, north)["games"]]
    assert [(game["table"], game["practice"]) for game in own] == [(practice, True), (rated, False)]
    for viewer in south, spectator:
        seen = profile(viewer, north)
        assert [game["result"] for game in seen["games"]] == [{**own[1], "table": ""}]
        assert rated not in str(seen)
    assert changes(north, practice) == [None, None]


def test_rivals_are_named_as_they_are_now(north, south):
    lose(north, south)
    table = north.create("vegas", ["human", "local", "keen"], names=[None, "Granny"])
    north.post(table, "end")
    south.ok("PATCH", "/api/me", name="North")

    def rivals():
        return [{each["name"] or each["level"] for each in game["rivals"]} for game in profile(north, north)["games"]]

    assert rivals() == [{"Granny", "keen"}, {"North (2)"}]
    assert south.send("DELETE", "/api/me").status_code == 204
    assert rivals() == [{"Granny", "keen"}, {"Former player"}]
    assert profile(north, north)["records"]["vegas"]["head_to_head"] == []


def test_averages_are_of_whole_games_beside_the_clubs(tmp_path):
    with running_server(tmp_path, *NO_RATE_LIMITS) as server:
        north, south = server.guest("North"), server.guest("South")
        sheets = [
            play_to_the_end(seated("vegas", each), each)["result"]["breakdown"][0] for each in (north, north, south)
        ]
        lose(north, south)
        assert profile(south, north)["records"]["vegas"]["averages"] == [
            {
                "line": line,
                "own": fmean(sheet[line] for sheet in sheets[:2]),
                "club": fmean(each[line] for each in sheets),
            }
            for line in sheets[0]
        ]


def test_a_levels_rating_is_fixed_and_a_loss_to_it_counts_in_the_climb(north, spectator):
    fixed = {level["name"]: level["elo"] for level in ladder(spectator)["levels"]}
    assert list(fixed) == ["random", *LADDER]
    assert (ladder(north)["next"], ladder(north)["rating"]) == ("easy", None)
    table = seated("vegas", north, bots=["Steady"])
    assert play_to_the_end(table, north)["result"]["places"] == [2, 1]
    (steady,) = [each for each in north.ok("GET", "/api/ratings")["ratings"]["vegas"] if each["name"] == "steady"]
    assert (steady["elo"], steady["provisional"]) == (fixed["steady"], False)
    assert 1500 + 30 * (steady["mu"] - 25) == pytest.approx(fixed["steady"])
    assert changes(north, table) == [{"before": 1500, "after": rating_of(north)["elo"], "provisional": True}, None]
    assert (ladder(north)["beaten"], ladder(north)["next"]) == (None, "steady")


@pytest.mark.parametrize(
    ("tried", "beaten", "suggested"),
    [
        ([(0, 0)], "easy", "casual"),
        ([(2, 2), (3, -1)], "keen", "steady"),
        ([(3, 1)], "casual", "steady"),
        ([(3, -1)] * 2, None, "steady"),
        ([(3, -1)] * 3, None, "keen"),
        ([(3, -1), (3, 3), (3, -1)], "steady", "steady"),
        ([(0, -1)] * 3, None, "easy"),
        ([(9, 9)], "master", "master"),
    ],
)
def test_the_next_level_is_up_after_a_win_and_down_after_three_losses(tried, beaten, suggested):
    attempts = [Attempt(*each) for each in tried]
    assert (highest_beaten(attempts), next_level(attempts)) == (beaten, suggested)


def test_the_games_of_the_first_release_get_their_marks_rivals_and_averages(tmp_path):
    with closing(sqlite3.connect(tmp_path / "serai.sqlite")) as connection:
        connection.executescript((RELEASES[0] / "database.sql").read_text(encoding="utf-8"))
    with Server(f"sqlite:///{tmp_path}/serai.sqlite") as server:
        north = Client(server, read(RELEASES[0] / "database.json")["tokens"]["North"])
        page = north.ok("GET", f"/api/players/{north.ok('GET', '/api/me')['id']}")
    assert [[rival["name"] for rival in game["rivals"]] for game in page["games"]] == [["East"], [], ["南"]]
    assert [game["result"]["practice"] for game in page["games"]] == [False] * 3
    record = page["records"]["vegas"]
    assert (record["rating"]["elo"], sum(line["own"] for line in record["averages"])) == (1500, 68)


def test_a_win_against_a_level_is_a_rung_climbed(north):
    beat_the_bots(north, ["easy", "random"])
    assert (ladder(north)["beaten"], ladder(north)["next"]) == ("easy", "casual")
    record = profile(north, north)["records"]["vegas"]
    assert record["beaten"] == "easy"
    games = [north.look(game["table"])["result"]["places"] for game in results_of(north)["games"]]
    ahead = {level: sum(places[0] < places[seat] for places in games) for seat, level in [(1, "easy"), (2, "random")]}
    assert {each["rival"]["level"]: each["ahead"] for each in record["head_to_head"]} == ahead
