import json

import pytest

from serai.core.documents import MOST_BYTES
from tests.support.games import cut, random_game
from tests.support.replays import file_of, uploaded
from tests.support.server import running_server

RECORD = {**random_game("vegas", 2, steps=8).record(), "names": ["North", "South"]}
TEXT = json.dumps(RECORD, indent=2)


def test_an_upload_comes_back_as_it_was_to_anyone_with_its_link(north, spectator):
    assert spectator.ok("GET", f"{uploaded(north, RECORD)}/record") == RECORD


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        f"\n  {TEXT}\n\n",
        TEXT.replace('"names"', '"Names"').replace("write", " WRITE "),
    ],
    ids=["bom", "crlf", "padded", "case"],
)
def test_a_file_as_people_save_it_is_the_same_replay(north, text):
    assert uploaded(north, RECORD).endswith(north.ok("POST", "/api/replays", text=text)["id"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "game.json is not a record"),
        ("\x89PNG\r\n", "game.json is not a record"),
        (TEXT[:200], "game.json is not valid JSON"),
        ('{"a":' * 5000, "game.json is nested"),
        (json.dumps({**RECORD, "format": 2}), "upgrade Serai"),
        (json.dumps({**RECORD, "edition": "/etc/passwd"}), "edition"),
        (json.dumps({**RECORD, "events": [*RECORD["events"][:4], {"seat": 0, "move": "done"}]}), "Event 4: 'done'"),
    ],
    ids=["empty", "picture", "cut", "nested", "newer", "path", "illegal"],
)
def test_a_bad_file_is_refused_with_its_cause_and_not_kept(north, text, cause):
    answer = north.send("POST", "/api/replays", filename="game.json", text=text)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text
    assert north.ok("GET", "/api/replays") == {"replays": []}


def test_an_oversized_file_is_refused(north):
    assert north.refused("POST", "/api/replays", text=TEXT + " " * MOST_BYTES) == (413, "too_large")


@pytest.mark.parametrize(
    ("names", "kept"),
    [(["<b>\x1bNorth", 7], ["<b>North", None]), (["x" * 99, " "], ["x" * 32, None]), (["North"], [None, None])],
)
def test_odd_names_cost_only_themselves(north, names, kept):
    assert north.ok("POST", "/api/replays", **file_of({**RECORD, "names": names}))["names"] == kept


def test_a_record_that_stops_before_its_deal_has_one_position(north):
    replay = uploaded(north, cut(RECORD, 0))
    assert north.ok("GET", replay)["steps"] == []
    assert north.ok("GET", f"{replay}/positions/0")["view"]["board"]["phase"] == "vote"


def test_a_player_at_the_limit_makes_room_by_deleting_their_own(north, south):
    replays = [uploaded(north, cut(RECORD, events)) for events in (5, 6, 7)]
    assert [f"/api/replays/{each['id']}" for each in north.ok("GET", "/api/replays")["replays"]] == replays[::-1]
    assert north.refused("POST", "/api/replays", **file_of(RECORD)) == (429, "too_many_uploads")
    assert south.refused("DELETE", replays[0]) == (403, "not_your_upload")
    assert north.send("DELETE", replays[0]).status_code == 204
    assert north.refused("GET", replays[0]) == (404, "no_replay")
    assert north.ok("GET", uploaded(north, RECORD))["is_upload"]


def test_the_passphrase_guards_uploads_and_the_games_that_start_from_them(tmp_path):
    with running_server(tmp_path, SERAI_PASSPHRASE="open sesame") as server:
        north = server.guest()
        assert north.refused("POST", "/api/replays", text=TEXT) == (403, "passphrase")
        replay = north.ok("POST", "/api/replays", text=TEXT, passphrase="open sesame")["id"]
        assert north.refused("POST", f"/api/replays/{replay}/tables", position=4, seat=0) == (403, "passphrase")
