"""Bots by name: a level such as `strong`, or a user's `module:Class`.

Either may go on with a budget, as in `strong:2000`, and a level may end in a file, as in `strong:weights=mine.net`.
"""

import inspect
import re
import sys
import traceback
from dataclasses import dataclass, replace
from functools import reduce
from importlib import import_module
from pathlib import Path

from serai.bots.levels import BUDGETS, LEVELS, Bot, bot
from serai.core.documents import fold
from serai.core.errors import BadFile, BadSetup
from serai.core.messages import quoted

MOST_BUDGET = 10**9
WEIGHTS = re.compile(r":\s*weights\s*=", re.IGNORECASE)


@dataclass(frozen=True)
class BotSpec:
    """What to make a bot from. Reading one imports nothing."""

    name: str
    """A level, or `module:Class`."""
    budget: int | None = None
    weights: str | None = None

    @classmethod
    def parse(cls, text: str) -> "BotSpec":
        text, *files = WEIGHTS.split(text, maxsplit=1)
        spec = cls._parse_without_weights(text)
        if files and spec.name not in BUDGETS:
            raise BadSetup(f"Only {' and '.join(BUDGETS)} take weights, not {spec.name}")
        return replace(spec, weights=files[0].strip()) if files else spec

    @classmethod
    def _parse_without_weights(cls, text: str) -> "BotSpec":
        head, *rest = (part.strip() for part in text.split(":"))
        if rest and _is_dotted_name(rest[0]):
            module = head.removesuffix(".py").removeprefix("./").replace("/", ".")
            if not _is_dotted_name(module.replace("-", "_")):
                raise BadSetup(f"{quoted(head)} is not a module's name: give one that imports from the current folder")
            return cls(f"{module}:{rest[0]}", _budget(rest[1:]))
        level = fold(head)
        if level not in LEVELS:
            raise BadSetup(f"There is no bot {quoted(text)}: give a level ({', '.join(LEVELS)}) or module:Class")
        if rest and level not in BUDGETS:
            raise BadSetup(f"The bot {level} does not search, so it takes no budget")
        return cls(level, _budget(rest))

    def __str__(self) -> str:
        budget = "" if self.budget is None else f":{self.budget}"
        return self.name + budget + ("" if self.weights is None else f":weights={self.weights}")

    @property
    def is_built_in(self) -> bool:
        return self.name in LEVELS

    def make(self, seed: int | None = None) -> Bot:
        """A new bot. A user's class is given the seed only if its constructor names `seed`."""
        if self.is_built_in:
            return bot(self.name, seed, budget=self.budget, weights=self.weights)
        kind = self.user_class()
        return kind(**self._arguments(kind, seed))

    def user_class(self) -> type[Bot]:
        """Import the class, looking in the current folder first, and check that it can be a bot."""
        module_name, class_name = self.name.split(":")
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        try:
            module = import_module(module_name)
        except (Exception, SystemExit) as cause:
            hint = f". A budget is a whole number, as in {module_name}:2000" if module_name in BUDGETS else ""
            raise BadSetup(f"Cannot import {quoted(module_name)}: {describe(cause)}{hint}") from cause
        try:
            kind = reduce(getattr, class_name.split("."), module)
        except AttributeError:
            raise BadSetup(f"The module {module_name} has no class {quoted(class_name)}") from None
        if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
            raise BadSetup(f"{self.name} is not a bot: it must be a class with a method choose(view)")
        try:
            inspect.signature(kind).bind(**self._arguments(kind, None))
        except TypeError as cause:
            raise BadSetup(f"The constructor of {self} does not fit: {cause}") from None
        return kind

    def _arguments(self, kind: type, seed: int | None) -> dict[str, int | None]:
        arguments = {"seed": seed} if "seed" in inspect.signature(kind).parameters else {}
        return arguments if self.budget is None else {**arguments, "budget": self.budget}


def load_bot(spec: str, seed: int | None = None) -> Bot:
    """The bot that a spec names. A user's code runs in this process, so never pass a stranger's spec."""
    parsed = BotSpec.parse(spec)
    try:
        return parsed.make(seed)
    except (BadSetup, BadFile):
        raise
    except Exception as cause:
        raise BadSetup(f"The constructor of {parsed} raised {describe(cause)}") from cause


def describe(error: BaseException) -> str:
    """An error from a user's code as one short, printable line."""
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in str(error)[:300]).split())
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def describe_with_place(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{describe(error)}, at line {frame.lineno} of {Path(frame.filename).name}"


def _is_dotted_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _budget(parts: list[str]) -> int | None:
    if not parts:
        return None
    text = fold(":".join(parts))
    if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_BUDGET):
        raise BadSetup(f"A budget is a whole number from 1 to {MOST_BUDGET:,}, not {quoted(text)}")
    return int(text)
