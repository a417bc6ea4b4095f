"""Nobody at one table, or in one list, reads the same as another."""

import pytest

import serai
from tests.support.tables import first_round, seated


def names_at(answer):
    return [seat["name"] for seat in answer["players"]]


@pytest.mark.parametrize("twin", ["North", "NORTH", "No\N{ZERO WIDTH JOINER}rth"])
def test_a_later_namesake_gets_a_number_in_the_seats_and_the_chat(server, north, twin):
    guest, watcher = server.guest(twin), server.guest(twin)
    table = seated("vegas", north, guest)
    for player in north, guest, watcher, watcher:
        seen = player.post(table, "chat", text="Hello")
    assert names_at(seen) == ["North", f"{twin} (2)"]
    assert [line["name"] for line in seen["chat"]] == ["North", f"{twin} (2)", f"{twin} (3)", f"{twin} (3)"]


def test_renaming_gives_way_to_a_name_at_the_table(north, south):
    table = seated("vegas", north, south)
    north.ok("PATCH", "/api/me", name="South")
    assert names_at(north.look(table)) == ["South (2)", "South"]


def test_seats_on_one_device_differ_from_each_other_and_from_the_bots(north):
    table = north.create("asara", ["human", "local", "local", "easy"], names=[None, "North", "easy"])
    assert names_at(north.look(table)) == ["North", "North (2)", "easy (2)", None]


def test_namesakes_differ_in_the_ratings_and_in_a_list_of_tables(server, north):
    for _ in range(2):
        north.post(first_round(north, server.guest("Twin")), "end")
    rated = [each["name"] for each in north.ok("GET", "/api/ratings")["ratings"]["vegas"]]
    listed = [names_at(table)[1] for table in north.ok("GET", "/api/me/tables")["tables"]]
    assert (len(set(rated)), sorted(listed)) == (len(rated), ["Twin", "Twin (2)"])


def test_a_seat_keeps_its_name_when_a_new_link_is_used(server, north, south):
    table = seated("vegas", north, south)
    secret = north.post(table, "seats/1/link")["url"].partition("#claim=")[2]
    assert names_at(server.guest("Guest").post(table, "claim", secret=secret)) == ["North", "South"]


def test_a_changed_edition_that_keeps_a_built_in_name_is_marked(north):
    edition = serai.new_game("asara", 2).rules.edition_data()
    same = north.look(north.create("asara", ["human", "human"], edition=edition))
    edition["cards"]["hands"][0] -= 1
    changed = north.look(north.create("asara", ["human", "human"], edition=edition))
    assert [(each["edition"], each["edition_changed"], each["rated"]) for each in (same, changed)] == [
        ("serai-1", False, True),
        ("serai-1 (changed)", True, False),
    ]
