"""`serai-2` is the page's sheet, and `serai-1` is meant wherever no edition is named."""

import pytest

import serai
from serai.core.edition_file import commented
from serai.games.vegas.editions.model import VegasEdition

OUR_OWN = {"city": True, "ribbons": {"boxes"}, "columns": True, "shows": True, "bank": {"casino"}}
"""The figures that the files mark †, but for the cards, which both sheets share."""


def test_the_sheets_differ_only_in_figures_that_are_our_own():
    first, second = (VegasEdition.load(name) for name in ("serai-1", "serai-2"))
    assert first.digest() != second.digest()
    assert first.model_dump(exclude=OUR_OWN) | {"name": "serai-2"} == second.model_dump(exclude=OUR_OWN)


@pytest.mark.parametrize(("edition", "name", "airport"), [(None, "serai-1", "C0"), (" Serai-2", "serai-2", "B6")])
def test_a_record_names_its_sheet_and_replays_on_it(edition, name, airport):
    record = serai.new_game("vegas", 2, seed=1, edition=edition).record()
    assert record["edition"] == name
    assert serai.from_record(record).view(0)["edition"]["city"]["airport"] == airport


def test_a_record_without_an_edition_is_on_the_first_sheet():
    record = serai.new_game("vegas", 2, seed=1, edition="serai-2").record()
    del record["edition"]
    assert serai.from_record(record).view(0)["edition"]["name"] == "serai-1"


@pytest.mark.parametrize("name", VegasEdition.files)
def test_the_editor_writes_a_sheet_as_its_own_file_has_it(name):
    def figures(text):
        return text[text.index("game = ") :].split()

    assert figures(commented(VegasEdition.load(name))) == figures(VegasEdition.files[name].read_text(encoding="utf-8"))
