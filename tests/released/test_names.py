import tomllib

import pytest

import serai
from tests.released.names import breaks, collect


@pytest.fixture
def released(release):
    return tomllib.loads((release / "names.toml").read_text(encoding="utf-8"))


def test_every_released_name_still_works(released):
    assert list(breaks(released, collect(released["python"]))) == []


def test_a_product_that_has_lost_names_is_found_out(released, monkeypatch):
    monkeypatch.delattr(serai, "tally")
    monkeypatch.setattr(serai, "bot", lambda level, seed=None: None)
    monkeypatch.delitem(serai.cli.COMMANDS, "bench")
    monkeypatch.delitem(serai.games.find_game("vegas").catalogue.templates, "prompt_vote")
    assert {
        "[python] serai:tally is gone",
        "[arguments] serai:bot has lost name",
        "[commands] serai bench is gone",
        "[codes] vegas.prompt_vote is gone",
    } <= set(breaks(released, collect(released["python"])))


@pytest.mark.parametrize(
    ("section", "old", "new", "faults"),
    [
        ("arguments", "a b=1", "a b=1 c=2 * d=3 **more", []),
        ("arguments", "a * b=1", "a=0 b=1", []),
        ("arguments", "a b=1", "a b=2", ["has lost b=1"]),
        ("arguments", "a", "a b", ["now requires b"]),
        ("arguments", "a b=1", "a c=2 b=1", ["no longer starts with a, b"]),
        ("arguments", "a b=1", "a * b=1", ["no longer starts with a, b"]),
        ("commands", "game --seed=None", "game --fast=False --seed=None", []),
        ("commands", "game --seed=None", "game --bots --seed=None", ["now requires --bots"]),
        ("bodies", "name", "name email", ["now requires email"]),
        ("shapes", "'open'", "'open' 'kept'", []),
        ("shapes", "string", "integer", ["has lost string"]),
        ("shapes", "string", "string null", ["may now be null"]),
        ("codes", "seat", "name seat", []),
        ("codes", "seat", "player", ["has lost seat"]),
    ],
)
def test_an_addition_is_allowed_and_any_other_change_is_a_break(section, old, new, faults):
    found = breaks({section: {"it": old.split()}}, {section: {"it": new.split()}})
    assert list(found) == [f"[{section}] it {fault}" for fault in faults]
