"""Whole games from a separate implementation of the rules pages."""

from dataclasses import asdict

import pytest

import serai
from serai.core.history import advance
from serai.core.record import read_record
from serai.games import find_game
from tests.support.games import DATA


@pytest.fixture(params=sorted((DATA / "reference").glob("*.json")), ids=lambda path: path.stem)
def record(request):
    return serai.load_record(request.param)


def test_every_step_has_as_many_legal_moves(record):
    rules, events = read_record(record, find_game)
    state = rules.initial_state()
    for index, (written, event) in enumerate(zip(record["events"], events, strict=True)):
        if "move" in written:
            assert len(state.moves(written["seat"])) == written["legal"], f"before event {index}: {written}"
        advance(state, event)


def test_the_result_is_the_same(record):
    assert asdict(serai.from_record(record).result()) == record["expect"]


def test_the_record_is_written_back_as_it_was_read(record):
    events = [{key: value for key, value in event.items() if key != "legal"} for event in record["events"]]
    assert serai.from_record(record).record()["events"] == events
