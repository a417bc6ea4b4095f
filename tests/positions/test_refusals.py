"""Impossible positions and edited views are refused with the cause."""

import copy
import random
import re
import tomllib
from pathlib import Path

import pytest

import serai
from serai.bots.search import Search
from serai.core.rng import Rng
from tests.support.games import play_randomly, random_game

MANUAL = (Path(__file__).parents[2] / "docs" / "positions.md").read_text(encoding="utf-8")
ASARA, VEGAS = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))


def edited(document, place, value):
    """A copy with one value changed, or with None deleted. The place is dotted keys, and indexes from 0."""
    document = table = copy.deepcopy(document)
    *steps, last = (int(step) if step.isdecimal() else step for step in place.split("."))
    for step in steps:
        table = table[step]
    table[last] = value
    if value is None:
        del table[last]
    return document


def leaves(value, place=""):
    if isinstance(value, dict | list) and value:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, f"{place}.{key}".removeprefix("."))
    else:
        yield place, value


def test_the_manuals_positions_mean_what_they_say():
    asara, vegas = serai.from_position(ASARA).view(0), serai.from_position(VEGAS).view(0)
    assert (asara["board"]["players"][1]["towers"][0]["height"], asara["board"]["piles"]["cards"]) == (3, 27)
    assert "place base blue" in asara["legal_moves"]
    assert (vegas["board"]["round"], vegas["board"]["sheet"]["numbers"][4]) == (3, 11)


@pytest.mark.parametrize(
    ("position", "place", "value", "cause"),
    [
        (ASARA, "game", None, '"game" is missing'),
        (ASARA, "seat", 2, "seat: it must be at most 1, not 2"),
        (ASARA, "year", 5, "year: it must be at most 4"),
        (ASARA, "turn", None, "turn: this key is missing"),
        (ASARA, "turn.phase", "build", "the last worker in the area build must be the mover's"),
        (ASARA, "players.0.coins", 900, "players.1.coins: after what the seat has bought, it can have at most"),
        (ASARA, "players.0.hand", "blue", "has had 9 cards this year, but its hand and its workers have 2"),
        (ASARA, "players.0.hand", "pink", "not 'pink'"),
        (ASARA, "players.1.hand", "blue " * 7, "players.2.hand: the position's seat cannot see this"),
        (ASARA, "players.1.prestige", 2, "players.2.prestige: it must be at least 3"),
        (ASARA, "players.1.towers.0", "red-base green-turret", "all of one colour"),
        (ASARA, "players.1.lacks", dict.fromkeys(["blue", "green", "orange", "purple", "yellow"], 7), "cannot lack"),
        (ASARA, "players.0.screen", "white-base " * 20, "of white-base, and the game has only"),
        (ASARA, "players.0.screen", "red-lit", "1 of red-lit, and the game has only 0"),
        (ASARA, "markets.base", None, "markets.base: this key is missing"),
        (ASARA, "markets.base", "red-turret", "red-turret does not belong here"),
        (ASARA, "areas.bank.1.cards", "yellow", "the area follows green"),
        (ASARA, "glimpses.0.depths", [99], "its tiles need places of their own"),
        (VEGAS, "round", 9, "in round 9, 27 cards have been set aside"),
        (VEGAS, "vote", None, "vote: this key is missing"),
        (VEGAS, "projects", "a b c", "'a' is not a project of pile 1"),
        (VEGAS, "pairs", "17-crane 17-crane 17-crane", "the effect of the card last set aside"),
        (VEGAS, "turn", ["done"], "turn.1: 'done' by seat 0 is illegal"),
        (VEGAS, "players.0.streets.1", "9 3 . . . . . . . . .", "out of order"),
        (VEGAS, "players.0.ribbons", 12, "but only 2 rounds have been played"),
        (VEGAS, "players.0.golf", None, "the course cannot be empty"),
        (VEGAS, "players.0.copies", "A5", "all but one are copies"),
        (VEGAS, "over", True, "vote: this has no place"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, place, value, cause):
    with pytest.raises(serai.BadPosition, match=re.escape(cause)):
        serai.from_position(edited(position, place, value))


@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_a_position_with_any_one_edit_is_refused_or_can_be_played_to_its_end(name, options):
    draws, accepted = random.Random(0), 0
    for steps in 30, 61, 92:
        game = random_game(name, 3, steps, **options)
        position = serai.position_of(game.view(game.to_act[0]))
        found = list(leaves(position))
        for _ in range(80):
            value = draws.choice([None, 0, 1, 2, 99, -1, "?", "", [], True, *(draws.choice(found)[1:] * 6)])
            try:
                game = serai.from_position(edited(position, draws.choice(found)[0], value), 1)
            except serai.BadPosition:
                continue
            accepted += 1
            for seat in range(game.players):
                serai.position_of(game.view(seat))
            serai.position_of(play_randomly(game).view(0))
    assert 10 < accepted < 120


def test_ninety_coins_in_a_view_are_refused():
    view = serai.new_game("asara", 2, 1).view(0)
    coins = view["board"]["players"][0]["coins"]
    with pytest.raises(serai.BadView, match=rf"board\.players\[0\]\.coins is 90, but by the log it is {coins}"):
        Search(edited(view, "board.players.0.coins", 90), Rng(0))


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_view_without_its_own_whole_log_is_refused(name):
    game = random_game(name, 2, 40)
    view = game.view(game.to_act[0])
    with pytest.raises(serai.BadView, match="log is empty"):
        Search({**view, "log": []}, Rng(0))
    for log in view["log"][:3], view["log"][:-6], view["log"][8:], [{}], random_game(name, 2, 40, seed=1).log(0):
        with pytest.raises(serai.BadView):
            Search({**view, "log": log}, Rng(0))


@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_no_edit_to_a_board_or_its_moves_is_ignored(name, options):
    """Only the view tells a seat's own vote and a few faces of Vegas's cards, so there an edit counts."""
    game = random_game(name, 2, 71, **options)
    view = game.view(game.to_act[0])
    for place, value in leaves({key: view[key] for key in ("board", "legal_moves", "is_over")}):
        other = not value if isinstance(value, bool) else value + 1 if isinstance(value, int) else "other"
        with pytest.raises(serai.BadView):
            Search(edited(view, place, other), Rng(0))
