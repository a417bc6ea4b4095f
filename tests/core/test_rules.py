"""A game needs only play and views."""

from pathlib import Path

import pytest

import serai
from serai.core.edition import Edition, edition_files
from serai.core.messages import TEXT
from serai.core.rules import Rules
from serai.games import find_game

VEGAS = find_game("vegas").set_up(1, {})


class Bare(Rules):
    name = title = "bare"
    piles = VEGAS.piles
    move_texts = VEGAS.move_texts

    def item_texts(self, pile):
        return VEGAS.item_texts(pile)

    def initial_state(self):
        return VEGAS.initial_state()

    def refusal(self, state, seat, move):
        return TEXT("over")

    def board(self, state, seat):
        return {"round": state.round}


def test_a_game_with_only_the_abstract_methods_plays_to_its_end():
    game = serai.Game(Bare(1, {}, VEGAS.edition), seed=1)
    assert game.why_not(0, "fly")["code"] == "game.no_such_move"
    while not game.is_over:
        assert game.guide(0)["prompt"]["code"] == "game.choose_a_move"
        game.play(0, game.view(0)["legal_moves"][0])
    assert game.view(0)["result"]["scores"] == game.result().scores


def test_a_part_that_a_game_lacks_is_named():
    with pytest.raises(serai.BadSetup, match="bare has no score pad"):
        Bare.tally({}, VEGAS.edition)


def test_another_built_in_edition_leaves_the_default_as_it_was(tmp_path: Path):
    for name in "first", "second":
        (tmp_path / f"{name}.toml").write_text(f'game = "bare"\nname = "{name}"\n')

    class BareEdition(Edition):
        files = edition_files(tmp_path)
        default_name = "first"

    assert [BareEdition.load(name).name for name in (None, "Second")] == ["first", "second"]
    assert BareEdition.load("second").is_built_in()
