"""Programs that a test starts and stops."""

import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(module, *arguments, **settings):
    """It hears Ctrl-C even when the tests run as a background job, which ignores it and would hand that on."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    hear_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=hear_interrupts, **settings) as process:
        try:
            yield process
        finally:
            process.kill()
