"""Weights files: one line of JSON that says what the weights are for, and then the packed weights.

A file with no such line is told by its sizes alone. The shipped ones have none, and are in the form of `compact`.
"""

import hashlib
import json
import math
import os
import struct
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from serai.bots import compact
from serai.bots.judge import FIRST_LINE
from serai.core.edition import Edition
from serai.core.errors import BadFile
from serai.core.evaluation import survey
from serai.core.messages import quoted
from serai.core.network import HEADER, UNITS, Weights, dial_size, offsets
from serai.core.rules import Rules
from serai.games import GAMES, find_game

FORMAT = 1
MOST_BYTES = 10_000_000
"""Of a file, and of the weights in it when they are inflated."""
TUNED_FOLDER = "SERAI_TUNED_FOLDER"
"""The variable by which a server tells its workers where the weights are that it has tuned for the club's editions."""


@dataclass(frozen=True)
class Layout:
    """The sizes that a game's evaluation needs of its weights."""

    digest: str
    slots: int
    rows: int
    ladders: list[tuple[int, int, int]]
    heads: int
    dials: int
    """Weights for one edition have none."""


@dataclass(frozen=True)
class WeightsFile:
    """A file that has been checked, and fits the evaluation of its game."""

    path: str
    game: str
    packed: bytes

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "WeightsFile":
        try:
            with Path(path).open("rb") as file:
                content = file.read(MOST_BYTES + 1)
        except (OSError, ValueError, TypeError) as cause:
            raise BadFile(f"Cannot read {quoted(str(path), 200)}: {getattr(cause, 'strerror', cause)}") from None
        return _checked(str(path), content)

    def packed_for(self, game: str) -> bytes:
        if game != self.game:
            raise _unfit(self.path, f"is for {self.game}, not for {game}", game)
        return self.packed


def with_heading(kind: type[Rules], packed: bytes) -> bytes:
    """The content of a weights file."""
    return json.dumps({"format": FORMAT, "game": kind.name, "inputs": inputs_of(kind.name)}).encode() + b"\n" + packed


def inputs_of(game: str) -> str:
    """A digest of what the game's evaluation reads and predicts. Weights fit only the inputs that they learned on."""
    return layout_of(game, in_full=True).digest


def is_in_full(game: str, rows: int) -> bool:
    """Whether weights with so many rows read the traits that are for many editions."""
    return rows > layout_of(game, in_full=False).rows


@cache
def layout_of(game: str, *, in_full: bool) -> Layout:
    kind = find_game(game)
    rules = kind.set_up(kind.player_counts[0], {})
    evaluator, dials = rules.evaluator(), len(kind.key_figures(rules.edition))
    evaluator.in_full = in_full
    found = survey(evaluator, rules.initial_state())
    facts = json.dumps([found.slot, found.first_row, found.ladders, evaluator.line_names, dials])
    digest = hashlib.sha256(facts.encode()).hexdigest()[:16]
    return Layout(digest, found.slot, found.first_row, found.ladders, FIRST_LINE + len(evaluator.line_names), dials)


def shipped(kind: type[Rules], edition: Edition | None = None) -> bytes:
    """Packed weights: those for the built-in edition that this one is or is near, or else the general ones."""
    return _packed_in(_shipped_file(kind, edition) if edition else kind.weights_file)


def weights_for(rules: Rules) -> Weights:
    """What bots and the coach judge by, unless they are given other weights."""
    own, name = _files_for(rules)
    folder = os.environ.get(TUNED_FOLDER)
    return unpacked(_packed_in(Path(folder, name) if folder and Path(folder, name).exists() else own))


def tuned_name(game: str, digest: str) -> str:
    return f"{game}-{digest}.net"


@lru_cache(maxsize=64)
def _files_for(rules: Rules) -> tuple[Path, str]:
    return _shipped_file(type(rules), rules.edition), tuned_name(rules.name, rules.edition.digest())


def _shipped_file(kind: type[Rules], edition: Edition) -> Path:
    editions = kind.edition_type
    distance, name = min((_distance(kind, edition, editions.built_in(name)), name) for name in editions.files)
    if distance > kind.near_distance:
        return kind.weights_file
    own, near = (kind.weights_file.with_name(f"{stem}.net") for stem in (name, f"{name}-near"))
    return near if distance and near.exists() else own


def _distance(kind: type[Rules], one: Edition, other: Edition) -> float:
    """Between their key figures, each in standard deviations of the editions that the general weights learned from."""
    if one.board() != other.board():
        return math.inf
    gaps = [ours - theirs for ours, theirs in zip(kind.key_figures(one), kind.key_figures(other), strict=True)]
    if not any(gaps):
        return 0.0
    deviations = _deviations(kind.weights_file, len(gaps))
    return math.hypot(*(gap / deviation for gap, deviation in zip(gaps, deviations, strict=True)))


@cache
def _deviations(file: Path, dials: int) -> list[float]:
    """Both forms end with the dials, so the rows need not be unpacked."""
    data = _inflated(file.read_bytes().removeprefix(compact.MARK))
    dial = struct.Struct(f"<{dial_size(struct.unpack_from(HEADER, data)[1])}f")
    return [numbers[1] for numbers in dial.iter_unpack(data[-dials * dial.size :])]


@lru_cache(maxsize=16)
def _packed_in(file: Path) -> bytes:
    return _packed(_split(file.read_bytes())[1])


@lru_cache(maxsize=16)
def unpacked(packed: bytes) -> Weights:
    return Weights(packed)


@lru_cache(maxsize=16)
def _checked(path: str, content: bytes) -> WeightsFile:
    if len(content) > MOST_BYTES:
        raise _unfit(path, f"is over the limit of {MOST_BYTES // 1_000_000} MB")
    line, body = _split(content)
    games = [_game_of(path, line)] if line else GAMES
    with suppress(zlib.error, struct.error, ValueError, OverflowError):
        packed = _packed(body)
        data = _inflated(packed)
        for game in games:
            if _fits(data, game):
                return WeightsFile(path, game, packed)
    raise _unfit(path, "is damaged, or does not hold weights that fit this Serai's evaluation")


def _split(content: bytes) -> tuple[bytes, bytes]:
    """The heading, if there is one, and the rest."""
    line, _, body = content.partition(b"\n")
    return (line, body) if content.startswith(b"{") else (b"", content)


def _packed(body: bytes) -> bytes:
    return compact.expanded(_inflated(body.removeprefix(compact.MARK))) if body.startswith(compact.MARK) else body


def _game_of(path: str, line: bytes) -> str:
    try:
        heading: dict[str, Any] = json.loads(line[:1000])
        version, game, inputs = int(heading["format"]), heading["game"], heading["inputs"]
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise _unfit(path, "is not a weights file") from None
    if version > FORMAT:
        raise BadFile(f"{quoted(path, 200)} is of format {version}, newer than this Serai's {FORMAT}: upgrade Serai")
    if game not in GAMES:
        raise _unfit(path, f"is for the unknown game {quoted(game)}")
    if inputs not in (inputs_of(game), layout_of(game, in_full=False).digest):
        raise _unfit(path, "was trained for another evaluation than this Serai's", game)
    return str(game)


def _inflated(deflated: bytes) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(deflated, MOST_BYTES)
    if not stream.eof:
        raise zlib.error("The data is cut short, or is over the limit")
    return data


def _fits(data: bytes, game: str) -> bool:
    rows, units, heads = struct.unpack_from(HEADER, data)
    layout = layout_of(game, in_full=is_in_full(game, rows))
    _, first_head, first_dial = offsets(rows, units, heads)
    return (
        (rows, heads) == (layout.rows, layout.heads)
        and units > 0
        and units % UNITS == 0
        and len(data) in (first_dial, first_dial + 4 * layout.dials * dial_size(units))
        and all(math.isfinite(weight) for (weight,) in struct.iter_unpack("<f", data[first_head:]))
        and all(dial[1] > 0 for dial in struct.iter_unpack(f"<{dial_size(units)}f", data[first_dial:]))
    )


def _unfit(path: str, fault: str, game: str = "GAME") -> BadFile:
    return BadFile(f"{quoted(path, 200)} {fault}. Make it again with: serai train {game} --from shipped --out FILE")
