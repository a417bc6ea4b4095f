import random
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

import serai
from serai.arena import training
from serai.arena.training import checkpoints
from serai.arena.training.experience import TO_LINES, TO_SCORE
from serai.arena.training.learner import Learner
from serai.arena.training.packing import Arrays
from serai.arena.training.selfplay import play_games
from serai.bots import Estimator
from serai.bots.weights import WeightsFile, layout_of, shipped
from serai.games import find_game
from tests.support.games import EDITIONS, random_game, with_colours_reversed
from tests.support.programs import ROOT


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_few_generations_of_self_play_raise_the_scores(name, monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 4000)
    scores = []
    with ThreadPoolExecutor(1) as executor:
        training.train(find_game(name), 8, 0, executor, lambda experience: scores.append(np.mean(experience.scores)))
    assert scores[-1] > scores[0] + 5


def test_colours_are_learned_from_the_least_prize_to_the_greatest():
    kind = find_game("asara")
    played = play_games("asara", shipped(kind, kind.edition_type.load(None)), 3000, 0.0, 1, with_colours_reversed())
    least, *_, greatest = played.targets[:, TO_LINES + 2 : TO_LINES + 7].mean(axis=0)
    assert greatest > 2 * least > 0


def test_one_seed_gives_the_same_games():
    weights = Learner(find_game("vegas"), 0).packed()
    one, same, other = (play_games("vegas", weights, 200, 1.0, seed) for seed in (1, 1, 2))
    assert np.array_equal(one.targets, same.targets)
    assert one.targets[:50, TO_SCORE].tolist() != other.targets[:50, TO_SCORE].tolist()


@pytest.mark.parametrize("name", serai.GAMES)
def test_only_games_on_varied_editions_note_their_key_figures(name):
    kind = find_game(name)
    one, many = (play_games(name, shipped(kind), 1500, 0.0, 1, varied=varied) for varied in (False, True))
    assert one.key_figures.shape == (len(one.rows), 0)
    assert many.key_figures.shape == (len(many.rows), len(kind.key_figures(kind.edition_type.load(None))))
    assert len(np.unique(many.key_figures, axis=0)) > 3


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_training_on_varied_editions_learns_dials_and_has_more_units_and_traits(name, monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 2000)
    kind = find_game(name)
    with ThreadPoolExecutor(1) as executor:
        one, many = (training.train(kind, 2, 0, executor, lambda _: None, varied=varied) for varied in (False, True))
    assert len(Arrays.unpacked(one).dials) == 0
    assert Arrays.unpacked(one).rows.shape == (layout_of(name, in_full=False).rows, 128)
    assert Arrays.unpacked(many).rows.shape == (layout_of(name, in_full=True).rows, 512)
    assert np.abs(Arrays.unpacked(many).dials).max(axis=1).min() > 0


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_tuning_starts_from_the_general_weights_as_they_judge_its_edition(name, tmp_path):
    kind, game = find_game(name), random_game(name, 2, 20, edition=EDITIONS[name])

    def margins(edition):
        (tmp_path / "set.net").write_bytes(Learner(kind, 0, shipped(kind), edition).packed())
        estimator, seat = Estimator(game.rules, WeightsFile.read(tmp_path / "set.net")), game.to_act[0]
        return [estimator.after(game.state, seat, move).margin for move in game.state.moves(seat)]

    assert margins(game.rules.edition) == pytest.approx(margins(None), abs=0.1)
    assert margins(kind.edition_type.load(None)) != pytest.approx(margins(None), abs=0.5)


@pytest.mark.parametrize("name", serai.GAMES)
def test_varied_editions_are_valid_and_differ(name):
    kind = find_game(name)
    editions = [kind.varied(kind.edition_type.load(None), random.Random(seed)) for seed in range(100)]
    assert len({edition.digest() for edition in editions}) > 90
    for edition in editions[:10]:
        assert random_game(name, 4, edition=edition).is_over


def test_one_seed_gives_the_same_weights_however_many_threads_blas_has(monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 4000)
    weights = set()
    for threads in (1, 2):
        with ThreadPoolExecutor(1) as executor, threadpool_limits(threads):
            weights.add(training.train(find_game("vegas"), 3, 0, executor, lambda _: None))
    assert len(weights) == 1


def test_the_command_writes_a_weights_file_and_nothing_else(cli, tmp_path):
    out = tmp_path / "asara.net"
    assert (
        len(cli("train", "asara", "--out", out, "--generations", 1, "--workers", 1, "--json").json()["mean_scores"])
        == 1
    )
    assert (WeightsFile.read(out).game, list(tmp_path.iterdir())) == ("asara", [out])


@pytest.mark.parametrize("out", [".", "missing/asara.net"])
def test_a_place_that_cannot_be_written_is_refused_before_any_training(cli, tmp_path, monkeypatch, out):
    monkeypatch.setattr("serai.cli.train.open_executor", lambda *_: pytest.fail("The training began"))
    assert str(tmp_path / out) in cli("train", "asara", "--out", tmp_path / out).complaint()


def test_a_run_that_fails_keeps_the_old_weights_and_leaves_no_new_file(cli, tmp_path):
    (tmp_path / "old.net").write_bytes(b"weights")
    for name in ("old.net", "new.net"):
        assert "workers" in cli("train", "asara", "--out", tmp_path / name, "--workers", 0).complaint()
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"old.net": b"weights"}


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_learner_starts_exactly_from_given_weights(name):
    kind = find_game(name)
    given, again = (zlib.decompress(packed) for packed in (shipped(kind), Learner(kind, 0, shipped(kind)).packed()))
    rows, units, _ = struct.unpack_from("<3i", given)
    first_head = 12 + 2 * rows * units
    assert again[:first_head] == given[:first_head]
    assert np.frombuffer(again[first_head:], "<f4") == pytest.approx(np.frombuffer(given[first_head:], "<f4"), abs=1e-4)


@pytest.mark.parametrize("name", serai.GAMES)
def test_weights_for_one_edition_gain_blank_traits_only_when_they_go_on_to_many(name):
    kind = find_game(name)
    usual = kind.edition_type.load(None)
    given = shipped(kind, usual)
    rows = Arrays.unpacked(given).rows
    one, many = (Arrays.unpacked(Learner(kind, 0, given, edition).packed()).rows for edition in (usual, None))
    assert np.array_equal(one, rows)
    assert np.array_equal(many[: len(rows)], rows)
    assert len(many) > len(rows)
    assert not many[len(rows) :].any()


def test_tuning_keeps_what_the_given_weights_know_and_plays_the_given_edition(monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 2000)
    kind, scores = find_game("vegas"), {None: [], ROOT / "tests/data/editions/vegas.toml": []}
    with ThreadPoolExecutor(1) as executor:
        for edition, means in scores.items():
            report = lambda experience, means=means: means.append(np.mean(experience.scores))  # noqa: E731
            training.train(kind, 4, 0, executor, report, edition=edition, start=shipped(kind))
    own, other = scores.values()
    assert own[-1] > own[0] - 15 > 100
    assert own[0] != other[0]


def test_an_interrupted_training_goes_on_to_the_same_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 1000)
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_SAVES", 0)
    kind, file, reports, resumed = find_game("vegas"), tmp_path / "checkpoint", [], []

    def interrupt(experience):
        reports.append(experience)
        if len(reports) == 2:
            raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as executor:
        with pytest.raises(KeyboardInterrupt):
            training.train(kind, 4, 0, executor, interrupt, checkpoint=file)
        with pytest.raises(serai.BadFile, match="other arguments"):
            training.train(kind, 4, 1, executor, interrupt, checkpoint=file)
        weights = training.train(kind, 4, 0, executor, interrupt, checkpoint=file, on_resume=resumed.append)
        assert (resumed, len(reports)) == ([2], 4)
        assert weights == training.train(kind, 4, 0, executor, interrupt)
        file.write_bytes(file.read_bytes()[:-100])
        with pytest.raises(serai.BadFile, match="damaged"):
            training.train(kind, 4, 0, executor, interrupt, checkpoint=file)
