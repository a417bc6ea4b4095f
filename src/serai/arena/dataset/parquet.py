"""Writing rows to a Parquet file, a few thousand at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from serai.arena.dataset.rows import Rows
from serai.core.errors import BadFile
from serai.core.files import replacing
from serai.core.messages import quoted
from serai.core.record import write_record
from serai.encoding import VERSION, Encoding

FORMAT = 1
GROUP_BYTES = 2_000_000
"""A row group holds about this much before it is compressed, and no more than one is in memory."""


def write_parquet(path: Path, games: Iterable[Rows], budget: int, advance: Callable[[int], object]) -> int:
    """Write one game or more, all of one set-up, and return how many rows. `advance` hears of each game."""
    with replacing(path) as file:
        rest = iter(games)
        first, count = next(rest), 0
        schema = _batch(0, first).schema.with_metadata({"serai": json.dumps(_about(first, budget))})
        # Dictionaries would save a quarter of the size, and double the time.
        with pq.ParquetWriter(file, schema, compression="zstd", use_dictionary=False, write_statistics=["game"]) as out:
            for group in _groups(first, chain([first], rest), advance):
                table = pa.Table.from_batches(group)
                out.write_table(table)
                count += table.num_rows
    return count


def _groups(first: Rows, games: Iterable[Rows], advance: Callable[[int], object]) -> Iterator[list[pa.RecordBatch]]:
    """As many games at a time as fill a row group. They are not joined, so the writer works within the cache."""
    group: list[pa.RecordBatch] = []
    size = 0
    for number, rows in enumerate(games):
        if rows.rules is not first.rules:
            _check_alike(rows, first)
        group.append(_batch(number, rows))
        advance(1)
        size += sum(column.nbytes for column in rows.columns.values())
        if size >= GROUP_BYTES:
            yield group
            group, size = [], 0
    if group:
        yield group


def _check_alike(rows: Rows, first: Rows) -> None:
    wanted = _set_up(first)
    if differing := next((key for key, value in _set_up(rows).items() if value != wanted[key]), None):
        raise BadFile(
            f"{quoted(rows.source, 200)} differs from {quoted(first.source, 200)} in its {differing}: "
            "a dataset holds one game, player count, set of options and edition"
        )


def _batch(number: int, rows: Rows) -> pa.RecordBatch:
    columns = {"game": np.full(len(rows.columns["step"]), number, np.int32), **rows.columns}
    return pa.record_batch({name: _column(values) for name, values in columns.items()})


def _column(values: NDArray[Any]) -> pa.Array:
    if values.ndim == 1:
        return pa.array(values, mask=np.isnan(values) if values.dtype.kind == "f" else None)
    kind = pa.list_(pa.field("element", pa.from_numpy_dtype(values.dtype), nullable=False), values.shape[1])
    return pa.FixedSizeListArray.from_arrays(values.ravel(), type=kind)


def _set_up(rows: Rows) -> dict[str, Any]:
    record = write_record(rows.rules, [])
    return {key: record[key] for key in ("game", "players", "options", "edition")}


def _about(rows: Rows, budget: int) -> dict[str, Any]:
    encoding = Encoding(rows.rules)
    meaning = {"encoding": VERSION, "moves": encoding.moves, "layout": [part._asdict() for part in encoding.layout]}
    return {"format": FORMAT, **_set_up(rows), "budget": budget, **meaning}
