"""Where work runs: on local processes, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from serai.bots.loading import describe
from serai.bots.process import stop_all
from serai.core.errors import BadSetup, SeraiError
from serai.core.extras import needs_extra
from serai.core.messages import quoted

MOST_WORKERS = 256
MOST_WORKERS_ON_WINDOWS = 61
CONNECT_SECONDS = 10
SECONDS_BETWEEN_COUNTS = 3
TASKS_AHEAD = 256

Output = TypeVar("Output")

log = logging.getLogger(__name__)


def open_executor(workers: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """`workers` local processes, one a core by default, or the workers of the Dask scheduler at an address.

    Work that is unfinished when the block ends is abandoned. Tasks and their arguments must pickle.
    """
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise BadSetup(f"The number of workers must be from 1 to {MOST_WORKERS}, not {quoted(workers)}")
    return _local_processes(workers or _cores()) if scheduler is None else _dask_cluster(scheduler)


def in_order(executor: Executor, tasks: Iterable[Callable[[], Output]]) -> Iterator[Output]:
    """The tasks' results. Unlike `Executor.map`, it holds only a few at a time."""
    pending: deque[Future[Output]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(task))
            if len(pending) >= TASKS_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except (BrokenExecutor, CancelledError) as cause:
        raise SeraiError("The workers were lost: run it again") from cause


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
        stop_all()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_cut, daemon=True).start()


@contextmanager
def _dask_cluster(address: str) -> Iterator[Executor]:
    with needs_extra("dask"):
        from distributed import Client, KilledWorker  # noqa: PLC0415
    try:
        client = Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as cause:
        raise BadSetup(f"Cannot reach a Dask scheduler at {quoted(address)}: {describe(cause)}") from None
    with client, _watching_the_workers(address, client.nthreads):
        try:
            yield client.get_executor(pure=False)
        except KilledWorker as cause:
            raise SeraiError(
                f"One task killed every Dask worker that took it, {cause.allowed_failures + 1} in all. The log of the "
                f"last, {cause.last_worker.address}, may say why: a lack of memory is the usual cause"
            ) from cause


@contextmanager
def _watching_the_workers(address: str, workers: Callable[[], Sized]) -> Iterator[None]:
    """Say so whenever the cluster is left with no workers. That is no error, since a cluster may grow on demand."""
    done = threading.Event()

    def has_workers(had_workers: bool) -> bool:
        count = len(workers())
        if had_workers and not count:
            log.warning("The Dask scheduler has no workers. Waiting for one: start it with `dask worker %s`", address)
        return bool(count)

    def watch(had_workers: bool) -> None:
        with suppress(Exception):  # The loss of the scheduler shows in the tasks.
            while not done.wait(SECONDS_BETWEEN_COUNTS):
                had_workers = has_workers(had_workers)

    threading.Thread(target=watch, args=[has_workers(True)], daemon=True).start()
    try:
        yield
    finally:
        done.set()
