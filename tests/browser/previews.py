"""Makes the pictures that invitations unfold with, from the games' covers: `python -m tests.browser.previews`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import serai
from tests.browser.conftest import FLAGS
from tests.support.browser import Visitor, find_program
from tests.support.server import running_server

FOLDER = Path(__file__).parents[2] / "web" / "public" / "previews"
FILL_THE_WINDOW = """(cover) => {
  document.body.replaceChildren(cover);
  Object.assign(cover.style, { position: "fixed", inset: 0 });
  cover.firstElementChild.setAttribute("preserveAspectRatio", "xMidYMid slice");
  Object.assign(cover.firstElementChild.style, { width: "100vw", height: "100vh" });
}"""


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, running_server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=FLAGS)
        page = Visitor(browser, server.url, size=(1200, 630)).page
        for game in serai.GAMES:
            page.goto("/")
            page.locator(f"[data-game={game}] .cover").evaluate(FILL_THE_WINDOW)
            Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(FOLDER / f"{game}.png", optimize=True)


if __name__ == "__main__":
    main()
