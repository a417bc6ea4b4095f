import io
import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from serai.cli import main
from tests.support import postgres

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
os.environ["SERAI_DAILY_BUDGET"] = "300"  # Any test's server may be asked for a daily deal, which master then plays.


def fail_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get(postgres.SERVER_VARIABLE):
        yield url
    elif programs := postgres.find_programs():
        with postgres.throwaway_server(programs) as url:
            yield url
    else:
        pytest.skip(f"needs PostgreSQL: `apt install postgresql`, or set {postgres.SERVER_VARIABLE} to a server's URL")


@pytest.fixture
def postgres_url(postgres_server):
    """The URL of an empty database."""
    with postgres.fresh_database(postgres_server) as url:
        yield url


@pytest.fixture
def timed_server(tmp_path):
    """A server of the test's own, at which `skip(seconds)` makes time pass."""
    from tests.support.clock import ServerWithClock  # noqa: PLC0415 - most tests need no server

    with ServerWithClock(tmp_path) as server:
        yield server


@dataclass
class Run:
    status: int
    out: str
    err: str

    def json(self):
        """All that a successful command printed, as one JSON object."""
        assert self.status == 0, self.err
        return json.loads(self.out)

    def complaint(self):
        """The one message of a command that was given bad input."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path_factory):
    """Runs `serai` in this process: `cli("replay", path, "--json").json()`."""
    monkeypatch.setenv("COLUMNS", "120")
    home = str(tmp_path_factory.mktemp("home"))
    for variable in ("XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, home)

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run
