"""Rows a second of `serai dataset`, from records of random games for two. It is CPU time, without Python's start."""

import random
import tempfile
import time
from pathlib import Path

import pyarrow.parquet as pq

import serai
from serai.cli import dataset
from serai.cli.records import save_numbered_record

GAMES = 100


def random_record(name, seed):
    game, draws = serai.new_game(name, 2, seed), random.Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, draws.choice(game.legal_moves(seat)))
    return game.record()


def main():
    for name in serai.GAMES:
        with tempfile.TemporaryDirectory() as folder:
            for number in range(GAMES):
                save_numbered_record(Path(folder), number, random_record(name, number))
            out, start = Path(folder, "rows.parquet"), time.process_time()
            dataset.command([folder], out)
            spent, rows = time.process_time() - start, pq.read_metadata(out).num_rows
            print(f"{name}: {rows / spent:,.0f} rows/s, {out.stat().st_size / rows:.0f} bytes a row")


if __name__ == "__main__":
    main()
