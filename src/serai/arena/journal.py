"""A tournament's finished games, one line of JSON each, so that an interrupted run can go on."""

import hashlib
import json
import os
import secrets
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from serai.arena.match import Outcome
from serai.arena.tournament import Tournament
from serai.bots.loading import BotSpec
from serai.bots.weights import WeightsFile
from serai.core.errors import BadFile

FORMAT = 1
GAMES_OF_RELEASE = "0.1.0"
"""It is part of every released journal's fingerprint, so it must not follow Serai's version."""


def fingerprint(tournament: Tournament) -> str:
    """The same for runs whose games may be mixed: those that differ at most in how many they play."""
    rules = tournament.rules
    set_up = [rules.name, rules.players, rules.options, rules.edition_data(), tournament.seed, tournament.timeout]
    bots = [(name, _source(BotSpec.parse(name))) for name in tournament.bots]
    return hashlib.sha256(json.dumps([GAMES_OF_RELEASE, set_up, bots]).encode()).hexdigest()[:20]


def _source(spec: BotSpec) -> str | None:
    """A digest of a user's module, program or weights, so that an edited bot does not inherit its old games."""
    if spec.weights is not None:
        return hashlib.sha256(WeightsFile.read(spec.weights).packed).hexdigest()
    if spec.is_built_in:
        return None
    if spec.command:
        named = [Path(word) for word in spec.command if os.path.isfile(word)]  # noqa: PTH113 - a word may be too long
        return hashlib.sha256(b"".join(file.read_bytes() for file in named)).hexdigest()
    module = spec.name.partition(":")[0].replace(".", "/")
    files = (Path(folder, module + ending) for folder in ["", *sys.path] for ending in ("/__init__.py", ".py"))
    return next((hashlib.sha256(file.read_bytes()).hexdigest() for file in files if file.is_file()), None)


class Journal:
    """Its first line names the tournament and the seed, which is drawn here if the tournament has none."""

    def __init__(self, tournament: Tournament, path: Path | None) -> None:
        self._path = path
        self.seed = secrets.randbelow(2**48) if tournament.seed is None else tournament.seed
        self.outcomes: dict[int, Outcome] = {}
        heading = {"format": FORMAT, "tournament": fingerprint(tournament), "seed": self.seed}
        if path and path.is_file() and path.stat().st_size:
            self._read(path, heading, tournament.games)
        else:
            self._append(heading)

    def add(self, outcome: Outcome) -> None:
        self._append(asdict(outcome))
        self.outcomes[outcome.number] = outcome

    def _append(self, line: dict[str, Any]) -> None:
        """The line break comes first, so that a line cut short by a crash spoils no other."""
        if self._path:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(("\n" if file.tell() else "") + json.dumps(line))

    def _read(self, path: Path, heading: dict[str, Any], games: int) -> None:
        outcome_type = TypeAdapter(Outcome)
        with path.open("rb") as file:
            try:
                found = json.loads(file.readline(10_000))
                self.seed, is_ours = int(found["seed"]), found == {**heading, "seed": found["seed"]}
            except (ValueError, TypeError, KeyError, RecursionError):
                raise BadFile(f"{path} is not a tournament's journal") from None
            if not is_ours:
                raise BadFile(f"{path} is the journal of another tournament: the set-up, the seed or a bot differs")
            for line in file:
                try:
                    outcome = outcome_type.validate_json(line)
                except ValidationError:
                    continue  # Its game is played again.
                if outcome.number <= games:
                    self.outcomes[outcome.number] = outcome
