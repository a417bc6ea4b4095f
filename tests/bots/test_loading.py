import sys

import pytest

import serai
from serai.bots.loading import BotSpec, load_bot

MODULE = """
class Plain:
    def choose(self, view):
        return view["legal_moves"][0]

class Seeded(Plain):
    def __init__(self, seed, budget=5):
        self.seed, self.budget = seed, budget

class Tuned(Plain):
    def __init__(self, depth=1, label="", **others):
        self.given = {"depth": depth, "label": label, **others}

class Needy(Plain):
    def __init__(self, weights):
        pass

class Broken(Plain):
    def __init__(self):
        raise OSError("no\\nweights\\x1b")

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def _folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(MODULE)
    (tmp_path / "bad_syntax.py").write_text("def (")
    (tmp_path / "quitter.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("own_bots", None)


@pytest.mark.parametrize(
    ("text", "spec"),
    [
        (" Easy ", BotSpec("easy")),
        ("STRONG : 2000", BotSpec("strong", 2000)),
        ("own_bots:Plain", BotSpec("own_bots:Plain")),
        ("./bots/mine.py:Plain", BotSpec("bots.mine:Plain")),
        ("own_bots:Seeded:7", BotSpec("own_bots:Seeded", 7)),
        ("mine:Bot:7: depth = 3:weights=C:/a", BotSpec("mine:Bot", 7, None, (("depth", "3"), ("weights", "C:/a")))),
        ("strong:weights=a:b=c.net", BotSpec("strong", weights="a:b=c.net")),
        (" CMD: node 'a b.js' x:y=1", BotSpec("cmd:node 'a b.js' x:y=1", command=("node", "a b.js", "x:y=1"))),
    ],
)
def test_a_spec_is_read_as_people_type_it(text, spec):
    assert BotSpec.parse(text) == spec == BotSpec.parse(str(spec))


def test_a_level_loads_as_the_built_in_bot():
    assert type(load_bot("random", 1)) is type(serai.bot("random"))


def test_a_class_in_the_current_folder_needs_no_constructor():
    assert load_bot("own_bots:Plain", 1).choose({"legal_moves": ["done"]}) == "done"


def test_a_constructor_gets_the_seed_and_the_budget_that_it_names():
    assert vars(load_bot("own_bots:Seeded", 3)) == {"seed": 3, "budget": 5}
    assert vars(load_bot("own_bots:Seeded:9", 3)) == {"seed": 3, "budget": 9}


def test_parameters_reach_the_constructor_as_the_values_that_they_spell():
    bot = load_bot("own_bots:Tuned:depth=3:label=007:rate=.5:greedy=False:book=none:style=bold")
    expected = {"depth": 3, "label": "007", "rate": 0.5, "greedy": False, "book": None, "style": "bold"}
    assert repr(bot.given) == repr(expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("own_bots:Seeded:dpeth=3", "unexpected keyword argument 'dpeth'"),
        ("own_bots:Tuned:depth=3:depth=4", "'depth' twice"),
        ("strong:depth=3", "no parameter 'depth'"),
        ("cmd: ", "needs a program"),
        ("cmd:node 'bot.js", "No closing quotation"),
        ("cmd:./absent", "Cannot run './absent'"),
        ("", "There is no bot ''"),
        ("genius", "random, easy, .*strong, master"),
        ("easy:10", "takes no budget"),
        ("strong:0", "from 1 to"),
        ("strong:1.5", "whole number"),
        ("strong:lots", "as in strong:2000"),
        ("../up:Bot", "not a module's name"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("bad_syntax:Bot", "SyntaxError"),
        ("quitter:Bot", "SystemExit: 3"),
        ("own_bots:Missing", "has no class 'Missing'"),
        ("own_bots:Mute", r"choose\(view\)"),
        ("own_bots:Needy", "weights"),
        ("own_bots:Plain:5", "budget"),
        ("own_bots:Broken", "raised OSError: no weights$"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(text, cause):
    with pytest.raises(serai.BadSetup, match=cause):
        load_bot(text)
