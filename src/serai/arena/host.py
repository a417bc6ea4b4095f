"""The process of one Python bot: `python -m serai.arena.host module:Class`. It speaks as `bots.process` says."""

import json
import os
import random
import signal
import sys
import threading
import time
from queue import SimpleQueue
from typing import IO, Any

from serai.bots import Bot
from serai.bots.loading import BotSpec, describe_with_place
from serai.core.errors import BadFile, BadSetup
from serai.core.messages import quoted
from serai.core.rules import LONGEST_MOVE
from serai.core.view import View


def serve(spec: BotSpec) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the arena, and must not count as a forfeit.
    requests, answers = _take_over_the_pipes()
    try:
        requests.get()
        spec.make() if spec.is_built_in else spec.user_class()
    except (BadSetup, BadFile) as cause:
        print(json.dumps({"problem": str(cause)}), file=answers, flush=True)
        return
    answer: dict[str, Any] = {}
    while True:
        print(json.dumps(answer), file=answers, flush=True)
        request = json.loads(requests.get())
        try:
            if "seed" in request:
                bot, answer = _new_bot(spec, request["seed"]), {}
            else:
                answer = _choice(bot, request["view"])
        except BaseException as cause:
            answer = {"problem": f"raised {describe_with_place(cause)}"}


def _take_over_the_pipes() -> tuple[SimpleQueue[bytes], IO[str]]:
    """From now on the bot reads nothing, and what it prints goes to standard error."""
    incoming, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()

    def listen_until_the_arena_is_gone() -> None:
        for line in incoming:
            requests.put(line)
        os._exit(0)

    threading.Thread(target=listen_until_the_arena_is_gone, daemon=True).start()
    return requests, answers


def _new_bot(spec: BotSpec, seed: int) -> Bot:
    """The global generators are seeded too, so that a bot that uses them repeats its games."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    return spec.make(seed)


def _choice(bot: Bot, view: View) -> dict[str, Any]:
    start = time.process_time()
    move: object = bot.choose(view)
    if not isinstance(move, str):
        shown = quoted(move) if isinstance(move, int | float | None) else f"a {type(move).__name__}"
        return {"problem": f"chose {shown}, which is illegal: A move is text"}
    return {"move": move[: LONGEST_MOVE + 1], "cpu_seconds": time.process_time() - start}


if __name__ == "__main__":
    serve(BotSpec.parse(sys.argv[1]))
