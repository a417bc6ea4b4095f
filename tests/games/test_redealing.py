"""A redeal keeps all that one seat knows, and nothing else."""

import pytest

import serai
from serai.core.game import Game
from serai.core.record import read_record, write_record
from serai.core.rng import Rng
from serai.games import find_game
from tests.support.games import cut, random_game

SET_UPS = [
    ("asara", 3, {"lit_windows": True}),
    ("asara", 2, {"lit_windows": True, "follow": "free", "bribery": "search"}),
    ("vegas", 3, {}),
]


def redealt(game, seat, seed=0):
    rules, events = read_record(game.record(), find_game)
    return serai.from_record(write_record(rules, rules.redeal(events, seat, Rng(seed))))


def secrets(game: Game):
    return {(secret["kind"], secret["seat"]): secret["items"] for secret in game.rules.secrets(game.state)}


def varying(game, seat):
    """The secrets that differ among a few redeals."""
    true, others = secrets(game), [secrets(redealt(game, seat, seed)) for seed in range(8)]
    return {key for key in true if any(other.get(key) != true[key] for other in others)}


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_a_redeal_is_a_legal_game_that_looks_the_same_to_its_seat(name, players, options):
    record = random_game(name, players, **options).record()
    for position in range(6, len(record["events"]), 17):
        game, seat = serai.from_record(cut(record, position), 0), position % players
        twin = redealt(game, seat)
        assert twin.record() != game.record()
        assert {**twin.view(seat), "to_act": None} == {**game.view(seat), "to_act": None}


def test_the_others_hands_and_the_piles_are_dealt_afresh():
    piles = {(pile, None) for pile in ("base", "trunk", "window", "turret", "cards")}
    assert varying(serai.new_game("asara", 3, 0), 1) == {("hand", 0), ("hand", 2), *piles}


def test_the_others_face_down_cards_and_kept_windows_are_dealt_afresh():
    game = serai.new_game("asara", 2, 0, lit_windows=True)
    for start in "place lit", "draw", "keep", "place coin", "place coin":
        seat = game.to_act[0]
        game.play(seat, next(move for move in game.legal_moves(seat) if move.startswith(start)))
    assert {("screen", 0), ("face_down", 0)} <= varying(game, 1)
    assert not {("screen", 0), ("face_down", 0)} & varying(game, 0)


def test_the_others_vote_again_and_start_their_round_again():
    game = serai.new_game("vegas", 2, 0)
    for seat in 0, 1:
        game.play(seat, "borrow")
    for seat in 0, 1:
        game.play(seat, game.legal_moves(seat)[0])
    assert varying(game, 0) == {("vote", 1), ("stack_1", None), ("stack_2", None), ("stack_3", None)}
    assert redealt(game, 0).events()[-2:] == [redealt(game, 0).events()[5], game.events()[-2]]


def test_the_revealed_stacks_hold_the_numbers_to_come():
    game = serai.new_game("vegas", 1, 0)
    coming = [secrets(game)[f"stack_{stack}", None] for stack in (1, 2, 3)]
    game.play(0, "borrow")
    assert [pair["number"] for pair in game.view(0)["board"]["pairs"]] == [int(s[1].split("-")[0]) for s in coming]
    assert [secrets(game)[f"stack_{stack}", None] for stack in (1, 2, 3)] == [stack[2:] for stack in coming]
