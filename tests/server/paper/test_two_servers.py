"""A club's own edition, played on paper by people who reach different servers of one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.owners import new_owner
from tests.support.paper import OTHER_EDITION
from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import rating_of, results_of

STREETS = ["# 3 . . . # . . . . .", ". . . # # . . . . . #", "# . . . . . . # . . .", ". # . . . # . . . . #"]


def test_requests_that_race_save_record_and_count_once_and_a_merge_keeps_it_all(postgres_url):
    with Server(postgres_url, *NO_RATE_LIMITS) as one, Server(postgres_url, *NO_RATE_LIMITS) as other:

        def at_both(player, method, path, **body):
            with ThreadPoolExecutor() as pool:
                first, second = pool.map(lambda server: player.at(server).ok(method, path, **body), (one, other))
            assert first["id"] == second["id"]
            return first

        owner, north, south, heir = new_owner(one), one.guest("North"), other.guest("South"), other.guest("Heir")
        saved = at_both(north, "POST", "/api/editions/vegas", figures=OTHER_EDITION)
        at_both(owner, "PUT", f"/api/admin/editions/vegas/{saved['id']}/official", digest=saved["digest"])
        dealer = south.ok("POST", "/api/paper/dealers", players=2, edition=saved["name"])["id"]
        pad = "/api/paper/pads/" + at_both(south, "POST", f"/api/paper/dealers/{dealer}/pad")["pad"]
        for player in north, south:
            at_both(player, "PUT", f"{pad}/sheets", sheets=[{"streets": STREETS}])
        result = "/api/paper/results/" + at_both(south, "POST", f"{pad}/result")["id"]
        assert at_both(north, "PUT", f"{result}/reply", agrees=True)["confirmed_by"] == "players"
        assert [rating_of(player)["games"] for player in (north, south)] == [1, 1]

        private = north.ok("POST", "/api/editions/vegas", figures={**OTHER_EDITION, "name": "Mine"})
        owner.ok("POST", f"/api/admin/players/{north.id}/merge", into=heir.id)
        assert heir.ok("GET", "/api/editions/vegas")["editions"][-1] == private
        assert [(game["real_table"], game["rated"]) for game in results_of(heir)["games"]] == [(True, True)]
        assert [seat["name"] for seat in south.ok("GET", result)["seats"]] == ["Heir", "South"]
        assert "Traceback" not in one.output() + other.output()
