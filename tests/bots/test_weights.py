import pickle
import struct
import zlib

import numpy as np
import pytest

import serai
from benchmarks.compact import compacted
from serai.arena.training.packing import Arrays
from serai.bots.compact import MARK
from serai.bots.weights import (
    MOST_BYTES,
    WeightsFile,
    inputs_of,
    layout_of,
    shipped,
    unpacked,
    weights_for,
    with_heading,
)
from serai.core.network import HEADER, ONE, UNITS, dial_size
from serai.games import find_game
from tests.support.games import EDITIONS, random_game

VEGAS = find_game("vegas")
OWN = shipped(VEGAS, VEGAS.edition_type.load(None))
GOOD = with_heading(VEGAS, OWN)
GENERAL = zlib.decompress(shipped(VEGAS))
DIAL_BYTES = 4 * dial_size(unpacked(shipped(VEGAS)).units)
COMPACT = VEGAS.weights_file.with_name("serai-1.net").read_bytes()


def choices(edition=None, **settings):
    views = [random_game("vegas", 1, steps, edition=edition).view(0) for steps in range(5, 25)]
    bot = pickle.loads(pickle.dumps(serai.bot("strong", 1, budget=1, **settings)))
    return [bot.choose(view) for view in views]


def with_units(count):
    own = Arrays.unpacked(OWN)
    return Arrays(own.rows[:, :count], own.heads[:, : count + 1], own.scales, own.dials[:, : 2 * count]).packed(0)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.net"


def test_a_level_plays_by_the_weights_that_it_is_given(file):
    for content, is_as_shipped in (GOOD, True), (OWN, True), (shipped(VEGAS), False):
        file.write_bytes(content)
        assert (choices(weights=file) == choices()) == is_as_shipped


def test_a_heading_may_name_only_the_inputs_that_weights_for_one_edition_read(file):
    file.write_bytes(GOOD.replace(inputs_of("vegas").encode(), layout_of("vegas", in_full=False).digest.encode(), 1))
    assert file.read_bytes() != GOOD
    assert WeightsFile.read(file).packed == OWN


def test_a_built_in_edition_has_its_own_weights_under_any_name_and_a_far_one_has_the_general_ones(file):
    second = VEGAS.edition_type.load("serai-2")
    assert len({OWN, shipped(VEGAS, second), shipped(VEGAS)}) == 3
    renamed = second.model_copy(update={"name": "Ours"})
    for edition, packed in (renamed, shipped(VEGAS, second)), (EDITIONS["vegas"], shipped(VEGAS)):
        file.write_bytes(packed)
        assert choices(edition) == choices(edition, weights=file)


@pytest.mark.parametrize(
    ("game", "built_in", "changes", "stem"),
    [
        ("asara", "serai-1", {}, "serai-1"),
        ("asara", "serai-1", {"recruit": {"fees": [1, 2, 3]}, "lit": {"slots": 2}}, "serai-1"),
        ("asara", "serai-1", {"recruit": {"fees": [2, 3, 4]}}, "serai-1-near"),
        ("asara", "serai-1", {"money": {"income": 17}, "scoring": {"tallest": [10, 5]}}, "serai-1-near"),
        ("asara", "serai-1", {"scoring": {"section": 3, "tower": 5}}, "weights"),
        ("asara", "serai-1", {"money": {"income": 60}}, "weights"),
        ("vegas", "serai-1", {"columns": {"par3": [2, 3]}, "bank": {"penalty": -15}}, "serai-1"),
        ("vegas", "serai-2", {"ribbons": {"boxes": 15}, "city": {"money": ["D2", "C10", "B2", "A9"]}}, "serai-2"),
        ("vegas", "serai-2", {"columns": {"vip": [20, 30]}}, "weights"),
        ("vegas", "serai-1", {"city": {"airport": "C1"}}, "weights"),
    ],
)
def test_an_edition_near_a_built_in_one_and_on_its_board_has_the_weights_for_that_one(game, built_in, changes, stem):
    kind = find_game(game)
    usual = kind.edition_type.load(built_in)
    figures = usual.model_dump(mode="json") | {"name": "Ours"}
    edition = kind.edition_type.load(figures | {part: figures[part] | changes[part] for part in changes})
    expected = WeightsFile.read(kind.weights_file.with_name(f"{stem}.net")).packed
    assert unpacked(shipped(kind, edition)) is unpacked(expected)  # Pytest takes minutes to show how bytes differ.
    assert weights_for(kind.set_up(2, {}, edition)) is unpacked(expected)


def test_every_shipped_file_fits_its_game_and_all_are_under_5_mb():
    files = {name: list(find_game(name).weights_file.parent.glob("*.net")) for name in serai.GAMES}
    for name, own in files.items():
        assert {each.stem.removesuffix("-near") for each in own} == {"weights", *find_game(name).edition_type.files}
        assert {WeightsFile.read(each).game for each in own} == {name}
    assert sum(each.stat().st_size for own in files.values() for each in own) < 5_000_000


@pytest.mark.parametrize("step", [1, 8])
def test_the_compact_form_moves_no_weight_by_more_than_half_a_step(file, step):
    given = Arrays.unpacked(shipped(VEGAS))
    given.rows += np.random.default_rng(0).integers(-200, 200, given.rows.shape) / ONE
    file.write_bytes(compacted(given.packed(0), np.full(len(given.rows), step)))
    read = Arrays.unpacked(WeightsFile.read(file).packed)
    assert np.abs(read.rows - given.rows).max() == step // 2 / ONE
    assert np.array_equal(read.heads, given.heads)
    assert np.array_equal(read.dials, given.dials)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (GOOD[:-1], "damaged"),
        (zlib.compress(bytes(20_000_000)), "damaged"),
        (zlib.compress(GENERAL[:-4] + b"\xff" * 4, 0), "damaged"),
        (zlib.compress(GENERAL[:-DIAL_BYTES], 0), "damaged"),
        (zlib.compress(GENERAL[:-DIAL_BYTES] + bytes(DIAL_BYTES), 0), "damaged"),
        (with_units(UNITS // 2), "damaged"),
        (COMPACT[:-1], "damaged"),
        (MARK + zlib.compress(struct.pack(HEADER, 2**31 - 1, 2**31 - 1, 1)), "damaged"),
        (MARK + zlib.compress(struct.pack(HEADER, -1, UNITS, 1)), "damaged"),
        (MARK + zlib.compress(struct.pack(HEADER, 9_000_000, 0, 1) + bytes(9_000_000)), "damaged"),
        (MARK + zlib.compress(struct.pack(HEADER, 1, UNITS, 1) + b"\xff" * 999), "damaged"),
        (bytes(MOST_BYTES + 1), "10 MB"),
        (b'{"format": 1, "events": []}', "not a weights file"),
        (GOOD.replace(b'"inputs": "', b'"inputs": "0', 1), "another evaluation.*serai train vegas"),
        (GOOD.replace(b'"format": 1', b'"format": 2', 1), "upgrade Serai"),
    ],
    ids=[
        "empty",
        "cut",
        "inflating",
        "not a number",
        "a dial short",
        "no deviation",
        "half a bank",
        "compact and cut",
        "compact and vast",
        "compact with negative rows",
        "compact with no units",
        "compact and overflowing",
        "large",
        "a record",
        "other inputs",
        "newer",
    ],
)
def test_a_file_that_does_not_fit_is_refused_with_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(serai.BadFile, match=cause):
        serai.bot("strong", weights=file)


@pytest.mark.parametrize("command", [["arena"], ["simulate", "--players", 2]], ids=lambda command: command[0])
def test_the_commands_take_weights_for_their_game_and_a_level_that_searches(cli, file, command):
    def run(game, bot):
        return cli(*command, game, "--games", 2, "--bots", f"{bot}:weights={file},easy", "--json")

    file.write_bytes(GOOD)
    assert f"strong:1:weights={file}" in str(run("vegas", "Strong:1").json())
    assert "is for vegas, not for asara" in run("asara", "strong").complaint()
    assert "takes no weights" in run("vegas", "easy").complaint()


def test_a_journal_does_not_mix_the_games_of_changed_weights(cli, file, tmp_path):
    command = "arena", "vegas", "--games", 1, "--bots", f"strong:1:weights={file}", "--journal", tmp_path / "journal"
    file.write_bytes(GOOD)
    assert cli(*command, "--workers", 1).status == 0
    file.write_bytes(shipped(VEGAS))
    assert "another tournament" in cli(*command).complaint()
