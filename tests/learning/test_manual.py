"""The manual's sample views and log codes are the product's own."""

import json
import re
from importlib import import_module

import pytest

import serai
from tests.support.programs import ROOT

PAGE = (ROOT / "docs" / "views.md").read_text(encoding="utf-8")
GAP = "…"
MOVES = {"asara": [(0, "place base blue")], "vegas": [(0, "borrow"), (1, "decline"), (0, "write 1 A1")]}


def shortened(value, sample):
    """The value, with the gaps that the sample has."""
    if sample == GAP:
        return GAP
    if isinstance(sample, dict):
        kept = {
            key: shortened(item, sample.get(key)) for key, item in value.items() if key in sample or GAP not in sample
        }
        return kept | ({GAP: GAP} if GAP in sample else {})
    if isinstance(sample, list) and sample:
        if sample[0] == GAP:
            return [GAP, *value[1 - len(sample) :]]
        if sample[-1] == GAP:
            return [*value[: len(sample) - 1], GAP]
        return [shortened(item, part) for item, part in zip(value, sample, strict=True)]
    return value


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_sample_is_a_true_view(name):
    game = serai.new_game(name, 2, seed=1)
    for seat, move in MOVES[name]:
        game.play(seat, move)
    samples = map(json.loads, re.findall(r"^```json\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
    sample = next(sample for sample in samples if sample["game"] == name)
    assert shortened(game.view(0), sample) == sample


@pytest.mark.parametrize("name", serai.GAMES)
def test_every_code_of_the_log_is_listed_with_its_text(name):
    listed = dict(re.findall(rf"^\| `{name}\.(\w+)` \| (.*) \|$", PAGE, re.MULTILINE))
    assert listed == import_module(f"serai.games.{name}.present.text").LOG
