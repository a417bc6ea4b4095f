import hashlib

import numpy as np
import pytest

import serai
from serai.encoding import VERSION, WAIT, Encoding
from tests.support.games import DATA, EDITIONS, cut, random_steps


@pytest.mark.parametrize("name", serai.GAMES)
def test_moves_and_actions_map_both_ways(name):
    encoding = Encoding.of(name, 2)
    assert [encoding.action(move) for move in encoding.moves] == list(range(len(encoding.moves)))
    assert encoding.move(np.int32(encoding.action(" DONE "))) == "done"
    assert encoding.move(encoding.wait) == WAIT
    for action in (-1, len(encoding.moves), 1.0, None):
        with pytest.raises(serai.SeraiError, match="There is no action"):
            encoding.move(action)
    with pytest.raises(serai.SeraiError, match="has no move"):
        encoding.action("fly")


@pytest.mark.parametrize("custom", [False, True])
@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_a_view_alone_gives_the_environments_observation_and_mask(name, options, custom):
    game = serai.new_game(name, 3, 1, EDITIONS[name] if custom else None, **options)
    encoding = Encoding.of_view(game.view(0))
    low, high = encoding.bounds()
    assert list(encoding.slices().values())[-1].stop == len(low)
    for step, _ in enumerate(random_steps(game)):
        seat = step % 3
        observation = encoding.observation_of_state(game.state, seat)
        assert ((low <= observation) & (observation <= high)).all()
        if step % 4 == 0:
            view = game.view(seat)
            assert (encoding.observation(view) == observation).all()
            assert (encoding.mask(view) == encoding.mask_of_state(game.state, seat)).all()


@pytest.mark.parametrize(("record", "digest"), [("asara-06", "d86f4b8391ca"), ("vegas-04", "a93fa941b401")])
def test_what_a_trained_agent_relies_on_never_changes_within_a_version(record, digest):
    game = serai.from_record(cut(serai.load_record(DATA / "reference" / f"{record}.json"), 150))
    encoding = Encoding(game.rules)
    meaning = (
        encoding.moves,
        [tuple(feature) for feature in encoding.layout],
        encoding.observation(game.view(1)).tolist(),
    )
    assert (VERSION, hashlib.sha256(repr(meaning).encode()).hexdigest()[:12]) == (1, digest)
