import copy
import pickle
import tomllib

import pytest

import serai
from tests.support.games import DATA


def refusal_of(action, *arguments, **keywords):
    with pytest.raises(serai.SeraiError) as refusal:
        action(*arguments, **keywords)
    return refusal.value


def listed(refusal):
    return [(found["code"].removeprefix("mistake."), *found["place"]) for found in refusal.mistakes]


def test_an_edition_gets_every_mistake_once_and_in_plain_words():
    edition = serai.new_game("vegas", 1).view(0)["edition"]
    edition["city"] |= {"pars": [3] * 10 + [9], "stars": ["E1", "A1"], "vip": ["A4"], "airport": 5}
    edition["bank"] = {"start": "two", "casino": 1.5, "loans": [1], "penality": -20}
    edition["columns"]["large"] = []
    assert str(refusal_of(serai.new_game, "vegas", 1, edition=edition)).split("; ") == [
        "Bad edition: bank.penality: there is no such key: did you mean penalty?",
        "city.stars.1: 'E1' is no lot: the lots are A1 to D11",
        "city.fountain: A4 has more than one casino",
        "city.pars.11: it must be at most 5, not 9",
        "city.airport: it must be text, not 5",
        "columns.large: the number of entries must be at least 1, not 0",
        "bank.start: it must be a whole number, not 'two'",
        "bank.casino: it must be a whole number, not 1.5",
        "bank.loans: it must have 3 entries, not 1",
    ]


def test_every_player_of_asara_is_checked():
    towers = [{"colour": "blue", "height": 1}, {"colour": "red", "height": 3, "lit": 2}]
    players = [{"name": "North", "towers": towers}, {"coins": "many", "towers": [{"colour": "red", "height": 48}]}]
    refusal = refusal_of(serai.tally, {"game": "asara", "players": players, "date": "today"})
    assert listed(refusal) == [
        ("unknown_key", "date"),
        ("not_a_choice", "players", 0, "towers", 0, "colour"),
        ("asara.too_low", "players", 0, "towers", 0, "height"),
        ("asara.too_many_lit", "players", 0, "towers", 1, "lit"),
        ("not_whole", "players", 1, "coins"),
        ("asara.out_of_middles", "players", 1, "towers", 0),
    ]
    assert [step["text"] for step in refusal.mistakes[3]["where"]] == ["North", "tower 2", "lit"]
    assert pickle.loads(pickle.dumps(refusal)).mistakes == refusal.mistakes


def test_a_mistake_on_a_vegas_sheet_hides_no_other_and_causes_none():
    document = tomllib.loads((DATA / "scores" / "vegas.toml").read_text(encoding="utf-8"))
    north, south = document["players"]
    north["streets"][0] = "1 2 # 5 4 7 8 9 # 13 x"
    north |= {"ribbons": -1, "limo": "ss"}
    south |= {"large_hotels": [1, 2], "projects": [1]}
    assert listed(refusal_of(serai.tally, document)) == [
        ("too_low", "players", 0, "ribbons"),
        ("vegas.out_of_order", "players", 0, "streets", 0),
        ("vegas.not_a_lot", "players", 0, "streets", 0),
        ("vegas.off_road", "players", 0, "limo"),
        ("vegas.avenue_not_full", "players", 1, "large_hotels"),
        ("vegas.avenue_not_full", "players", 1, "large_hotels"),
        ("vegas.no_such_prize", "players", 1, "projects"),
    ]


def test_a_record_gets_every_mistake_of_its_set_up():
    edition = {**serai.new_game("asara", 2).view(0)["edition"], "years": 7}
    record = {"format": 1, "game": "asara", "players": 9, "options": {"moat": 1, "bribery": 2}, "edition": edition}
    assert listed(refusal_of(serai.from_record, record)) == [
        ("player_count", "players"),
        ("unknown_option", "options", "moat"),
        ("option_value", "options", "bribery"),
        ("too_high", "edition", "years"),
        ("record_lacks", "events"),
    ]


def test_an_illegal_move_comes_with_the_rules_own_reason():
    game = serai.new_game("asara", 2, seed=0)
    record = {**game.record(), "events": [*game.events(), {"seat": 0, "move": "done"}]}
    (found,) = refusal_of(serai.from_record, record).mistakes
    assert (found["place"], found["because"]) == (["events", game.event_count], game.why_not(0, "done"))


@pytest.mark.parametrize(("count", "last"), [(20, "unknown_key"), (21, "more"), (150, "more")])
def test_the_list_stops_after_twenty(count, last):
    refusal = refusal_of(serai.tally, {"game": "asara", "players": [{f"key {n}": 1 for n in range(count)}]})
    assert (len(refusal.mistakes), listed(refusal)[-1][0]) == (min(count, 21), last)


def places(value, *place):
    yield place
    for key, item in value.items() if isinstance(value, dict) else enumerate(value[:1] if type(value) is list else []):
        yield from places(item, *place, key)


@pytest.mark.parametrize("game", serai.GAMES)
@pytest.mark.parametrize("junk", [None, True, -1, 1e400, "x", [], [[]], {"x": 1}], ids=repr)
def test_no_wrong_value_anywhere_is_worded_by_pydantic(game, junk):
    edition = serai.new_game(game, 2).view(0)["edition"]
    score = tomllib.loads((DATA / "scores" / f"{game}.toml").read_text(encoding="utf-8"))
    codes = set()
    for document, use in (edition, serai.games.find_game(game).edition_type.embedded), (score, serai.tally):
        for *path, key in list(places(document))[1:60]:
            changed = part = copy.deepcopy(document)
            for step in path:
                part = part[step]
            part[key] = junk
            try:
                use(changed)
            except serai.SeraiError as refusal:
                codes |= {found["code"] for found in refusal.mistakes} or {"mistake.other"}
    assert codes
    assert not codes & {"mistake.other", "mistake.not_allowed"}


@pytest.mark.parametrize("years", ["4", " \uff14 ", 4.0])
def test_an_editions_number_counts_however_it_is_typed(years):
    edition = {**serai.new_game("asara", 2).view(0)["edition"], "years": years}
    assert serai.new_game("asara", 2, edition=edition).record()["edition"] == "serai-1"


def test_a_name_is_the_same_with_its_accents_apart():
    assert serai.tally({"game": "asara", "players": [{"name": "Zoe\u0308"}]}).names == ["Zo\u00eb"]
