"""Bots by name: a level such as `strong`, a user's `module:Class`, or a program, as in `cmd:node bot.js`.

A level or a class may go on with a budget, as in `strong:2000`, and then with parameters, as in `mine:Bot:depth=3`.
A level's only parameter is a file, as in `strong:weights=mine.net`.
"""

import inspect
import re
import secrets
import shlex
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from importlib import import_module
from pathlib import Path

from serai.bots.levels import ALL_LEVELS, JUDGING_LEVELS, Bot, bot
from serai.bots.process import USUAL_TIMEOUT, BotProcess, ProcessBot
from serai.core.documents import fold
from serai.core.errors import BadFile, BadSetup
from serai.core.messages import quoted

MOST_BUDGET = 10**9
WEIGHTS = re.compile(r":\s*weights\s*=", re.IGNORECASE)
PARAMETER = re.compile(r":\s*([^\W\d]\w*)\s*=")
COMMAND = re.compile(r"\s*cmd\s*:", re.IGNORECASE)
CONSTANTS = {"true": True, "false": False, "none": None, "null": None}
SECONDS_TO_START = 20


@dataclass(frozen=True)
class BotSpec:
    """What to make a bot from. Reading one imports nothing."""

    name: str
    """A level, `module:Class`, or `cmd:` and a command line."""
    budget: int | None = None
    weights: str | None = None
    parameters: tuple[tuple[str, str], ...] = ()
    """Arguments for a class's constructor, as they were typed."""
    command: tuple[str, ...] = ()
    """A program and its arguments."""

    @classmethod
    def parse(cls, text: str) -> "BotSpec":
        if prefix := COMMAND.match(text):
            line = text[prefix.end() :].strip()
            return cls(f"cmd:{line}", command=_words(line))
        head, *pairs = (part.strip() for part in PARAMETER.split(text))
        spec = cls._parse_head(head)
        if not spec.is_built_in:
            names = pairs[::2] + ["budget"] * (spec.budget is not None)
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise BadSetup(f"The bot {spec.name} is given {quoted(twice)} twice")
            return replace(spec, parameters=tuple(zip(pairs[::2], pairs[1::2], strict=True)))
        if not pairs:
            return spec
        if fold(pairs[0]) != "weights":
            raise BadSetup(f"A level has no parameter {quoted(pairs[0])}: it is written as in strong:2000:weights=FILE")
        if spec.name not in JUDGING_LEVELS:
            raise BadSetup(f"The bot {spec.name} does not search, so it takes no weights")
        return replace(spec, weights=WEIGHTS.split(text, maxsplit=1)[1].strip())

    @classmethod
    def _parse_head(cls, text: str) -> "BotSpec":
        head, *rest = (part.strip() for part in text.split(":"))
        if rest and _is_dotted_name(rest[0]):
            module = head.removesuffix(".py").removeprefix("./").replace("/", ".")
            if not _is_dotted_name(module.replace("-", "_")):
                raise BadSetup(f"{quoted(head)} is not a module's name: give one that imports from the current folder")
            return cls(f"{module}:{rest[0]}", _budget(rest[1:]))
        level = fold(head)
        if level not in ALL_LEVELS:
            raise BadSetup(
                f"There is no bot {quoted(text)}: give a level ({', '.join(ALL_LEVELS)}), module:Class or cmd:PROGRAM"
            )
        if rest and level not in JUDGING_LEVELS:
            raise BadSetup(f"The bot {level} does not search, so it takes no budget")
        return cls(level, _budget(rest))

    def __str__(self) -> str:
        budget = "" if self.budget is None else f":{self.budget}"
        pairs = self.parameters if self.weights is None else [("weights", self.weights)]
        return self.name + budget + "".join(f":{name}={value}" for name, value in pairs)

    @property
    def is_built_in(self) -> bool:
        return self.name in ALL_LEVELS

    def make(self, seed: int | None = None, timeout: float = USUAL_TIMEOUT) -> Bot:
        """A new bot. A user's class is given the seed only if its constructor names `seed`.

        `timeout` is the seconds that a program may take for one answer.
        """
        if self.command:
            return ProcessBot(self.start_command(timeout), self.own_seed(seed), timeout)
        if self.is_built_in:
            return bot(self.name, seed, budget=self.budget, weights=self.weights)
        kind = self.user_class()
        return kind(**self._arguments(kind, seed))

    def start_command(self, timeout: float) -> BotProcess:
        return BotProcess(self.name, self.command, max(timeout, SECONDS_TO_START))

    def own_seed(self, seed: int | None) -> int:
        """The seed that the bot's process is told. A program's fits the integers of any language."""
        seed = secrets.randbits(64) if seed is None else seed
        return seed % 2**31 if self.command else seed

    def user_class(self) -> type[Bot]:
        """Import the class, looking in the current folder first, and check that it can be a bot."""
        module_name, class_name = self.name.split(":")
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        try:
            module = import_module(module_name)
        except (Exception, SystemExit) as cause:
            hint = f". A budget is a whole number, as in {module_name}:2000" if module_name in JUDGING_LEVELS else ""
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

    def _arguments(self, kind: type, seed: int | None) -> dict[str, object]:
        declared = inspect.signature(kind).parameters
        arguments: dict[str, object] = {"seed": seed} if "seed" in declared else {}
        if self.budget is not None:
            arguments["budget"] = self.budget
        return arguments | {name: _value(text, declared.get(name)) for name, text in self.parameters}


def load_bot(spec: str, seed: int | None = None, timeout: float = USUAL_TIMEOUT) -> Bot:
    """The bot that a spec names. A user's code runs in this process, so never pass a stranger's spec."""
    parsed = BotSpec.parse(spec)
    try:
        return parsed.make(seed, timeout)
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


def _words(line: str) -> tuple[str, ...]:
    """A command line, split as a shell would. No shell runs it."""
    try:
        words = shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError as cause:
        raise BadSetup(f"Cannot read the command {quoted(line, 200)}: {cause}") from None
    if not words:
        raise BadSetup("cmd: needs a program to run, as in cmd:node bot.js")
    return tuple(words)


def _value(text: str, declared: inspect.Parameter | None) -> object:
    """A number, a truth value or None if it reads as one, unless the constructor wants text."""
    if declared and (declared.annotation in (str, "str") or isinstance(declared.default, str)):
        return text
    for read in int, float, lambda text: CONSTANTS[fold(text)]:
        with suppress(ValueError, KeyError):
            return read(text)
    return text


def _budget(parts: list[str]) -> int | None:
    if not parts:
        return None
    text = fold(":".join(parts))
    if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_BUDGET):
        raise BadSetup(f"A budget is a whole number from 1 to {MOST_BUDGET:,}, not {quoted(text)}")
    return int(text)
