"""What the board shows, and that everyone can see it."""

import json
from base64 import b64encode
from itertools import combinations

import pytest
from playwright.sync_api import expect

import serai
from tests.browser.asara.playing import dealt, target
from tests.games.asara import support
from tests.support.games import DATA, cut

TOWER_COLOURS = ["brown", "green", "red", "black", "white"]
GREY_THUMBNAILS = """async ([png, boxes]) => {
  const screen = await createImageBitmap(await new Response(Uint8Array.from(atob(png), (c) => c.charCodeAt())).blob());
  return boxes.map(({ x, y, width, height }) => {
    const canvas = new OffscreenCanvas(20, 20).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.imageSmoothingQuality = "high";
    canvas.drawImage(screen, x, y, width, height, 0, 0, 20, 20);
    return [...canvas.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 0)];
  });
}"""
OUTLINE = "svg => [...svg.querySelectorAll('path')].map((path) => path.getAttribute('d')).join()"


def late_in_a_game(phase):
    """The last choice of this kind in a stored game for four with many towers, and the seat that has it."""
    record = json.loads((DATA / "reference" / "asara-12.json").read_text(encoding="utf-8"))
    for events in reversed(range(len(record["events"]))):
        game = serai.from_record(cut(record, events), seed=0)
        [seat] = game.to_act
        if support.board(game, seat)["phase"] == phase and len(game.legal_moves(seat)) > 1:
            return game, seat
    raise AssertionError(f"No choice in the phase {phase} came up")


def check_distinct(visitor, pictures):
    """No two have the same outlines, and in greyscale any two differ plainly over a twentieth of their area."""
    assert len({picture.evaluate(OUTLINE) for picture in pictures}) == len(pictures)
    screen = b64encode(visitor.page.screenshot()).decode()
    greys = visitor.page.evaluate(GREY_THUMBNAILS, [screen, [picture.bounding_box() for picture in pictures]])
    for one, other in combinations(greys, 2):
        assert sum(abs(a - b) > 30 for a, b in zip(one, other, strict=True)) > len(one) / 20


def test_colours_are_told_apart_in_greyscale(visit):
    """The cards lie in slots, where they are smallest, and upright like the tiles."""
    leads = {"bank": "blue", "patronage": "green", "recruit": "orange", "base": "purple", "window": "yellow"}
    deal = {
        "cards": "blue orange yellow " + "blue " * 6 + "green purple",
        "trunk": " ".join(f"{colour}-trunk" for colour in TOWER_COLOURS),
    }
    game = dealt(deal)
    for area, colour in leads.items():
        support.play(game, f"place {area} {colour}")
        support.play(game, *support.legal(game, "buy")[:1])
    north = visit()
    north.sit_at(game, seat=1)
    check_distinct(north, [north.page.locator(f'[data-anchor="worker-{area}"] svg') for area in leads])
    check_distinct(
        north, [north.page.locator(f'[data-ware="{colour}-trunk"] .asara-tile').first for colour in TOWER_COLOURS]
    )


@pytest.mark.parametrize(
    ("phase", "traits"),
    [
        ("buy", {"dark": True, "language": "ja"}),
        ("build", {"phone": True, "language": "zh-TW"}),
        ("bribe", {"phone": True, "dark": True}),
    ],
)
def test_the_board_fits_and_axe_finds_nothing_serious(visit, phase, traits):
    visitor = visit(**traits)
    visitor.sit_at(*late_in_a_game(phase))
    visitor.check_screen()
    if not traits.get("phone"):
        assert visitor.page.evaluate("document.documentElement.scrollHeight") == 900


def test_choosing_a_card_on_a_phone_brings_the_markets_into_view(visit):
    visitor = visit(by="touch")
    visitor.sit_at(*late_in_a_game("place"))
    expect(target(visitor, "area-turret")).not_to_be_in_viewport()
    visitor.pick(visitor.page.locator('.asara-held[data-legal="true"]').first)
    expect(target(visitor, "area-turret")).to_be_in_viewport(ratio=0.9)


def test_the_live_score_crowns_the_leaders_and_keeps_the_others_money_secret(visit):
    game, seat = late_in_a_game("place")
    details = game.guide(seat)["details"]
    visitor = visit()
    visitor.sit_at(game, seat)
    standings = visitor.page.locator(".asara-standings")
    expect(standings.locator("tfoot td")).to_have_text([str(each["total"]) for each in details["standings"]])
    expect(standings.locator('[data-line="money"] td').filter(has_text="?")).to_have_count(3)
    leaders = {
        (contest["name"], entry["seat"])
        for contest in details["contests"]
        for entry in contest["entries"]
        if entry["place"] == 1
    }
    crowned = standings.locator(".leads").evaluate_all(
        "cells => cells.map((c) => [c.parentNode.dataset.line, c.cellIndex - 1])"
    )
    assert leaders
    assert set(map(tuple, crowned)) == leaders
    visitor.check_screen()


def test_another_players_card_takes_flight_and_sets_the_colour_to_follow(visit):
    north = visit(pace="fast")
    table = north.sit_at(dealt({"cards": "blue " * 9 + "purple"}, "place coin blue"))
    table.play(1, "place base purple")
    flyer = north.page.locator(".asara-flyer:has(.asara-card)")
    expect(flyer).to_have_count(1)
    expect(target(north, "area-base")).to_contain_text("Follow purple")


def test_the_rules_open_at_the_topic_of_an_area_with_the_tables_own_figures(visit):
    north = visit(by="keyboard")
    north.sit_at(dealt({}, bank="falling"))
    north.reach(target(north, "area-bank"))
    north.page.keyboard.press("?")
    topic = north.page.locator('[data-topic="money"]')
    expect(topic).to_be_in_viewport()
    expect(topic).to_contain_text("12, 10, and 8")
    expect(north.page.locator('[data-topic="credits"]')).to_contain_text("Serai is unofficial")
    north.check_screen()
