from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

import serai
from serai.arena import training
from serai.arena.training.learner import Learner
from serai.arena.training.selfplay import TO_SCORE, play_games
from serai.core.network import Weights
from serai.games import find_game


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_few_generations_of_self_play_raise_the_scores(name, monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 4000)
    scores = []
    with ThreadPoolExecutor(1) as executor:
        training.train(find_game(name), 8, 0, executor, lambda experience: scores.append(np.mean(experience.scores)))
    assert scores[-1] > scores[0] + 5


def test_one_seed_gives_the_same_games():
    weights = Learner(find_game("vegas"), 0).packed()
    one, same, other = (play_games("vegas", weights, 200, 1.0, seed) for seed in (1, 1, 2))
    assert np.array_equal(one.targets, same.targets)
    assert one.targets[:50, TO_SCORE].tolist() != other.targets[:50, TO_SCORE].tolist()


def test_one_seed_gives_the_same_weights_however_many_threads_blas_has(monkeypatch):
    monkeypatch.setattr(training, "STEPS_PER_TASK", 4000)
    weights = set()
    for threads in (1, 2):
        with ThreadPoolExecutor(1) as executor, threadpool_limits(threads):
            weights.add(training.train(find_game("vegas"), 3, 0, executor, lambda _: None))
    assert len(weights) == 1


def test_the_command_writes_weights_of_the_shipped_shape(cli, tmp_path):
    out = tmp_path / "asara.net"
    assert (
        len(cli("train", "asara", "--out", out, "--generations", 1, "--workers", 1, "--json").json()["mean_scores"])
        == 1
    )
    assert Weights(out.read_bytes()).row_count == Weights(find_game("asara").weights_file.read_bytes()).row_count


@pytest.mark.parametrize("out", [".", "missing/asara.net"])
def test_a_place_that_cannot_be_written_is_refused_before_any_training(cli, tmp_path, monkeypatch, out):
    monkeypatch.setattr("serai.cli.train.open_executor", lambda *_: pytest.fail("The training began"))
    assert str(tmp_path / out) in cli("train", "asara", "--out", tmp_path / out).complaint()


def test_a_run_that_fails_keeps_the_old_weights_and_leaves_no_new_file(cli, tmp_path):
    (tmp_path / "old.net").write_bytes(b"weights")
    for name in ("old.net", "new.net"):
        assert "workers" in cli("train", "asara", "--out", tmp_path / name, "--workers", 0).complaint()
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"old.net": b"weights"}
