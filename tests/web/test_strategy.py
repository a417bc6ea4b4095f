"""The strategy pages have words for their figures, and the benchmark behind them measures what they say."""

import json

import pytest

import serai
from benchmarks.strategy import BARS, EDITIONS, PAGES, moves_of, play
from tests.web.test_messages import words


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_page_has_a_figure_for_each_bar_and_words_for_each_figure(name):
    figures = json.loads((PAGES / name / "strategy/figures.json").read_text(encoding="utf-8"))
    assert (figures["edition"], list(figures["losses"])) == (EDITIONS[name], list(BARS[name]))
    keys = {key + part for key in figures["losses"] for part in ("", ".why", ".bar")}
    keys |= {f"habit.{key}" for key in figures["habits"]}
    prefix = f"{name}.strategy."
    assert {key.removeprefix(prefix) for key in words("en") if key.startswith(prefix)} == keys


@pytest.mark.parametrize(("name", "key"), [("asara", "recruit"), *(("vegas", key) for key in BARS["vegas"])])
def test_only_the_barred_seat_goes_without(name, key):
    bar = BARS[name][key]
    game = play(name, 3, seed=1, budget=1, bars={0: bar})
    used = [any(bar.forbids(move, None) for move in moves_of(game, seat)) for seat in range(3)]
    assert not used[0]
    assert any(used[1:])


def test_the_manual_quotes_the_losses_of_the_vegas_page():
    losses = json.loads((PAGES / "vegas/strategy/figures.json").read_text(encoding="utf-8"))["losses"]
    manual = (PAGES.parents[2] / "docs/figures.md").read_text(encoding="utf-8").replace("\N{MINUS SIGN}", "-")
    rows = ["| `{}` | {mean} ({low} to {high}) |".format(key, **loss) for key, loss in losses.items() if key != "bonus"]
    assert [row for row in rows if row not in manual] == []
