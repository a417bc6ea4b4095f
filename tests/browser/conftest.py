"""The page in a real Chromium, against a real server. `tests/support/browser.py` has what a test can do there."""

import faulthandler
import os
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import serai
from tests.support.browser import CLUB, PATIENCE, Visitor, find_program
from tests.support.replays import QUICK_COACH
from tests.support.server import NO_RATE_LIMITS, running_server

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Each new window would render its address bar's pop-ups, at the cost of a second. This replaces Playwright's list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
    f"--host-resolver-rules=MAP {CLUB} 127.0.0.1",
]


def pytest_itemcollected(item):
    """The page has timers of its own, which a stalled machine trips. The summary names each test that ran twice."""
    item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """pytest stops its timer for hung tests at a failure, but closing a browser can hang after one too."""
    if seconds := float(item.config.getini("faulthandler_timeout")):
        faulthandler.dump_traceback_later(seconds, exit=True, file=sys.__stderr__)


@pytest.fixture(scope="package")
def driver():
    """Playwright, of which a process can run only one."""
    if not (Path(serai.__file__).parent / "server" / "static" / "index.html").exists():
        pytest.skip("needs the page: `make setup` builds it, with Node 20.19 to 20.x, or 22.12 or later")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    program = find_program(os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if program is None:
        pytest.skip("needs Chromium: `apt install chromium`, or set CHROMIUM to its path")
    return driver.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="package")
def site(driver, tmp_path_factory):
    """The address of the server that the browser tests share."""
    with running_server(tmp_path_factory.mktemp("site"), *NO_RATE_LIMITS, *QUICK_COACH) as server:
        yield server.url


@pytest.fixture
def visit(browser, site, request):
    """Opens a browser of its own for one person: `visit(by="touch", language="ja")`. A console error fails the test."""
    visitors = []

    def open_browser(at=site, **traits):
        visitors.append(Visitor(browser, at, **traits))
        # Before any fixture ends: a page that outlives the test's own server would log its lost connection.
        request.node.addfinalizer(visitors[-1].context.close)
        return visitors[-1]

    yield open_browser
    assert [error for visitor in visitors for error in visitor.errors] == []
