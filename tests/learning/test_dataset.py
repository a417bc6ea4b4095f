import json

import numpy as np
import pyarrow.parquet as pq
import pytest

from serai.arena.dataset import parquet
from serai.bots import Estimator
from serai.encoding import Encoding
from tests.support.games import cut, random_game


def save(folder, *records):
    folder.mkdir(exist_ok=True)
    for number, record in enumerate(records):
        (folder / f"{number}.json").write_text(json.dumps(record))
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "rows.parquet"


@pytest.mark.parametrize(("name", "players"), [("asara", 3), ("vegas", 2), ("vegas", 1)])
def test_each_move_of_each_record_is_a_row(cli, tmp_path, out, monkeypatch, name, players):
    monkeypatch.setattr(parquet, "GROUP_BYTES", 1)
    games = [random_game(name, players, seed=seed) for seed in (1, 2)]
    report = cli("dataset", save(tmp_path / "in", *(game.record() for game in games)), "--out", out, "--json").json()
    encoding, estimator, expected = Encoding(games[0].rules), Estimator(games[0].rules), []
    for number, whole in enumerate(games):
        for step, (game, seat, move) in enumerate(whole.positions()):
            estimate = estimator.after(game.state, seat, game.rules.move_numbers[move])
            row = {
                "game": number,
                "step": step,
                "seat": seat,
                "observation": encoding.observation(game.view(seat)).tolist(),
                "mask": encoding.mask(game.view(seat)).tolist(),
                "action": encoding.action(move),
                "value": pytest.approx(estimate.chance if players > 1 else estimate.score, abs=1e-3),
                "outcome": pytest.approx(whole.result().payoffs[seat]),
                "score": whole.result().scores[seat],
            }
            expected.append(row)
    assert pq.read_table(out).to_pylist() == expected
    assert (report["games"], report["rows"], pq.read_metadata(out).num_row_groups) == (2, len(expected), 2)
    about = json.loads(pq.read_schema(out).metadata[b"serai"])
    assert (about["game"], about["players"], about["moves"]) == (name, players, encoding.moves)


def test_an_unfinished_record_has_no_outcome_and_one_with_no_moves_no_rows(cli, tmp_path, out):
    record = random_game("vegas", 2).record()
    cli("dataset", save(tmp_path / "in", cut(record, 0), cut(record, 7)), "--out", out, "--json").json()
    rows = pq.read_table(out, columns=["game", "outcome", "score"]).to_pylist()
    assert rows == [{"game": 1, "outcome": None, "score": None}] * 3


def test_a_budget_gives_the_searchs_values(cli, tmp_path, out):
    folder, values = save(tmp_path / "in", cut(random_game("asara", 2).record(), 25)), []
    for flags in [], ["--budget", 300, "--workers", 1]:
        cli("dataset", folder, "--out", out, "--json", *flags).json()
        values.append(pq.read_table(out)["value"].to_numpy())
    assert values[1].mean() > values[0].mean()  # The best plan's, against a random move's.


def test_self_play_repeats_by_its_seed_on_any_number_of_workers(cli, out):
    tables = []
    for workers in 1, 2:
        flags = "--games", 2, "--budget", 20, "--seed", 1, "--workers", workers
        assert "rows from 2 games" in cli("dataset", "Vegas", *flags, "--out", out).out
        tables.append(pq.read_table(out))
    assert tables[0] == tables[1]
    rows = tables[0].to_pylist()
    assert all(row["mask"][row["action"]] and 0 <= row["value"] <= 1 for row in rows)
    assert len({str(row["observation"]) for row in rows if row["step"] == 2}) == 2
    assert np.mean([row["score"] for row in rows]) > 130


def test_named_bots_take_turns_in_the_seats(cli, out):
    flags = "--games", 2, "--bots", "easy,random", "--seed", 1, "--workers", 1
    assert cli("dataset", "asara", *flags, "--out", out, "--json").json()["budget"] == 0
    winners = {(row["game"], row["seat"]) for row in pq.read_table(out).to_pylist() if row["outcome"]}
    assert winners in ({(0, 0), (1, 1)}, {(0, 1), (1, 0)})


def test_bad_input_is_one_message_and_leaves_the_old_file(cli, tmp_path, out):
    record = random_game("vegas", 2, steps=5).record()
    mixed = save(tmp_path / "mixed", record, random_game("vegas", 3, steps=5).record())
    broken = save(tmp_path / "broken", record, {**record, "events": [{"seat": 0, "move": "done"}]})
    out.write_text("old")
    for arguments, cause in [
        ([mixed], "0.json' in its players"),
        ([broken], "1.json': Event 0"),
        ([save(tmp_path / "empty")], "has no records"),
        ([tmp_path / "absent.json"], "Cannot read"),
        ([mixed, "--games", 2], "--games is for fresh games"),
        (["vegas", "--budget", 0], "--budget of 1 or more"),
        (["asara", "--players", 5], "seats 2 to 4"),
        (["asara", "--bots", "wizard"], "no bot 'wizard'"),
        ([mixed, "--out", mixed / "1.json"], "would write over the record"),
        ([mixed, "--out", tmp_path / "no" / "rows.parquet"], "Cannot save"),
    ]:
        assert cause in cli("dataset", "--out", out, *arguments).complaint()
    assert (out.read_text(), list(tmp_path.glob(".*"))) == ("old", [])
