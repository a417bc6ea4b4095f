"""A process in which bots think. It gets views and nothing else, and it ends when its server does."""

import marshal
import os
import signal
import struct
import sys
from contextlib import suppress
from typing import Any

import serai
from serai.games import GAMES, find_game

LENGTH = struct.Struct("!I")
NICENESS = 3
"""Below the server, so that thinking never delays a move on its way to the screens."""


def framed(message: Any) -> bytes:
    body = marshal.dumps(message)
    return LENGTH.pack(len(body)) + body


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers.
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    for game in GAMES:
        find_game(game)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answer = "ready"
    while True:
        os.write(answers.fileno(), framed(answer))
        header = jobs.read(LENGTH.size)
        if not header:
            return
        level, seed, seconds, view = marshal.loads(jobs.read(*LENGTH.unpack(header)))
        answer = serai.bot(level, seed, seconds=seconds).choose(view)


if __name__ == "__main__":
    with suppress(BrokenPipeError, EOFError):
        main()
