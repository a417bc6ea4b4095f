import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import serai
from tests.support.games import DATA, EDITIONS, cut, random_game

RECORD = cut(serai.load_record(DATA / "reference" / "asara-01.json"), 12)
EVENTS = RECORD["events"]


def test_what_is_left_out_has_its_default_and_unknown_keys_are_ignored():
    game = serai.from_record({"format": 1, "game": "asara", "players": 2, "events": [], "venue": "home"})
    assert (game.rules.options, game.to_act) == (serai.new_game("asara", 2).rules.options, [0])
    assert game.record()["edition"] == "serai-1"


def test_shuffles_due_after_the_last_event_are_drawn_afresh():
    first, second = (serai.from_record(cut(RECORD, 2)).events() for _ in range(2))
    assert first[:2] == second[:2] == EVENTS[:2]
    assert first[2:] != second[2:]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2, newer"),
        ({"format": True}, "format: it must be a whole number, not true"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "seats 2 to 4"),
        ({"options": {"moat": True}}, "no option 'moat'"),
        ({"edition": "serai-99"}, "neither a whole edition nor"),
        ({"edition": str(EDITIONS["asara"])}, "neither a whole edition nor"),
        ({"events": None}, "events: it must be a list, not null"),
        ({"events": EVENTS[1:]}, "Event 0: .* the shuffle of the pile base is due"),
        ({"events": EVENTS[:4] + EVENTS[5:]}, "Event 4: the shuffle of the pile cards is missing"),
        ({"events": EVENTS[:5] + EVENTS[4:]}, "Event 5: .* no shuffle is due"),
        ({"events": [{**EVENTS[0], "order": EVENTS[0]["order"][1:]}]}, "Event 0: the order is not an ordering"),
        ({"events": [*EVENTS[:5], {**EVENTS[5], "seat": 1}]}, "Event 5: .* not seat 1's turn"),
        ({"events": [*EVENTS[:5], "done"]}, "Event 5: it must be a table of keys and values"),
    ],
)
def test_a_bad_record_names_the_event_and_the_cause(change, cause):
    with pytest.raises(serai.BadRecord, match=cause):
        serai.from_record({**RECORD, **change})


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_custom_edition_is_carried_whole_even_under_a_built_in_name(name):
    edition = {**serai.new_game(name, 2, edition=EDITIONS[name]).view(0)["edition"], "name": "serai-1"}
    game = random_game(name, 2, edition=edition)
    assert game.record()["edition"] == edition
    assert serai.from_record(game.record()).result() == game.result()


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize(
    "path", [["format"], ["game"], ["events", 0, "shuffle"], ["events", 0, "order", 3], ["events", 5, "move"]], ids=str
)
@given(junk=JUNK.filter(lambda junk: junk != 1))
def test_junk_in_a_record_raises_only_bad_record(path, junk):
    record = place = copy.deepcopy(RECORD)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = junk
    with pytest.raises(serai.BadRecord):
        serai.from_record(record)
