"""A user's bot runs in a process of its own. Only views reach it there, and it can be stopped if it hangs."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from serai.bots.loading import BotSpec
from serai.bots.process import BotProcess, ProcessBot

SECONDS_TO_IMPORT = 120

_idle: defaultdict[BotSpec, SimpleQueue[BotProcess]] = defaultdict(SimpleQueue)


@contextmanager
def isolated(spec: BotSpec, seed: int, timeout: float) -> Iterator[ProcessBot]:
    """The bot, for one game. No two seats share a process, so none sees another's view."""
    process = _idle_process(spec) or _new_process(spec, timeout)
    try:
        yield ProcessBot(process, spec.own_seed(seed), timeout)
    except BaseException:
        process.stop()
        raise
    _idle[spec].put(process)


def _new_process(spec: BotSpec, timeout: float) -> BotProcess:
    if spec.command:
        return spec.start_command(timeout)
    # A fixed hash seed lets a bot that walks a set repeat itself.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
    command = [sys.executable, "-P", "-m", "serai.arena.host", str(spec)]
    return BotProcess(str(spec), command, SECONDS_TO_IMPORT, environment)


def _idle_process(spec: BotSpec) -> BotProcess | None:
    with suppress(Empty):
        while not (process := _idle[spec].get_nowait()).is_alive:
            process.stop()
        return process
    return None
