"""Makes the README's pictures: `python -m tests.browser.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

import serai
from serai.games import find_game
from tests.browser.conftest import FLAGS
from tests.support.browser import SIZES, Visitor, find_program
from tests.support.server import NO_RATE_LIMITS, running_server

DOCS = Path(__file__).parents[2] / "docs"
SCENES = {
    "asara": {"steps": 185, "options": {"lit_windows": True}, "dark": False},
    "vegas": {"steps": 118, "options": {}, "dark": True},
}
BEZEL, GAP = 12, 40
"""In pixels: the frame around a phone's screen, and the space between two phones."""


def under_way(name, steps, options):
    """A game for three on the page's edition, at the start of a turn of seat 0's."""
    game = serai.new_game(name, 3, seed=4, edition=find_game(name).edition_type.page_default, **options)
    bot = serai.bot("strong", seed=1, budget=1)
    while steps > 0 or game.to_act[0] != 0 or not game.legal_moves(0)[0].startswith(("place", "write")):
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
        steps -= 1
    return game


def picture_of(visitor, game):
    visitor.sit_at(game)
    visitor.check_one_screen()
    return Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")


def side_by_side(screens):
    """Phones' screens in their frames, on white."""
    width, height = (side + 2 * BEZEL for side in SIZES["phone"])
    picture = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height), "white")
    for place, screen in enumerate(screens):
        left = place * (width + GAP)
        ImageDraw.Draw(picture).rounded_rectangle((left, 0, left + width - 1, height - 1), 2 * BEZEL, "#44424d")
        picture.paste(screen, (left + BEZEL, BEZEL))
    return picture


def save(picture, name):
    """With 256 colours a file is a third of the size."""
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(DOCS / f"{name}.png", optimize=True)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), *NO_RATE_LIMITS) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=FLAGS)
        phones = []
        for name, scene in SCENES.items():
            game = under_way(name, scene["steps"], scene["options"])
            laptop = Visitor(browser, server.url, dark=scene["dark"], size="laptop")
            save(picture_of(laptop, game), name)
            phones.append(picture_of(Visitor(browser, server.url, "touch", dark=scene["dark"], size="phone"), game))
        save(side_by_side(phones), "phones")


if __name__ == "__main__":
    main()
