import serai
from serai.core.rng import Rng
from tests.games.vegas.support import board, play_until, vegas_with


def beginner_moves(game):
    return {game.rules.move_texts[game.rules.beginner_move(game.state, 0, Rng(seed))] for seed in range(20)}


def test_it_keeps_room_in_its_streets():
    avenues = {int(move.split()[2][1:]) for move in beginner_moves(vegas_with("8-ribbon"))}
    assert avenues <= {5, 6, 7}
    assert {move.split()[2][1:] for move in beginner_moves(vegas_with("1-ribbon"))} == {"1"}


def test_it_beats_random():
    for seed in range(6):
        game = serai.new_game("vegas", 2, seed)
        bots = [serai.bot("easy", seed), serai.bot("random", seed)]
        while not game.is_over:
            seat = game.to_act[0]
            game.play(seat, bots[seat].choose(game.view(seat)))
        assert game.result().ranks == [1, 2]


def test_beginners_with_one_seed_fill_in_different_sheets():
    sheets = board(play_until(serai.new_game("vegas", 8, seed=1), 12))["sheets"]
    assert len({tuple(sheet["numbers"]) for sheet in sheets}) == 8
