import pytest

from tests.support.paper import OTHER_EDITION
from tests.support.tables import sql


def opened(host, **more):
    return f"/api/paper/dealers/{host.ok('POST', '/api/paper/dealers', players=3, **more)['id']}"


def stored(server, path, assignment):
    """Change a dealer behind the server's back."""
    sql(server.database, f"UPDATE dealers SET {assignment} WHERE id = '{path[-16:]}'")


def test_the_next_effects_come_true_and_a_follower_sees_the_same_cards(north, spectator):
    path = opened(north, edition=OTHER_EDITION)
    vote = spectator.ok("GET", path)
    assert (vote["pairs"], vote["loans"]) == ([], [1, 3, 6])
    assert [OTHER_EDITION["projects"][each["name"]]["pile"] for each in vote["projects"]] == [1, 2, 3]
    foretold = None
    for number in range(1, 26):
        pairs = north.ok("PATCH", path, round=number)["pairs"]
        assert foretold in (None, [pair["effect"] for pair in pairs])
        foretold = [pair["next_effect"] for pair in pairs]
    assert spectator.ok("GET", path)["pairs"] == pairs


def test_a_step_back_undoes_the_marks_and_the_same_cards_come_again(north):
    path = opened(north)
    first = north.ok("PATCH", path, round=1)
    second = north.ok("PATCH", path, round=2, hotel={"avenue": 4, "won": True}, project={"pile": 2, "won": True})
    assert north.ok("PATCH", path, round=2) == second
    assert north.ok("PATCH", path, round=1) == {**first, "furthest": 2}
    assert north.ok("PATCH", path, round=2) == second
    assert north.refused("PATCH", path, round=4) == (409, "paper.round_skipped")


def test_a_project_keeps_its_first_value_until_the_round_in_which_it_was_won_is_over(north):
    path, mark = opened(north), {"pile": 1, "won": True}

    def project(**changes):
        found = north.ok("PATCH", path, **changes)["projects"][0]
        return found["won_in"], found["taken"]

    assert project(round=1, project=mark) == (1, False)
    assert project(round=2, project=mark) == (1, True)
    assert project(project={**mark, "won": False}) == (None, False)


def test_only_the_dealer_deals_until_they_have_been_idle(server, north, south):
    path = opened(north)
    assert south.refused("PATCH", path, round=1) == (403, "paper.not_dealing")
    assert south.refused("POST", f"{path}/take-over") == (409, "paper.dealer_active")
    stored(server, path, "changed_at = 0")
    assert south.ok("GET", path)["may_take_over"]
    south.ok("POST", f"{path}/take-over")
    assert [each.ok("PATCH", path, round=number)["round"] for number, each in [(1, south), (2, north)]] == [1, 2]


def test_twin_dealers_that_differ_in_the_cards_to_come_look_the_same(server, north, spectator):
    """With one project a pile, two seeds differ only in the stacks, of which the vote shows nothing."""
    projects = {name: OTHER_EDITION["projects"][name] for name in ("ten-ribbons", "limo-trio", "two-odd-fours")}
    path, seen, first_cards = opened(north, edition={**OTHER_EDITION, "projects": projects}), [], []
    for seed in "aa", "bb":
        stored(server, path, f"seed = '{seed}', round = 0, furthest = 0")
        ways_out = [(north, path), (spectator, path), (north, f"{path}/invitation"), (north, "/api/me/paper")]
        seen.append([client.ok("GET", way) for client, way in ways_out])
        first_cards.append(north.ok("PATCH", path, round=1)["pairs"])
    assert seen[0] == seen[1]
    assert first_cards[0] != first_cards[1]


def test_a_dealers_game_has_one_pad_on_its_edition(north, spectator):
    path = opened(north, edition=OTHER_EDITION)
    [pad_id] = {north.ok("POST", f"{path}/pad")["pad"], north.ok("POST", f"{path}/pad")["pad"]}
    pad = spectator.ok("GET", f"/api/paper/pads/{spectator.ok('GET', path)['pad']}")
    assert (pad["id"], pad["players"], pad["edition"]["name"]) == (pad_id, 3, OTHER_EDITION["name"])


@pytest.mark.parametrize("kind", ["dealers", "pads"])
def test_a_player_keeps_only_their_latest(north, kind):
    ids = [north.ok("POST", f"/api/paper/{kind}", players=2)["id"] for _ in range(21)]
    assert [north.send("GET", f"/api/paper/{kind}/{each}").status_code for each in ids[:2]] == [404, 200]
