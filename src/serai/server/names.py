"""Keeps people who are shown together from reading the same.

A name's skeleton follows Unicode's report on confusable text (UTS 39), and also ignores case and all that is unseen.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files

import regex
from pydantic_core import from_json

BLANKS = r"\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159"
"""The inside of a character class: all that leaves no ink."""
FLAG = r"\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f"
"""The flags of England, Scotland and Wales are spelt with tags, which are invisible anywhere else."""
JOINERS_THAT_SHOW = (
    r"(?<=\p{Joining_Type=D}\p{Mn}*)\u200c(?=\p{Joining_Type=D}|\p{Joining_Type=R})",  # It parts Persian letters.
    r"(?<=\p{Canonical_Combining_Class=Virama})[\u200c\u200d](?=\p{Lo})",  # It shapes an Indic conjunct.
    r"(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})",
)
UNSEEN = regex.compile(rf"({'|'.join([FLAG, *JOINERS_THAT_SHOW])})|[{BLANKS}]")
UNREAD_MARKS = regex.compile(r"^\p{M}+|(\p{M})(?=\p{M}*\1)|(?<=[jl])\u0307")
"""Marks with no letter, marks drawn over themselves, and a dot that is drawn over a letter's own."""
PILE_OF_ACCENTS = regex.compile(r"[\u0300-\u036f]{3,}")
ONLY_ITSELF = regex.compile(r"[\p{Han}\p{Hangul}\p{Extended_Pictographic}]")
"""Unicode calls 士 and 土 confusable, but their readers do not. Other scripts' look-alikes of these still count."""
ASCII_LOOK_ALIKES = str.maketrans({"i": "l", "1": "l", "|": "l", "0": "o", "m": "rn", "`": "'", '"': "''"})
"""A capital I is both an i and an l, so all three are one."""
PERSIAN_FORMS = str.maketrans("\u0643\u064a\u0649", "\u06a9\u06cc\u06cc")
"""Arabic and Persian keyboards give different codes for kaf and for yeh."""


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """One spelling for all the names that a reader could take for each other."""
    letters = unicodedata.normalize("NFD", UNSEEN.sub(r"\1", name))
    plain = "".join(map(_prototype, letters)).casefold().translate(ASCII_LOOK_ALIKES | PERSIAN_FORMS)
    return PILE_OF_ACCENTS.sub("", UNREAD_MARKS.sub("", unicodedata.normalize("NFD", plain.replace(" ", ""))))


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it would read like one of the others."""
    return distinct([name], list(others))[0]


def distinct(names: Sequence[str], reserved: Sequence[str] = ()) -> list[str]:
    """The names, of which the later ones give way to the earlier, and all give way to those that are reserved."""
    taken = {skeleton(name) for name in reserved}
    last_numbers: dict[str, int] = {}
    chosen = []
    for name in names:
        choice, plain = name, skeleton(name)
        while skeleton(choice) in taken:
            last_numbers[plain] = last_numbers.get(plain, 1) + 1
            choice = f"{name} ({last_numbers[plain]})"
        taken.add(skeleton(choice))
        chosen.append(choice)
    return chosen


@lru_cache(maxsize=4096)
def _prototype(letter: str) -> str:
    """What a letter passes for: a Latin one if it or its other case can, as Cyrillic н does by its capital."""
    if letter.isascii():
        return letter
    if (usual := unicodedata.normalize("NFKD", letter)) != letter:
        return "".join(map(_prototype, usual))
    forms = [_look_alike(form) for form in (letter, letter.upper(), letter.casefold())]
    return next((form for form in forms if form.isascii()), forms[-1])


def _look_alike(letter: str) -> str:
    """The letter that stands for a group of look-alikes. Those who read a script tell its own letters apart."""
    if letter.isascii() or ONLY_ITSELF.match(letter):
        return letter
    group = {letter, *_confusables_of(letter)}
    group.update(*map(_confusables_of, list(group)))
    prototype = min(group, key=_precedence)
    return letter if letter.isalpha() and _script(prototype) == _script(letter) != "LATIN" else prototype


def _script(text: str) -> str:
    return unicodedata.name(text[0], "").partition(" ")[0]


def _precedence(text: str) -> tuple[bool, bool, int, int, str]:
    is_ideograph = unicodedata.name(text[0], "").startswith("CJK UNIFIED")
    return not text.isascii(), not is_ideograph, -len(_confusables_of(text)), -len(text), text


def _confusables_of(text: str) -> list[str]:
    """The table has each right-to-left entry between two left-to-right marks."""
    entries = _confusables().get(text) or _confusables().get(f"\u200e{text}\u200e", [])
    return [entry["c"].strip("\u200e") for entry in entries]


@cache
def _confusables() -> dict[str, list[dict[str, str]]]:
    """Unicode's table, read when the first name that is not ASCII needs it."""
    return dict(from_json((files("confusable_homoglyphs") / "confusables.json").read_bytes()))
