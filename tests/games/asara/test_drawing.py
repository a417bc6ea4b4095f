import pytest
from rich.console import Console

from tests.games.asara.support import (
    board,
    dealt,
    pile,
    play,
)
from tests.support.games import random_game


def drawn(game, seat, width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(game.rules.draw(game.view(seat)))
    return capture.get()


def test_a_seat_sees_its_own_hand_and_what_its_spy_sees():
    game = play(dealt(tops={"cards": ["blue"] * 9}), "place spies blue", "look base")
    assert "Hand   blue×8" in drawn(game, 0)  # noqa: RUF001
    assert f"You see {pile(game.state, 'base')[0]}" in drawn(game, 0)
    assert "Hand" not in drawn(game, None)
    assert "You see" not in drawn(game, 1)


@pytest.mark.parametrize("width", [40, 80])
def test_every_tower_is_drawn_section_by_section(width):
    game = random_game("asara", 4, seed=2, lit_windows=True)
    towers = [tower for player in board(game)["players"] for tower in player["towers"]]
    picture = drawn(game, None, width)
    assert picture.count("▲") == picture.count("Π") == len(towers) > 0
    assert picture.count("≡") + picture.count("∩") == sum(t["height"] - 2 - t["lit"] for t in towers)
