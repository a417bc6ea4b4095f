"""A seeded game still deals, shows, refuses and plays what it did in each release."""

import pytest

import serai
from tests.released import traces
from tests.released.fixtures import assert_holds, each, read


def pins_of(record_file):
    return read(record_file.parents[1] / "traces" / record_file.name)


@each("records/*.json")
def test_a_seed_gives_the_same_deal_and_no_edition_means_the_same_one(file):
    record = read(file)
    game = traces.dealt(record)
    for seat, move in traces.moves_of(record["events"]):
        game.play(seat, move)
    assert_holds(game.record(), record)


@each("records/*.json")
def test_views_guides_logs_refusals_and_the_encoding_are_the_same_at_every_step(file):
    keys, pins, changed = read(file.parents[1] / "keys.json"), pins_of(file), {}
    for part, steps in traces.trace(read(file)).items():
        pairs = zip(traces.digests(keys[part], steps), pins[part].split(), strict=True)
        if different := [step for step, (present, released) in enumerate(pairs) if present != released]:
            changed[part] = f"{len(different)} of {len(steps)} steps, first {different[:5]}"
    assert not changed, f"{changed}. Compare `python -m tests.released.traces {file} STEP` here and in the release."


@each("records/*.json")
@pytest.mark.parametrize("bot", traces.BOTS)
def test_a_bot_with_a_seed_chooses_the_same_moves(file, bot):
    assert traces.choices(read(file), bot) == pins_of(file)[bot]


def test_a_digest_overlooks_a_new_field_and_new_wording_but_nothing_else():
    view = serai.new_game("vegas", 1, seed=1).view(0)
    board, (first, *log) = view["board"], view["log"]
    keys = traces.keys_of(view)

    def is_same(**changes):
        return traces.digests(keys, [{**view, **changes}]) == traces.digests(keys, [view])

    assert is_same(board={**board, "new": 1})
    assert is_same(log=[{**first, "text": "Reworded", "params": {**first["params"], "new": 1}}, *log])
    assert not is_same(board={**board, "round": 9})
    assert not is_same(board={key: item for key, item in board.items() if key != "round"})
    assert not is_same(log=[{**first, "code": "vegas.other"}, *log])
    assert not is_same(log=[{**first, "params": {}}, *log])
