"""What an owner can do to a player."""

import pytest

from serai.server.players import references
from serai.server.storage.schema import metadata
from tests.support.owners import acts_of, done, new_owner, rated_game, secret_in
from tests.support.players import by_link, is_signed_in, new_code, new_link
from tests.support.rows import tables_holding
from tests.support.server import NO_RATE_LIMITS, Client, Server
from tests.support.tables import codes, first_round, list_of, rating_of, results_of, seated, sql


def path_of(player):
    return f"/api/admin/players/{player.id}"


def test_players_are_found_by_a_part_of_their_name_or_by_their_id(owner, server):
    wanted, _ = server.guest("Dune 100%"), server.guest("Dune 1000")
    seated("vegas", wanted)
    for search in "NE%20100%25", wanted.id:
        (found,) = owner.ok("GET", f"/api/admin/players?search={search}")["players"]
        assert (found["name"], found["tables"], found["games"]) == ("Dune 100%", 1, 0)
    page = owner.ok("GET", "/api/admin/players?search=dune&skip=1")
    assert ([each["id"] for each in page["players"]], page["total"]) == ([wanted.id], 2)


def test_a_new_name_reaches_the_players_tables_and_is_logged_once(owner, north, south):
    table = seated("asara", north, south)
    for _ in range(2):
        owner.ok("PATCH", path_of(south), name=" Polite ")
    assert south.ok("GET", "/api/me")["name"] == north.look(table)["players"][1]["name"] == "Polite"
    assert [entry["player"] for entry in owner.ok("GET", "/api/admin/log")["entries"]].count(
        {"id": south.id, "name": "Polite"}
    ) == 1
    assert owner.refused("PATCH", path_of(south), name=" ") == (422, "name")


def test_a_ban_closes_every_way_in_until_it_is_lifted(owner, north, south, server):
    table, link, code = seated("asara", north, south), new_link(south), new_code(south)
    with south.socket(table) as socket:
        socket.receive()
        owner.ok("PATCH", path_of(south), banned=True)
        assert socket.next_of("error")["code"] == "server.banned"
    assert south.refused("POST", f"/api/tables/{table}/chat", text="Still here") == (403, "banned")
    assert south.refused("POST", f"/api/tables/{table}/moves", move="done", step=0) == (403, "banned")
    assert Client(server).refused("POST", "/api/sessions", secret=link) == (403, "banned")
    assert Client(server).refused("POST", "/api/sessions/recovery", code=code) == (403, "banned")
    assert owner.refused("POST", f"{path_of(south)}/link") == (409, "is_banned")
    assert owner.refused("PATCH", path_of(south), owner=True) == (409, "is_banned")
    assert north.look(table)["players"][1]["absence"] == "resigned"
    owner.ok("PATCH", path_of(south), banned=False)
    assert is_signed_in(south)
    assert acts_of(owner)[:2] == ["unbanned", "banned"]


def test_an_owner_is_neither_banned_nor_erased_nor_merged_away(owner, north):
    assert owner.refused("PATCH", path_of(owner), banned=True) == (409, "is_owner")
    assert owner.refused("DELETE", path_of(owner)) == (409, "is_owner")
    assert owner.refused("POST", f"{path_of(owner)}/merge", into=north.id) == (409, "is_owner")


def test_erasing_leaves_nothing_of_the_player_even_in_the_log(owner, north, server):
    nuisance = server.guest("Zanzibar")
    table = seated("asara", north, nuisance)
    owner.ok("PATCH", path_of(nuisance), name="Timbuktu")
    owner.ok("POST", f"{path_of(nuisance)}/link")
    done(owner, "DELETE", path_of(nuisance))
    assert not is_signed_in(nuisance)
    assert tables_holding(server, "Zanzibar", "Timbuktu") == set()
    assert north.look(table)["players"][1]["name"] == "Former player"
    assert acts_of(owner)[0] == "erased"
    assert owner.refused("DELETE", path_of(nuisance)) == (404, "unknown_player")


def test_a_recovery_link_works_once_for_a_week_and_the_players_games_are_told(owner, north, south, server):
    table = seated("asara", north, south)
    replaced, secret = (secret_in(owner.ok("POST", f"{path_of(south)}/link")) for _ in range(2))
    assert codes(north.look(table)) == ["recovery_link"] * 2
    phone = by_link(server, secret)
    assert phone.look(table)["seats"] == [1]
    late = secret_in(owner.ok("POST", f"{path_of(north)}/link"))
    sql(server.database, "UPDATE links SET expires_at = expires_at - 7 * 24 * 3600")
    for dead in replaced, secret, late:
        assert Client(server).refused("POST", "/api/sessions", secret=dead) == (404, "no_link")


def test_a_merge_hands_over_seats_results_and_the_surer_rating(own_server):
    owner = new_owner(own_server)
    lost, new, rival = (own_server.guest(name) for name in ("Lost", "New", "Rival"))
    for player in lost, lost, new:
        rated_game(player, rival)
    running = first_round(lost, rival)
    lost.post(running, "chat", text="Back soon")
    link, surer = new_link(lost), rating_of(lost)
    with rival.socket(running) as socket:
        socket.receive()
        assert owner.ok("POST", f"{path_of(lost)}/merge", into=new.id)["games"] == 3
        seen = socket.receive_until(lambda answer: answer["players"][0]["name"] == "New")
    assert (codes(seen), seen["players"][0]["id"], seen["chat"][0]["player"]) == (["merged"], new.id, new.id)
    assert tables_holding(own_server, lost.id) == set()
    assert not is_signed_in(lost)
    assert Client(own_server).refused("POST", "/api/sessions", secret=link) == (404, "no_link")
    assert (rating_of(new)["mu"], rating_of(new)["games"]) == (surer["mu"], 3)
    assert (len(results_of(new)["games"]), len(list_of(new))) == (3, 4)
    assert new.play(running)["is_host"]
    assert acts_of(owner) == ["merged"]
    assert "Traceback" not in own_server.output()


def test_a_merge_gives_nobody_two_hands_nor_the_owner_one(owner, north, south):
    table = seated("asara", north, south)
    for into, code in (north, "same_player"), (south, "seated_together"), (owner, "merge_shows_secrets"):
        assert owner.refused("POST", f"{path_of(north)}/merge", into=into.id) == (409, code)
    assert owner.refused("POST", f"{path_of(north)}/merge", into="nobody") == (404, "unknown_player")
    assert codes(north.post(table, "end")) == ["ended"]
    owner.ok("POST", f"{path_of(north)}/merge", into=south.id)
    assert list_of(south) == [table]


def test_the_acts_count_on_every_server(postgres_url):
    with Server(postgres_url, *NO_RATE_LIMITS) as here, Server(postgres_url, *NO_RATE_LIMITS) as there:
        owner, north, south = new_owner(here), there.guest("North"), there.guest("South")
        finished, running = rated_game(north, south), seated("asara", north, south)
        with north.socket(running) as kept, south.socket(running) as lost:
            kept.receive(), lost.receive()
            owner.ok("PATCH", path_of(south), banned=True)
            assert lost.next_of("error")["code"] == "server.banned"
            done(owner, "DELETE", f"/api/admin/tables/{running}")
            assert kept.next_of("error")["code"] == "server.no_table"
        done(owner, "DELETE", f"/api/admin/results/{finished}")
        assert north.look(finished)["result"]["voided"]
        owner.ok("PATCH", "/api/admin/club", members_only=True)
        assert Client(there).refused("GET", "/api/ratings") == (403, "members_only")
        totals = [
            owner.ok("GET", f"/api/admin/{kind}?search=nOr")["total"] for kind in ("players", "tables", "results")
        ]
        assert totals == [1, 1, 1]
        assert owner.ok("GET", "/api/admin/club")["census"]["tables"] == {"waiting": 0, "playing": 0, "over": 1}


@pytest.mark.parametrize("word", ["player", "owner", "host", "organiser", "asker", "contender", "recorder"])
def test_forgetting_and_merging_know_every_column_that_is_named_for_a_person(word):
    """A column that fails here needs a foreign key to `players.id`, or `info=NAMES_A_PLAYER`."""
    texts = [each for table in metadata.tables.values() for each in table.columns if each.type.python_type is str]
    named = {str(each) for each in texts if each.name in (word, f"{word}_id")}
    assert named
    assert named <= set(map(str, references.columns()))
