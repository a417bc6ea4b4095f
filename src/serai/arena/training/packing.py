"""The weights of `core.network` as arrays."""

import struct
import zlib
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from serai.core.network import HEADER, MOST_TURN, ONE, dial_size, offsets

Floats: TypeAlias = NDArray[Any]


@dataclass
class Arrays:
    rows: Floats
    """In the units of a hidden sum, which is clipped at 1."""
    heads: Floats
    """A row for each output, with its bias last."""
    scales: Floats
    """A row for each dial: the mean and the standard deviation of its key figure."""
    dials: Floats
    """A row for each dial: the shifts, and then the gains."""

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        data = zlib.decompress(packed)
        row_count, units, head_count = struct.unpack_from(HEADER, data)
        first_row, first_head, first_dial = offsets(row_count, units, head_count)
        rows = np.frombuffer(data[first_row:first_head], "<i2").reshape(-1, units)
        heads = np.frombuffer(data[first_head:first_dial], "<f4").reshape(head_count, -1)
        scales, dials = np.hsplit(np.frombuffer(data[first_dial:], "<f4").reshape(-1, dial_size(units)), [2])
        return cls(rows / ONE, heads, scales, dials)

    def packed(self, compression: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
        rows, dials = np.rint(self.rows * ONE), np.hstack([self.scales, self.dials])
        parts = rows.astype("<i2"), self.heads.astype("<f4"), dials.astype("<f4")
        sizes = struct.pack(HEADER, *rows.shape, len(self.heads))
        return zlib.compress(sizes + b"".join(part.tobytes() for part in parts), compression)


def turns(key_figures: Floats, scales: Floats) -> Floats:
    """How far each key figure turns its dial."""
    turned: Floats = np.clip((key_figures[..., : len(scales)] - scales[:, 0]) / scales[:, 1], -MOST_TURN, MOST_TURN)
    return turned
