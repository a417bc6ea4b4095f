"""What merging, erasing, banning and voiding do to editions, results from real tables, alerts and slow games."""

import pytest

from serai.server.alerts.routes import TEST
from tests.support.clock import ServerWithClock
from tests.support.owners import done, rated_game
from tests.support.paper import OTHER_EDITION
from tests.support.receivers import Phone, Receiver
from tests.support.rows import tables_holding
from tests.support.server import wait_for
from tests.support.slow import DAY, hours, time_left
from tests.support.tables import finish_turn, rating_of, results_of, seated, sql


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def server(tmp_path_factory, receiver):
    settings = {"push_services": receiver.url, "channels": receiver.channel}
    with ServerWithClock(tmp_path_factory.mktemp("belongings"), **settings) as server:
        yield server


def merge(owner, old, new):
    owner.ok("POST", f"/api/admin/players/{old.id}/merge", into=new.id)
    assert tables_holding(owner.server, old.id) == set()


def save_edition(player, name, edition=OTHER_EDITION):
    return player.ok("POST", "/api/editions/vegas", figures={**edition, "name": name})


def saved_editions(player):
    listed = player.ok("GET", "/api/editions/vegas")["editions"]
    return {each["name"]: each["digest"] for each in listed if each["kind"] == "saved"}


def paper_result(winner, loser):
    """The path of a confirmed result."""
    players = [{"player": winner.id, "score": 90}, {"player": loser.id, "score": 60}]
    path = f"/api/paper/results/{winner.ok('POST', '/api/paper/results', game='vegas', players=players)['id']}"
    loser.ok("PUT", f"{path}/reply", agrees=True)
    return path


def test_a_merge_keeps_every_edition_under_a_name_of_its_own(owner, north, south):
    built_in = north.ok("GET", "/api/editions/vegas")["editions"][0]["figures"]
    for player in north, south:
        other = save_edition(player, "Shared")["digest"]
    usual = save_edition(north, "box", built_in)["digest"]
    save_edition(north, "box-2"), save_edition(south, "Box")
    merge(owner, north, south)
    assert saved_editions(south) == {"Shared": other, "Box": other, "box-2": other, "box-3": usual}


def test_a_merge_leaves_one_holiday_which_covers_all_the_seats_and_hands_over_the_notes(owner, north, south, east):
    table = seated("vegas", north, east, turn_seconds=DAY)
    north.ok("PUT", f"/api/tables/{table}/note", text="Save the 15", revision=0)
    north.ok("PUT", "/api/me/holiday", days=1), south.ok("PUT", "/api/me/holiday", days=3)
    east.ok("PUT", f"/api/me/muted/{north.id}")
    merge(owner, north, south)
    assert (time_left(south, table), south.ok("GET", "/api/me/holiday")["days_left"]) == (hours(96), 27)
    assert south.ok("GET", f"/api/tables/{table}/note")["text"] == "Save the 15"
    assert south.id in east.send("GET", "/api/me/muted").text


def test_the_channel_goes_on_naming_a_merged_player(owner, server, north, south, east):
    north.send("PUT", "/api/me/alerts/channel", named=True)
    merge(owner, north, south)
    table = seated("vegas", south, east, turn_seconds=DAY)
    assert sql(server.database, "SELECT kind FROM outbox WHERE medium = 'channel' AND table_id = ?", table)
    assert owner.ok("GET", "/api/admin/club")["census"]["queues"]["alerts"] > 0


def test_a_banned_player_gets_no_push(owner, server, receiver, north, south):
    phones = [Phone(receiver).subscribe(player) for player in (north, south)]
    owner.ok("PATCH", f"/api/admin/players/{south.id}", banned=True)
    server.run(server.club.database.write(server.club.alerts.tell_players, [north.id, south.id], TEST))
    wait_for(lambda: not sql(server.database, "SELECT * FROM outbox WHERE medium = 'push'"), "the outbox")
    assert [len(phone.notes()) for phone in phones] == [1, 0]


def test_a_result_from_a_real_table_is_listed_and_voided(owner, north, south):
    path = paper_result(north, south)
    assert rating_of(north)["games"] == 1
    (listed,) = owner.ok("GET", f"/api/admin/results?search={north.id}")["results"]
    done(owner, "DELETE", f"/api/admin/results/{listed['id']}")
    assert (north.ok("GET", path)["void"], rating_of(north), results_of(south)["games"]) == (True, None, [])


def test_voiding_refunds_nothing_of_a_rating_that_a_merge_gave_up(owner, north, south, east):
    paper_result(south, east), paper_result(south, east)
    lost_game, kept = rated_game(east, north), rating_of(south)
    merge(owner, north, south)
    done(owner, "DELETE", f"/api/admin/results/{lost_game}")
    assert (rating_of(south)["elo"], rating_of(south)["games"]) == (kept["elo"], 2)


def test_voiding_takes_the_game_from_a_bots_count_too(owner, server, north):
    table = north.create("vegas", ["human", "random"])
    north.play(table, "decline")
    north.wait_until(table, lambda seen: seen["view"]["legal_moves"])
    finish_turn(north, table)
    north.wait_until(table, lambda seen: not seen["can_abort"])
    north.post(table, "resign")
    north.wait_until(table, lambda seen: seen["status"] == "over")
    counts = "SELECT games FROM ratings WHERE contender = 'random'"
    assert sql(server.database, counts) == [(1,)]
    done(owner, "DELETE", f"/api/admin/results/{table}")
    assert sql(server.database, counts) == []


def test_erasing_leaves_the_club_its_edition_and_the_others_their_paper_result(owner, server, receiver, north):
    leaver = server.guest("Zanzibar")
    path, table = paper_result(leaver, north), seated("vegas", leaver, north, turn_seconds=DAY)
    official = save_edition(leaver, "The club's box")
    owner.ok("PUT", f"/api/admin/editions/vegas/{official['id']}/official", digest=official["digest"])
    save_edition(leaver, "Private box")
    leaver.ok("PUT", f"/api/tables/{table}/note", text="Private note", revision=0)
    leaver.ok("PUT", "/api/me/holiday", days=1)
    phone = Phone(receiver).subscribe(leaver)
    done(owner, "DELETE", f"/api/admin/players/{leaver.id}")
    assert tables_holding(server, "Zanzibar", "Private box", "Private note", phone.subscription["endpoint"]) == set()
    assert [seat["name"] for seat in north.ok("GET", path)["seats"]] == ["Former player", "North"]
    assert official["id"] in [each["id"] for each in north.ok("GET", "/api/editions/vegas")["editions"]]


def test_a_visitor_opens_no_table_from_a_replay(owner, server, north, south):
    table = rated_game(north, south)
    owner.ok("PATCH", "/api/admin/club", members_only=True)
    path, branch = f"/api/replays/{table}/tables", {"position": 0, "seat": 0, "others": "human"}
    assert server.guest("Visitor").refused("POST", path, **branch) == (403, "members_only")
    assert north.ok("POST", path, **branch)["practice"]
