import pytest
from rich.console import Console

import serai
from tests.games.vegas.support import board, vegas_with
from tests.support.games import EDITIONS, random_game


def drawn(game, view):
    console = Console(width=80, color_system=None)
    with console.capture() as capture:
        console.print(game.rules.draw(view))
    return capture.get()


def test_the_sheet_reads_without_colour():
    game = vegas_with(numbers="B2=4 B3=12", staged="B3", limo="ne ee", ribbons=3, bonuses=1)
    text = drawn(game, serai.new_game("vegas", 1).view(0) | {"board": board(game)})
    assert "B   ▒▒▒▒▒   4    12     ·  " in text
    assert "F✓     ★" in text
    assert "+━━━━━+━━━━━+━━━━━●─────+" in text
    assert "▪▪■□□□□□□□□□□✂□□  1 unspent" in text


@pytest.mark.parametrize("steps", [0, 40, None])
@pytest.mark.parametrize(("viewer", "seats"), [(5, [5]), (None, [0, 1, 2, 3])])
def test_a_seat_is_drawn_its_own_sheet_and_a_spectator_the_first_four(steps, viewer, seats):
    game = random_game("vegas", 6, steps, edition=EDITIONS["vegas"])
    text = drawn(game, game.view(viewer))
    assert [seat for seat in range(6) if f"Seat {seat}" in text] == seats
    assert "…" not in text
