import pytest

from serai.games import GAMES, find_game
from tests.support.games import EDITIONS

VEGAS = find_game("vegas").edition_type


def test_the_digests_that_databases_hold_never_change():
    kinds = {game: find_game(game).edition_type for game in GAMES}
    assert {game: {name: kind.load(name).digest() for name in kind.files} for game, kind in kinds.items()} == {
        "asara": {"serai-1": "2bd36d479c56f062"},
        "vegas": {"serai-1": "829e138c3f7ad852", "serai-2": "60324e02a2d13cca"},
    }


def test_a_digest_ignores_the_name_and_any_order_that_means_nothing():
    figures = VEGAS.load(EDITIONS["vegas"]).model_dump(mode="json")
    for listed in figures["city"]["stars"], figures["cards"]["limo"], figures["shows"]["right"]["debts"]:
        listed.reverse()
    figures |= {"name": "Another", "projects": dict(reversed(figures["projects"].items()))}
    assert VEGAS.load(figures).digest() == VEGAS.load(EDITIONS["vegas"]).digest()
    figures["city"]["pars"].sort()
    assert VEGAS.load(figures).digest() != VEGAS.load(EDITIONS["vegas"]).digest()


@pytest.mark.parametrize("game", GAMES)
def test_the_page_starts_on_a_built_in_edition(game):
    kind = find_game(game).edition_type
    assert kind.page_default in kind.files
