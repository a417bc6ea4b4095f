"""Makes the README's pictures: `python -m tests.browser.screenshots`."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import serai
from tests.browser.conftest import FLAGS
from tests.support.browser import Visitor
from tests.support.server import running_server

DOCS = Path(__file__).parents[2] / "docs"
SCENES = {
    "asara": {"steps": 205, "options": {"lit_windows": True}, "dark": False},
    "vegas": {"steps": 132, "options": {}, "dark": True},
}


def under_way(name, steps, options):
    """A game for three at the start of a turn of seat 0's."""
    game, bot = serai.new_game(name, 3, seed=4, **options), serai.bot("strong", seed=1, budget=1)
    while steps > 0 or game.to_act[0] != 0 or not game.legal_moves(0)[0].startswith(("place", "write")):
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
        steps -= 1
    return game


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for name, scene in SCENES.items():
            visitor = Visitor(browser, server.url, dark=scene["dark"])
            visitor.sit_at(under_way(name, scene["steps"], scene["options"]))
            visitor.page.screenshot(path=DOCS / f"{name}.png")


if __name__ == "__main__":
    main()
