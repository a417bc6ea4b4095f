import pytest

import serai
from tests.support.games import cut, random_game
from tests.support.replays import uploaded

ASARA = random_game("asara", 2, steps=30).record()
VEGAS = random_game("vegas", 2, steps=14).record()
LOOKS = ["", "/record", "/log", "/log?revealed=true", "/positions/6?seat=0", "/positions/6/link", "/review"]


def ended_table(host, record):
    table = host.ok("POST", "/api/tables", record=record, seats=["human", "local"])["id"]
    host.post(table, "end")
    return table


def branch(client, replay, **body):
    """The first answer of a game that starts from a replay, and its record. Nobody else moves in it."""
    answer = client.ok("POST", f"{replay}/tables", others="local", **body)
    client.post(answer["id"], "end")
    return answer, client.ok("GET", f"/api/tables/{answer['id']}/record")


@pytest.mark.parametrize("record", [ASARA, VEGAS], ids=["asara", "vegas"])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_position_is_what_the_seat_saw_then(north, spectator, record, seat):
    replay, query = f"/api/replays/{ended_table(north, record)}", "" if seat is None else f"?seat={seat}"
    log = spectator.ok("GET", f"{replay}/log{query}")["log"]
    for position in 5, 11, len(record["events"]):
        scene = spectator.ok("GET", f"{replay}/positions/{position}{query}")
        game, view = serai.from_record(cut(record, position)), scene["view"]
        assert {**view, "log": log[: view["log_from"]], "log_from": 0} == {**game.view(seat), "can_take_back": False}
        assert (scene["guide"], scene["secrets"]) == (game.guide(seat), None)


def test_the_outline_names_the_players_their_steps_and_the_callers_seats(north, spectator):
    replay = f"/api/replays/{ended_table(north, ASARA)}"
    outline = north.ok("GET", replay)
    assert (outline["names"], outline["seats"], outline["length"]) == (["North", "North 2"], [0, 1], 35)
    assert [{"seat": step["seat"], "move": step["move"]} for step in outline["steps"]] == ASARA["events"][5:]
    assert spectator.ok("GET", replay)["seats"] == []


def test_everything_revealed_shows_every_hand_and_the_order_of_the_piles(north):
    replay = uploaded(north, ASARA)
    scene = north.ok("GET", f"{replay}/positions/0?revealed=true")
    secrets = {(secret["kind"], secret["seat"]): secret["items"] for secret in scene["secrets"]}
    deck = ASARA["events"][4]["order"]
    size = len(secrets["hand", 0])
    assert (scene["position"], scene["view"]["seat"]) == (5, 0)
    assert (secrets["hand", 1], secrets["cards", None]) == (sorted(deck[size : 2 * size]), deck[2 * size :])
    log = north.ok("GET", f"{replay}/log?revealed=true")["log"]
    assert [entry["seat"] for entry in log if entry["code"] == "asara.dealt_seen"][:2] == [0, 1]


def test_a_live_game_is_refused_on_every_route_even_to_its_players(north, spectator):
    table = north.ok("POST", "/api/tables", record=ASARA, seats=["human", "local"], hints=True)["id"]
    replay, steps = f"/api/replays/{table}", {"position": 5, "moves": ["place base blue"]}
    for client in north, spectator:
        refusals = [client.refused("GET", replay + tail) for tail in LOOKS]
        refusals += [client.refused("POST", f"{replay}/{tail}", **steps) for tail in ("attempts", "judgements")]
        refusals += [client.refused("POST", f"{replay}/review")]
        refusals += [client.refused("POST", f"{replay}/tables", position=5, seat=0, same_deal=True)]
        assert set(refusals) == {(403, "record_hidden")}


def test_a_deleted_table_takes_its_replay_with_it(north):
    table = ended_table(north, VEGAS)
    north.ok("POST", f"/api/replays/{table}/review")
    north.ok("GET", f"/api/replays/{table}")
    assert north.send("DELETE", f"/api/tables/{table}").status_code == 204
    assert {north.refused("GET", f"/api/replays/{table}{tail}") for tail in LOOKS} == {(404, "no_replay")}


def test_a_position_or_a_seat_that_the_game_lacks_is_refused(north):
    replay = uploaded(north, VEGAS)
    assert north.refused("GET", f"{replay}/positions/19") == (404, "no_position")
    assert north.refused("GET", f"{replay}/positions/4?seat=2") == (404, "no_seat")
    assert north.refused("POST", f"{replay}/tables", position=4, seat=2) == (404, "no_seat")


def test_a_position_has_a_link(north):
    replay = uploaded(north, VEGAS)
    link = north.ok("GET", f"{replay}/positions/7/link?seat=1")["url"]
    assert link == f"{north.server.url}{replay.removeprefix('/api')}?at=7&seat=1"


def test_playing_from_here_keeps_what_the_seat_saw_and_deals_the_rest_afresh(north):
    answer, record = branch(north, uploaded(north, ASARA), position=12, seat=1)
    then, now = serai.from_record(cut(ASARA, 12)), serai.from_record(record)
    assert (answer["practice"], answer["hints"]) == (True, True)
    assert now.view(1) == then.view(1)
    assert all(new != old for new, old in zip(record["events"][:5], ASARA["events"][:5], strict=True))


def test_the_same_deal_lasts_into_the_next_year(north):
    whole = random_game("asara", 2, steps=70).record()
    shuffle = [index for index, event in enumerate(whole["events"]) if event.get("shuffle") == "cards"][1]
    last = whole["events"][shuffle - 1]
    body = {"position": shuffle - 1, "seat": last["seat"], "others": "local", "same_deal": True}
    table = north.ok("POST", f"{uploaded(north, whole)}/tables", **body)["id"]
    north.play(table, last["move"])
    north.post(table, "end")
    assert north.ok("GET", f"/api/tables/{table}/record")["events"] == whole["events"][: shuffle + 1]


def test_bots_take_the_other_seats_and_play_on(north):
    answer = north.ok("POST", f"{uploaded(north, VEGAS)}/tables", position=4, seat=1, others="random")
    assert ([seat["level"] for seat in answer["players"]], answer["seats"]) == (["random", None], [1])
    north.wait_until(answer["id"], lambda seen: seen["view"]["to_act"] == [1])


def test_nothing_is_left_to_play_from_the_end(north):
    record = random_game("vegas", 1).record()
    assert north.refused("POST", f"{uploaded(north, record)}/tables", position=len(record["events"]), seat=0) == (
        409,
        "over",
    )
