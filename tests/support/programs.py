"""Programs that a test starts and stops."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(module, *arguments, **settings):
    with subprocess.Popen([sys.executable, "-m", module, *map(str, arguments)], cwd=ROOT, **settings) as process:
        try:
            yield process
        finally:
            process.kill()
