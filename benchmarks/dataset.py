"""Rows a second of `serai dataset`, from records of random games for two. It is the median round's CPU time."""

import random
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median

import pyarrow.parquet as pq

import serai
from serai.cli import dataset
from serai.cli.records import save_numbered_record

GAMES = 100
ROUNDS = 3


def random_record(name, seed):
    game, draws = serai.new_game(name, 2, seed), random.Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, draws.choice(game.legal_moves(seat)))
    return game.record()


def seconds_for(folder, out):
    start = time.process_time()
    with redirect_stdout(None):
        dataset.command([folder], out, as_json=True)
    return time.process_time() - start


def main():
    for name in serai.GAMES:
        with tempfile.TemporaryDirectory() as folder:
            for number in range(GAMES):
                save_numbered_record(Path(folder), number, random_record(name, number))
            out = Path(folder, "rows.parquet")
            spent, rows = median(seconds_for(folder, out) for _ in range(ROUNDS)), pq.read_metadata(out).num_rows
            print(f"{name}: {rows / spent:,.0f} rows/s, {out.stat().st_size / rows:.0f} bytes a row")


if __name__ == "__main__":
    main()
