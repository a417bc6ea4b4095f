"""Where work runs: on local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection

from serai.bots.loading import describe
from serai.core.errors import BadSetup
from serai.core.extras import needs_extra
from serai.core.messages import quoted

MOST_WORKERS = 256
MOST_WORKERS_ON_WINDOWS = 61
CONNECT_SECONDS = 10


def open_executor(workers: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """`workers` local processes, one a core by default, or the workers of the Dask scheduler at an address.

    Work that is unfinished when the block ends is abandoned. Tasks and their arguments must pickle.
    """
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise BadSetup(f"The number of workers must be from 1 to {MOST_WORKERS}, not {quoted(workers)}")
    return _local_processes(workers or _cores()) if scheduler is None else _dask_cluster(scheduler)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _local_processes(workers: int) -> Iterator[Executor]:
    if sys.platform == "win32":
        workers = min(workers, MOST_WORKERS_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, initializer=_hold_on, initargs=(lifeline,))
    with lifeline, pool, held_end:
        yield pool


def _hold_on(lifeline: Connection) -> None:
    """A worker ends when its parent lets go of the lifeline or dies, and leaves Ctrl-C to the parent."""

    def exit_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_cut, daemon=True).start()


@contextmanager
def _dask_cluster(address: str) -> Iterator[Executor]:
    with needs_extra("dask"):
        from distributed import Client  # noqa: PLC0415
    try:
        client = Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as cause:
        raise BadSetup(f"Cannot reach a Dask scheduler at {quoted(address)}: {describe(cause)}") from None
    with client:
        yield client.get_executor(pure=False)
