"""The page's catalogues say everything, in every language."""

import json
import re
from collections import defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import serai
from serai.core import messages
from serai.core.messages import Catalogue
from tests.support.games import random_game

SOURCE = Path(__file__).parents[2] / "web" / "src"
PACKAGE = Path(serai.__file__).parent
LANGUAGES = ["en", "zh-Hant", "ja"]
TRANSLATIONS = LANGUAGES[1:]
FOLDERS = sorted(SOURCE.glob("**/locales"))
PLACEHOLDER = re.compile(r"\{(\w+)(?::[\w.]+|(\|[^|}]*\|[^}]*))?\}")


@cache
def words(language):
    parts = [json.loads((folder / f"{language}.json").read_text(encoding="utf-8")) for folder in FOLDERS]
    merged = {key: template for part in parts for key, template in part.items()}
    assert len(merged) == sum(map(len, parts)), "Two catalogues have the same key"
    return merged


@cache
def codes():
    """The English template of every code that the engine, the server or the coach can send."""
    names = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in PACKAGE.glob("**/text.py")]
    modules = [messages, *map(import_module, names)]
    catalogues = [value for module in modules for value in vars(module).values() if isinstance(value, Catalogue)]
    return {f"{each.prefix}.{code}": template for each in catalogues for code, template in each.templates.items()}


@cache
def logged_params():
    """A log entry may have parameters that its English text does not use."""
    params = defaultdict(set)
    for name in serai.GAMES:
        presets = serai.new_game(name, 2).rules.presets.values() or [{}]
        for entry in (entry for options in presets for entry in random_game(name, 2, **options).view(0)["log"]):
            params[entry["code"]] |= {"who", *entry["params"]}
    return params


def shown(template):
    """The values that a template shows. One that only chooses between a singular and a plural is not shown."""
    return {name for name, plural in PLACEHOLDER.findall(template) if not plural}


def english(key):
    return words("en").get(key) or codes()[key]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_every_message_and_no_other(language):
    assert set(words(language)) == set(words("en")) | set(codes())


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_shows_the_values_that_the_english_shows(language):
    def values(template):
        return {"seat" if name == "who" else name for name in shown(template)}

    assert {key: text for key, text in words(language).items() if values(text) != values(english(key))} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_code_is_worded_with_only_the_parameters_that_come_with_it(language):
    def known(code):
        fields = shown(codes()[code])
        return fields | logged_params()[code] | ({"who"} if "seat" in fields else set())

    unknown = {code: shown(words(language).get(code, "")) - known(code) for code in codes()}
    assert {code: names for code, names in unknown.items() if names} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_template_is_empty_or_has_a_broken_placeholder(language):
    assert [
        key for key, text in words(language).items() if not text or re.search("[{}]", PLACEHOLDER.sub("", text))
    ] == []


def test_english_names_players_where_the_engine_numbers_seats():
    assert [code for code, text in codes().items() if "Seat {seat}" in text and code not in words("en")] == []


def test_every_message_that_the_page_asks_for_by_name_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("**/*.ts*"))
    asked = set(re.findall(r'\bt\(\s*"([\w.]+)"', source))
    assert len(asked) > 100
    assert asked - set(words("en")) == set()


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_game_names_its_options_presets_and_lines_of_score(name):
    game = random_game(name, 2)
    choices = game.rules.choices
    keys = [
        "title",
        "tagline",
        *(f"option.{option}" for option in choices),
        *(f"option.{option}.{value}" for option in choices for value in choices[option] if isinstance(value, str)),
        *(f"preset.{preset}" for preset in game.rules.presets),
        *(f"score.{line}" for line in game.result().breakdown[0]),
    ]
    assert [key for key in keys if f"{name}.{key}" not in words("en")] == []
