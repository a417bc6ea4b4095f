"""Which names read the same. The look-alikes are spelt with escapes, so that a reader can tell them apart."""

# ruff: noqa: RUF001 - ambiguous letters are what it tests

import subprocess
import sys

import pytest

from serai.server import user_text
from serai.server.names import distinct, skeleton, unlike


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


ALIKE = {
    "joiners": ["North", "Nor\u200dth", "North\u200c", "\u2060North", "No\u034frth", "Nor\u00adth"],
    "selectors": ["North", "North\ufe0f", "N\ufe00orth", "North\U000e0100", "North\u180b", "North\U000e0061"],
    "fillers": ["North", "North\u3164", "\uffa0North", "North\u2800", "North\u115f\u1160", "North\u17b4", "Nor th"],
    "case and width": ["North", "NORTH", "north", "\uff2e\uff4f\uff52\uff54\uff48", "\U0001d40dorth"],
    "other scripts": ["North", "N\u043erth", "N\u03bfrth", "\u039dorth", "NOR\u0422\u041d", "N\u0585rth", "N0rth"],
    "all Cyrillic": ["Cop", "\u0421\u043e\u0440"],
    "strokes": ["Bill", "BiII", "Bi11", "Bi||", "B\u0456ll", "B\u0131ll", "Bi\u0307ll", "BILL", "Bi\u04c0\u0399"],
    "rn": ["Tom", "Torn", "TOM", "TO\u041c"],
    "accents": ["José", "Jose\u0301", "José\u0301", "Jos\u0435\u0301", "JOSÉ", "\u0301José"],
    "a pile of accents": ["North", "No\u0300\u0301\u0302\u0316rth"],
    "apostrophes": ["O'Neil", "O\u2019Neil", "O\u02bcNeil", "O`Neil"],
    "Russian": ["Нина", "НИНА", "нина", "H\u0438\u043da"],
    "German": ["Strauß", "STRAUSS"],
    "Japanese": ["タロー", "\uff80\uff9b\uff70", "\u5915\u53e3\u4e00", "タ\u200dロー"],
    "voiced kana": ["ガイ", "カ\u3099イ", "\uff76\uff9e\uff72"],
    "Chinese": ["金一", "\uf90a一", "\u2fa6\u2f00", "金\U000e0100一"],
    "Persian": ["کیان", "\u0643\u064aان", "کیان\u200c", "کیا\u200cن", "ک\u200dیان"],
    "Hindi": ["राम", "रा\u200dम", "राम\u200c"],
    "emoji": ["❤", "❤\ufe0f", "❤\u200d"],
}
UNALIKE = {
    "Latin": ["Ann", "Anna", "Nan", "Van", "Jose", "José", "Hùng", "Hưng", "Hung", "Nguyễn", "Nguyên", "P1", "P2"],
    "emoji": [
        "👩\u200d🚀",
        "👩🚀",
        "👩\u200d🔬",
        "👩",
        "👍",
        "👍🏽",
        "👍🏿",
        "🌙",
        "🌛",
        "1\ufe0f\u20e3",
        "1",
        "⭕",
        "⚪",
    ],
    "flags": ["🇯🇵", "🇹🇼", "🏴", flag("gbeng"), flag("gbsct"), flag("gbwls")],
    "Persian": ["نامه\u200cای", "نامهای", "پری", "بری", "ثری", "تری", "سارا", "شارا", "گل", "کل", "ژاله", "زاله"],
    "Hindi": ["कल", "काल", "कुल", "कूल", "किल", "कील", "केल", "कैल", "हस", "हंस", "हँस", "क्ष", "क्\u200dष", "कष"],
    "Chinese": ["士", "土", "日", "曰", "未", "末", "己", "已", "口", "囗", "陳", "陈"],
    "Japanese": ["はは", "ばば", "ぱぱ", "ハハ", "ゆき", "ゆぎ", "びよういん", "びょういん", "ソン", "ンソ"],
    "Korean": ["악가", "아까", "민수", "민소"],
    "Thai": ["คำ", "ดำ", "ตำ", "ชาย", "ซาย"],
    "Russian": ["Мария", "Марья", "Маша", "Миша", "Саша", "Паша", "Даша"],
}


@pytest.mark.parametrize("names", ALIKE.values(), ids=ALIKE)
def test_look_alikes_have_one_skeleton(names):
    assert [name for name in names if skeleton(name) != skeleton(names[0])] == []


@pytest.mark.parametrize("names", UNALIKE.values(), ids=UNALIKE)
def test_different_words_stay_distinct_and_intact(names):
    assert distinct([user_text.name(name, 32) for name in names]) == names


def test_later_names_give_way_with_a_number_that_is_free():
    assert distinct(["East", "East (2)", "east", "E\u0430st"]) == ["East", "East (2)", "east (3)", "E\u0430st (4)"]
    assert distinct(["East", "West"], reserved=["EAST", "EAST"]) == ["East (2)", "West"]
    assert unlike("East", iter(["East", "East\uff082\uff09"])) == "East (3)"
    assert unlike("West", ["East"]) == "West"


def test_plain_names_do_not_load_the_table_of_look_alikes():
    code = "import sys, serai.server.names as n; n.skeleton('North'); print('confusable_homoglyphs' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
