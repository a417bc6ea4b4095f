"""Position files in the page."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import serai
from tests.support.games import random_game


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_replays_moment_is_saved_and_played_on(visit, tmp_path, name):
    game, visitor, file = random_game(name, 2, 60), visit().enrol("North"), tmp_path / "position.toml"
    page, seat, text = visitor.page, game.to_act[0], json.dumps(game.record())
    replay = page.request.post("/api/replays", data={"filename": "game.json", "text": text}).json()["id"]
    visitor.spare_the_coach()
    page.goto(f"/replays/{replay}?at={game.event_count}&seat={seat}")
    visitor.act("link")
    with page.expect_download() as download:
        visitor.act("position")
    download.value.save_as(file)
    assert file.read_text() == serai.position_text(game.view(seat))

    page.goto("/replays")
    page.locator('input[name="position"]').set_input_files(file)
    visitor.act("play-on")
    visitor.settle()
    visitor.check_one_screen()
    assert page.request.get(f"/api{urlsplit(page.url).path}").json()["view"]["board"] == game.view(seat)["board"]


def test_a_refused_file_is_corrected_and_chosen_again(visit, tmp_path):
    visitor, file = visit().enrol("North"), tmp_path / "position.toml"
    visitor.excuse("422")
    visitor.page.goto("/replays")
    expect(visitor.page.locator(".play-on")).to_be_visible()
    devtools = visitor.context.new_cdp_session(visitor.page)
    field = devtools.send("Runtime.evaluate", {"expression": "document.querySelector('[name=position]')"})["result"]

    def choose():
        """As the browser's own dialog does it. Playwright would add a `change` event."""
        devtools.send("DOM.setFileInputFiles", {"files": [str(file)], "objectId": field["objectId"]})

    file.write_text('game = "chess"')
    choose()
    visitor.act("play-on")
    visitor.sees("chess")
    file.write_text(serai.position_text(serai.new_game("vegas", 1, seed=1).view(0)))
    visitor.act("play-on")
    visitor.sees("Choose it again")
    choose()
    expect(visitor.page.get_by_text("Choose it again")).to_have_count(0)
    visitor.act("play-on")
    visitor.settle()
