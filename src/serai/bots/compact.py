"""The form of the shipped weights, which is far smaller because a row differs little from the one before it.

After `MARK` it is packed weights, but for the rows. Each is the row before it plus whole multiples of a step of its
own. The steps come first, in a byte each. Then come the low bytes of all the multiples, and then their high bytes.
`benchmarks/compact.py` writes it.
"""

import struct
import zlib

from serai.core.network import HEADER, UNITS

MARK = b"compact\n"
OFFSET = 0x8080
"""It is added to each multiple, so that nearly all of them have the same high byte."""
SIGN = 0x8000


def expanded(data: bytes) -> bytes:
    """Ordinary packed weights, from the inflated data that follows `MARK`.

    A row is added as one long integer, with 16 bits for each unit. Adding `SIGN` keeps each unit from borrowing.
    """
    rows, units, _ = struct.unpack_from(HEADER, data)
    if units < UNITS:
        raise ValueError(f"The weights are for {units} hidden units")
    parts = f"{struct.calcsize(HEADER)}s{rows}s{rows * units}s{rows * units}s"
    header, steps, lows, highs = struct.unpack_from(parts, data)
    multiples, size = bytearray(2 * len(lows)), 2 * units
    multiples[::2], multiples[1::2] = lows, highs
    ones = int.from_bytes(b"\1\0" * units, "little")
    offsets, signs = OFFSET * ones, SIGN * ones
    row, plain = signs, []
    for index, step in enumerate(steps):
        row += step * (int.from_bytes(multiples[index * size : (index + 1) * size], "little") - offsets)
        plain.append((row ^ signs).to_bytes(size, "little"))
    return zlib.compress(b"".join([header, *plain, data[struct.calcsize(parts) :]]), zlib.Z_NO_COMPRESSION)
