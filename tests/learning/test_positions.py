import pytest

import serai
from tests.support.games import cut, play_randomly, random_steps


@pytest.mark.parametrize(("name", "options"), [("asara", {"bribery": "search"}), ("vegas", {})])
def test_each_position_is_the_game_as_it_stood_before_its_move(name, options):
    game = serai.new_game(name, 3, 1, **options)
    lived = [(game.view(seat), game.event_count, seat, move) for seat, move in random_steps(game)]
    kept = list(serai.positions(game.record()))
    assert [(then.view(seat), then.event_count, seat, move) for then, seat, move in kept] == lived


def test_playing_on_from_a_position_leaves_the_walk_alone():
    record = play_randomly(serai.new_game("asara", 2, 1), 60).record()
    for position in serai.positions(record):
        assert position.game.record() == cut(record, position.game.event_count)
        play_randomly(position.game, 3, seed=9)


@pytest.mark.parametrize("events", [0, 2, 4])
def test_a_record_with_no_moves_has_no_positions(events):
    assert list(serai.positions(cut(serai.new_game("vegas", 2, 1).record(), events))) == []


def test_a_bad_record_is_refused_before_the_first_position():
    record = play_randomly(serai.new_game("vegas", 2, 1), 9).record()
    record["events"][-1]["move"] = "borrow"
    with pytest.raises(serai.BadRecord, match="vote is over"):
        serai.positions(record)
