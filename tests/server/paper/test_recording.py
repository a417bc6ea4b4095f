import pytest

import serai
from serai.games.vegas.editions.model import VegasEdition
from serai.server.paper.results import confirming
from serai.server.paper.results.store import Finisher, Report
from serai.server.storage import engines
from tests.support.owners import acts_of, new_owner
from tests.support.paper import GAME, OTHER_EDITION

RESULTS = "/api/paper/results"


def scores_of(*people):
    """The first has won, and the last has lost. One who is only a name has no account."""
    named = [{"name": each} if isinstance(each, str) else {"player": each.id} for each in people]
    return [{**who, "score": 90 - 10 * seat} for seat, who in enumerate(named)]


def recorded(recorder, *people, **more):
    return f"{RESULTS}/{recorder.ok('POST', RESULTS, game='vegas', players=scores_of(*people), **more)['id']}"


def agree(player, path, agrees=True, **more):
    return player.ok("PUT", f"{path}/reply", agrees=agrees, **more)


def past(player):
    return player.ok("GET", "/api/me/results")["games"]


def gain(player):
    [game] = past(player)
    return game["rating_change"]["after"] - game["rating_change"]["before"]


def test_a_result_counts_once_when_the_last_player_confirms_it_and_is_marked(north, south, east):
    path = recorded(north, north, south, east)
    assert agree(south, path)["confirmed_by"] is None
    assert north.refused("POST", f"{path}/confirm") == (409, "paper.still_awaited")
    assert past(north) == []
    assert [each["id"] for each in east.ok("GET", "/api/me/paper")["results"]] == [path[-16:]]
    assert [agree(east, path)["confirmed_by"] for _ in range(2)] == ["players"] * 2
    assert [(game["real_table"], game["rated"], game["place"]) for game in past(south)] == [(True, True, 2)]
    assert gain(north) > gain(south) > gain(east)
    assert north.ok("GET", "/api/me/results")["best"] == []
    assert north.refused("DELETE", path) == east.refused("PUT", f"{path}/reply", agrees=False)
    assert north.refused("DELETE", path) == (409, "paper.confirmed")


def test_an_owner_settles_a_dispute_and_that_is_logged(server, north, south, east):
    path, owner = recorded(north, north, south), new_owner(server)
    agree(south, path, agrees=False)
    assert south.ok("GET", "/api/me/paper")["results"] == []
    assert east.refused("POST", f"{path}/confirm") == south.refused("DELETE", path) == (403, "paper.recorder_only")
    assert path[-16:] in [each["id"] for each in owner.ok("GET", RESULTS)["results"]]
    assert east.ok("GET", RESULTS)["results"] == []
    assert owner.ok("POST", f"{path}/confirm")["confirmed_by"] == "owner"
    assert gain(north) > gain(south)
    assert acts_of(owner)[0] == "confirmed_real_table"
    assert not south.ok("GET", path)["void"]
    assert owner.send("DELETE", f"/api/admin/results/{path[-16:]}").is_success
    assert (south.ok("GET", path)["void"], past(south)) == (True, [])


def test_a_score_is_claimed_by_link_and_an_unclaimed_one_can_be_left_out(north, south, east):
    path = recorded(north, "A visitor", north, "S")
    assert north.refused("POST", f"{path}/confirm") == (409, "paper.still_awaited")
    assert north.refused("PUT", f"{path}/reply", agrees=True, seat=0) == (422, "paper.player_twice")
    assert south.refused("PUT", f"{path}/reply", agrees=True) == (403, "paper.not_in_result")
    assert [seat["name"] for seat in agree(south, path, seat=2)["seats"]] == ["A visitor", "North", "South"]
    assert east.refused("PUT", f"{path}/reply", agrees=True, seat=2) == (409, "paper.seat_taken")
    assert north.ok("POST", f"{path}/confirm")["confirmed_by"] == "players"
    assert (past(north)[0]["place"], gain(north) > gain(south)) == (2, True)


def test_a_game_on_a_players_own_edition_is_kept_but_not_rated(north, south):
    agree(south, recorded(north, north, south, edition=OTHER_EDITION))
    assert [(game["rated"], game["rating_change"]) for game in past(north)] == [(False, None)]


def test_the_engine_scores_a_description_and_a_tie_can_be_broken(north):
    players = [{"player": north.id}, {"name": "South"}]
    seats = north.ok("POST", RESULTS, game="Vegas", players=players, description=GAME)["seats"]
    assert [seat["score"] for seat in seats] == serai.tally(GAME).result.scores
    level = [{"name": name, "score": -4, "tiebreak": int(name == "B")} for name in "ABC"]
    assert [seat["rank"] for seat in north.ok("POST", RESULTS, game="asara", players=level)["seats"]] == [2, 1, 2]


@pytest.mark.parametrize(
    ("players", "more", "code"),
    [
        (scores_of("A"), {}, "paper.seat_count"),
        (scores_of(*"ABCDE"), {"game": "asara"}, "paper.seat_count"),
        ([*scores_of("A"), {"score": 1}], {}, "paper.who"),
        ([*scores_of("A"), {"name": "B"}], {}, "paper.which_scores"),
        (scores_of("A", "B"), {"description": GAME}, "paper.which_scores"),
        ([{"name": "A"}], {"description": GAME}, "paper.which_scores"),
        ([{"player": "nobody", "score": 1}] * 2, {}, "paper.player_twice"),
        ([*scores_of("A"), {"player": "nobody", "score": 1}], {}, "paper.no_member"),
        (scores_of("A", " "), {}, "name"),
    ],
)
def test_a_result_that_cannot_be_is_refused(north, players, more, code):
    assert north.refused("POST", RESULTS, **{"game": "vegas", "players": players, **more})[1] == code
    assert north.ok("GET", RESULTS)["results"] == []


def test_a_player_has_only_so_many_results_waiting(north):
    paths = [recorded(north, north, "South") for _ in range(20)]
    assert north.refused("POST", RESULTS, game="vegas", players=scores_of("A", "B")) == (429, "paper.too_many_results")
    assert north.send("DELETE", paths[0]).status_code == 204
    recorded(north, north, "South")


def test_an_organisers_result_counts_in_one_call(server, north, south):
    report = Report(VegasEdition.load(), True, [Finisher(70, 2, north.id), Finisher(80, 1, south.id)])
    with engines.connected(engines.database_url(server.database)) as engine, engines.transaction(engine) as connection:
        result_id = confirming.enter(connection, report)
    assert north.ok("GET", f"{RESULTS}/{result_id}")["confirmed_by"] == "organiser"
    assert gain(south) > gain(north)
