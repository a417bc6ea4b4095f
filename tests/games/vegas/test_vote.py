import pytest

import serai
from tests.games.vegas.support import board, details, refusal, vegas_with
from tests.support.games import random_game


def test_all_vote_before_any_card_shows():
    game = serai.new_game("vegas", 2, seed=1)
    assert game.legal_moves(1) == ["borrow", "decline"]
    assert refusal(game, "write 1 A1") == "Before the first round you must vote: borrow or decline"
    game.play(1, "borrow")
    assert (game.to_act, board(game)["pairs"], board(game)["aside"]) == ([0], [], [])
    game.play(0, "decline")
    assert (game.to_act, board(game)["round"], len(board(game)["pairs"])) == ([0, 1], 1, 3)
    assert refusal(game, "borrow") == "The vote is over"


@pytest.mark.parametrize(
    ("votes", "loan"),
    [
        ("decline", 0),
        ("borrow", 4),
        ("decline decline", 0),
        ("borrow decline", 2),
        ("borrow decline decline", 2),
        ("decline borrow borrow", 4),
        ("borrow borrow decline decline", 2),
    ],
)
def test_the_loan_follows_the_share_of_borrowers(votes, loan):
    assert vegas_with(votes=votes, rivals=[{}] * votes.count(" ")).state.loan() == loan


def test_a_vote_is_known_only_to_its_voter():
    game = vegas_with(votes="borrow decline", rivals=[{}])
    assert [board(game, seat)["vote"] for seat in (0, 1, None)] == ["borrow", "decline", None]
    assert (board(game)["votes"], board(game)["loan"]) == (None, None)
    assert [details(game, seat)["loans"] for seat in (0, 1, None)] == [[2, 4], [0, 2], [0, 2, 4]]


def test_the_votes_and_the_loan_show_once_the_game_is_over():
    game = random_game("vegas", 3, seed=2)
    cast = sorted((event["seat"], event["move"]) for event in game.events()[4:7])
    assert board(game, None)["votes"] == [vote for _, vote in cast]
    assert details(game, None)["loans"] == [board(game, None)["loan"]] == [game.state.loan()]
