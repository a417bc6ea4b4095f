"""Training rows from records or from self-play, written as Parquet."""

from serai.core.extras import needs_extra

with needs_extra("dataset"):
    import numpy  # noqa: F401
    import pyarrow  # noqa: F401

from serai.arena.dataset.parquet import write_parquet
from serai.arena.dataset.rows import Rows, Valuer, rows_of_file
from serai.arena.dataset.selfplay import rows_of_match, rows_of_self_play

__all__ = ["Rows", "Valuer", "rows_of_file", "rows_of_match", "rows_of_self_play", "write_parquet"]
