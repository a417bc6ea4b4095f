"""Position files in the page."""

import json
from urllib.parse import urlsplit

import pytest

import serai
from tests.support.games import random_game


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_replays_moment_is_saved_and_played_on(visit, tmp_path, name):
    game, visitor, file = random_game(name, 2, 60), visit().enrol("North"), tmp_path / "position.toml"
    page, seat, text = visitor.page, game.to_act[0], json.dumps(game.record())
    replay = page.request.post("/api/replays", data={"filename": "game.json", "text": text}).json()["id"]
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
