"""PostgreSQL for tests: a server that is named in the environment, or else a throwaway one."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, nullcontext
from pathlib import Path
from urllib.parse import urlsplit

SERVER_VARIABLE = "SERAI_TEST_POSTGRES"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


@contextmanager
def throwaway_server(programs, fsync="off"):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="serai-postgres-") as folder:

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--wait", "--log=log", f"--options=--fsync={fsync} -h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")


@contextmanager
def fresh_database(server_url):
    import psycopg  # noqa: PLC0415 - only the tests that use PostgreSQL need its driver

    name = f"serai_test_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def any_database():
    """For a benchmark: an empty database on a server that flushes to disk, as a real one does."""
    if url := os.environ.get(SERVER_VARIABLE):
        server = nullcontext(url)
    elif programs := find_programs():
        server = throwaway_server(programs, fsync="on")
    else:
        raise SystemExit(f"This needs PostgreSQL: `apt install postgresql`, or set {SERVER_VARIABLE} to a server's URL")
    with server as server_url, fresh_database(server_url) as url:
        yield url
