"""Writes a weights file in the compact form of the shipped ones.

`python -m benchmarks.compact FILE OUT --coarseness 1`. With a coarseness of 0 nothing is lost.
"""

import argparse
import struct
import zlib
from pathlib import Path

import numpy as np

from serai.arena.training.packing import Arrays
from serai.arena.training.selfplay import play_games
from serai.bots.compact import MARK, OFFSET
from serai.bots.weights import WeightsFile
from serai.core.network import HEADER, ONE, offsets

POSITIONS = 200_000
COARSEST = 32


def steps_for(file, coarseness):
    """A row that self-play seldom picks is rounded more coarsely."""
    arrays = Arrays.unpacked(file.packed)
    picked = play_games(file.game, file.packed, POSITIONS, 0.25, 0, varied=len(arrays.dials) > 0).rows
    shares = np.bincount(picked.ravel(), minlength=len(arrays.rows)) / len(picked)
    return np.clip(np.rint(coarseness / (shares + 2e-4) ** 0.4), 1, COARSEST)


def compacted(packed, steps):
    """Each row makes up for the rounding of the one before it."""
    rows = Arrays.unpacked(packed).rows * ONE
    multiples, last = np.empty(rows.shape, "<u2"), np.zeros(rows.shape[1])
    for index, step in enumerate(steps):
        rounded = np.rint((rows[index] - last) / step)
        multiples[index], last = rounded + OFFSET, last + step * rounded
    data = zlib.decompress(packed)
    first_row, first_head, _ = offsets(*struct.unpack_from(HEADER, data))
    planes = multiples.view(np.uint8).reshape(-1, 2).T
    parts = data[:first_row], steps.astype(np.uint8).tobytes(), planes.tobytes(), data[first_head:]
    deflater = zlib.compressobj(strategy=zlib.Z_RLE, memLevel=6)
    return MARK + deflater.compress(b"".join(parts)) + deflater.flush()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=WeightsFile.read)
    parser.add_argument("out", type=Path)
    parser.add_argument("--coarseness", type=float, default=0)
    given = parser.parse_args()
    packed = given.file.packed
    steps = steps_for(given.file, given.coarseness) if given.coarseness else np.ones(len(Arrays.unpacked(packed).rows))
    print(f"{given.out.write_bytes(compacted(packed, steps)):,} bytes")


if __name__ == "__main__":
    main()
