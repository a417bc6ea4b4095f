import pytest

import serai
from tests.support.games import EDITIONS, random_game
from tests.support.tables import nearly_over, play_to_the_end, seated


def kinds(answer):
    return [occupant["kind"] for occupant in answer["players"]]


def test_a_table_starts_when_its_last_seat_is_filled(north, south):
    made = north.ok("POST", "/api/tables", game=" Asara", seats=["human", "Human"], options={"lit_windows": True})
    assert (made["status"], made["seats"], made["seat"], made["view"], made["result"]) == (
        "waiting",
        [0],
        0,
        None,
        None,
    )
    assert made == north.look(made["id"])
    joined = south.post(made["id"], "join")
    assert (joined["status"], joined["seats"], joined["view"]["options"]["lit_windows"]) == ("playing", [1], True)


def test_the_creator_takes_the_first_human_seat(north):
    assert north.look(north.create("asara", ["easy", "human", "human"]))["seats"] == [1]


def test_joining_twice_takes_one_seat(north, south):
    table = north.create("vegas", ["human"] * 3)
    south.post(table, "join")
    assert kinds(south.post(table, "join")) == ["human", "human", "open"]


def test_a_full_table_turns_a_player_away(north, south):
    assert south.refused("POST", f"/api/tables/{seated('vegas', north)}/join") == (409, "full")


def test_the_host_starts_with_whoever_came(north, south):
    table = north.create("asara", ["human", "human", "human", "easy"], start="host")
    south.post(table, "join")
    started = north.post(table, "start")
    assert (kinds(started), started["view"]["players"]) == (["human", "human", "bot"], 3)


def test_a_start_with_too_few_is_refused_and_keeps_the_seats(north):
    table = north.create("asara", ["human", "human"], start="host")
    assert north.refused("POST", f"/api/tables/{table}/start") == (409, "too_few")
    assert kinds(north.look(table)) == ["human", "open"]


def test_the_host_adds_replaces_and_drops_seats(north):
    table = north.create("asara", ["human", "human", "human"], start="host")
    north.post(table, "seats", kind="easy")
    assert north.refused("POST", f"/api/tables/{table}/seats", kind="easy") == (409, "full")
    north.ok("PUT", f"/api/tables/{table}/seats/1", kind="local", name="West")
    seen = north.ok("DELETE", f"/api/tables/{table}/seats/2")
    assert [(seat["name"], seat["level"]) for seat in seen["players"]] == [
        ("North", None),
        ("West", None),
        (None, "easy"),
    ]
    assert seen["seats"] == [0, 1]


def test_options_change_only_before_the_start(north, south):
    table = north.create("asara", ["human", "human"])
    north.ok("PATCH", f"/api/tables/{table}", options={"lit_windows": True}, turn_seconds=600)
    started = south.post(table, "join")
    assert (started["view"]["options"]["lit_windows"], started["turn_seconds"]) == (True, 600)
    assert north.refused("PATCH", f"/api/tables/{table}", options={}) == (409, "started")


def test_leaving_frees_the_seat_and_clears_the_table_from_my_games(north, south):
    table = north.create("vegas", ["human"] * 3)
    south.post(table, "join")
    assert kinds(south.post(table, "leave")) == ["human", "open", "open"]
    assert south.ok("GET", "/api/me/tables") == {"tables": []}


def test_a_random_order_shuffles_the_seats(north):
    names = [str(number) for number in range(20)]
    seen = north.look(north.create("vegas", ["local"] * 20, names=names, random_order=True))
    order = [occupant["name"] for occupant in seen["players"]]
    assert order != names
    assert sorted(order) == sorted(names)


def test_a_table_is_unlisted_unless_its_host_lists_it(north, spectator):
    def is_listed():
        return table in [listed["id"] for listed in spectator.ok("GET", "/api/tables")["tables"]]

    table = seated("vegas", north)
    assert not is_listed()
    north.ok("PATCH", f"/api/tables/{table}", listed=True)
    assert is_listed()
    north.post(table, "end")
    assert not is_listed()


def test_an_invitation_on_loopback_says_that_friends_cannot_use_it(server, north):
    table = seated("vegas", north)
    invitation = north.ok("GET", f"/api/tables/{table}/invitation")
    assert (invitation["url"], invitation["local_only"]) == (f"{server.url}/tables/{table}", True)
    assert invitation["qr"].startswith("data:image/svg+xml")


def test_an_invitation_uses_the_name_that_the_host_came_by(north):
    table = seated("vegas", north)
    north.headers["Host"] = "club.test:8000"
    invitation = north.ok("GET", f"/api/tables/{table}/invitation")
    assert (invitation["url"], invitation["local_only"]) == (f"http://club.test:8000/tables/{table}", False)


def test_the_rooms_screen_hosts_without_a_seat(north, south):
    table = north.create("vegas", ["human"] * 50, sit=False, start="host")
    south.post(table, "join")
    started = north.post(table, "start")
    assert (started["seat"], started["is_host"], kinds(started)) == (None, True, ["human"])


def test_a_program_is_marked_as_a_bot(server, north):
    table = seated("vegas", north, server.guest("Mine", bot=True))
    assert [occupant["program"] for occupant in north.look(table)["players"]] == [False, True]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"seats": ["human"]}, "seats 2 to 4"),
        ({"seats": ["human", "os:system"]}, "seats.1"),
        ({"seats": ["easy", "easy"]}, '"human" seat'),
        ({"options": {"dragons": True}}, "no option 'dragons'"),
        ({"edition": str(EDITIONS["asara"])}, "neither a whole edition"),
        ({"edition_file": {"filename": "mine.toml", "text": "name = "}}, "mine.toml is not valid TOML"),
        ({"seed": 1}, "practice"),
        ({"hints": True}, "practice"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"seets": []}, "seets: there is no such key"),
        ({"record": {"format": 2}}, "upgrade Serai"),
        ({"record": {"format": 1, "game": "asara", "players": 3, "events": []}}, "game for 3"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(north, body, cause):
    answer = north.send("POST", "/api/tables", **{"game": "asara", "seats": ["human", "human"], **body})
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("game", serai.GAMES)
def test_a_table_plays_an_uploaded_edition_and_its_record_carries_it(north, south, game):
    text = "\ufeff" + EDITIONS[game].read_text().replace("\n", "\r\n")
    table = seated(game, north, south, edition_file={"text": text})
    edition = serai.new_game(game, 2, edition=EDITIONS[game]).view(0)["edition"]
    assert north.play(table)["view"]["edition"] == edition
    north.post(table, "end")
    assert north.ok("GET", f"/api/tables/{table}/record")["edition"] == edition


def test_a_table_starts_where_a_record_stops_as_a_practice_game(north, south):
    game = random_game("asara", 2, steps=30)
    seen = south.look(seated(game.record(), north, south))
    assert seen["view"] == game.view(1)
    assert seen["practice"]


def test_a_position_reuses_the_records_later_shuffles(north, south):
    record = random_game("asara", 2, steps=70).record()
    assert sum(event.get("shuffle") == "cards" for event in record["events"]) > 1
    table = seated(record, north, south, position=0)
    for event in record["events"]:
        if "move" in event:
            (north, south)[event["seat"]].play(table, event["move"])
    north.post(table, "end")
    assert north.ok("GET", f"/api/tables/{table}/record")["events"] == record["events"]


def test_in_practice_a_local_seat_can_go_to_a_bot_mid_game(north):
    table = north.create("vegas", ["human", "local"], practice=True)
    assert north.ok("PUT", f"/api/tables/{table}/seats/1", kind="easy")["seats"] == [0]
    north.wait_until(table, lambda seen: seen["view"]["to_act"] == [0])
    rated = north.create("vegas", ["human", "local"])
    assert north.refused("PUT", f"/api/tables/{rated}/seats/1", kind="easy") == (409, "started")


def test_a_rematch_gathers_the_same_players_at_a_new_deal(north, south, east):
    table = seated(nearly_over("vegas", 3), north, south, bots=["random"], turn_seconds=600)
    assert north.refused("POST", f"/api/tables/{table}/rematch") == (409, "not_over")
    play_to_the_end(table, north, south)
    assert east.refused("POST", f"/api/tables/{table}/rematch") == (403, "not_seated")
    opened = south.post(table, "rematch")
    assert (opened["status"], opened["is_host"], north.look(table)["rematch"]) == ("waiting", True, opened["id"])
    joined = north.post(table, "rematch")
    assert (joined["id"], joined["turn_seconds"], joined["view"]["board"]["round"]) == (opened["id"], 600, 0)
    assert kinds(joined) == ["human", "human", "bot"]
