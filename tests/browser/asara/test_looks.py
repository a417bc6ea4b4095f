"""What the board shows, and that everyone can see it."""

import json
from base64 import b64encode
from itertools import combinations

from playwright.sync_api import expect

import serai
from tests.browser.asara.largest import CROWDED, POSITIONS
from tests.browser.asara.playing import dealt, make, target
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


def test_lit_windows_are_told_apart_in_greyscale(visit):
    deal = {"cards": "blue", "lit": " ".join(f"{colour}-lit" for colour in TOWER_COLOURS)}
    north = visit(size="small phone")
    north.sit_at(dealt(deal, "place lit blue", "draw 5", lit_windows=True))
    check_distinct(north, [target(north, f"offer-{colour}-lit").locator(".asara-tile") for colour in TOWER_COLOURS])


def test_equal_tiles_in_a_market_are_drawn_once_with_their_number(visit):
    north = visit()
    north.sit_at(dealt({"base": "brown-base " * 3 + "red-base " * 3 + "red-base-gold white-base white-base"}))
    expect(target(north, "area-base").locator(".asara-ware")).to_have_text(["×3", "×3", "", "×2"])  # noqa: RUF001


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


def test_each_rivals_last_move_stays_marked_until_the_viewer_moves(visit):
    game = support.dealt(3, {"cards": ["blue"] * 8 + ["green"] * 8 + ["purple"] * 8, "base": ["red-base"]})
    support.play(game, "place coin blue", "place coin green", "place bank purple")
    support.play(game, "place coin blue", "place base green", "buy red-base", "place bank purple")
    north = visit(by="touch")
    north.sit_at(game)
    bubbles, cards = north.page.locator(".asara-last-move"), north.page.locator('[data-fresh="true"]')
    expect(bubbles.first).to_have_accessible_name("East plays green at the base market. East buys a red base for 5")
    expect(bubbles.last).to_contain_text("+10")
    assert cards.evaluate_all("all => all.map((card) => card.dataset.anchor)") == ["worker-base", "worker-bank"]
    make(north, "place coin blue")
    expect(bubbles.or_(cards)).to_have_count(0)


def test_a_years_end_is_summed_up_over_the_towers_until_the_viewer_moves(visit):
    visitor = visit(by="touch", size="phone")
    game, seat = POSITIONS["a year's end"]()
    visitor.sit_at(game, seat)
    banners = visitor.page.locator(".asara-year-end")
    expect(banners.locator("b")).to_have_text(["Year 3+5", "Year 3+3", "Year 3+2", "Year 3+11"])
    expect(banners.first.locator("> span")).to_have_text(["Towers4", "Patron1"])
    visitor.pick(banners.last)
    expect(visitor.note).to_have_text("West scores 11 for year 3 (towers 4, gold 7, lit windows 0, patronage 0)")
    make(visitor, support.legal(game, "place coin")[0])
    expect(banners).to_have_count(0)


def test_a_phone_tells_what_the_areas_do_and_what_the_piles_hold(visit):
    visitor = visit(by="keyboard", size="small phone")
    visitor.sit_at(*POSITIONS["a year's end"]())
    expect(target(visitor, "area-lit").locator(".asara-slot.next")).to_have_text("\N{MINUS SIGN}4/10")
    visitor.act("legend")
    visitor.sees("Bases 0 · Trunks 0 · Windows 9 · Turrets 0")
    visitor.check_screen()
    visitor.pick(visitor.page.locator(".asara-legend > div", has_text="Buy from a pile").get_by_role("button"))
    expect(visitor.page.locator('[data-topic="spies"]')).to_be_in_viewport()


def test_the_ending_shows_the_towers_the_final_prestige_and_how_a_tied_prize_was_shared(visit):
    last = CROWDED["events"][-1]
    north = visit(by="touch", size="phone")
    north.sit_at(cut(CROWDED, -1)).play(last["seat"], last["move"])
    working = north.page.locator(".final-score")
    expect(working).to_contain_text("First (7 towers): 12")
    expect(working).to_contain_text("14 sections × 1")  # noqa: RUF001
    expect(working).to_contain_text("Tied second (height 2): 4 ÷ 3 → 2")
    expect(north.page.locator(".asara-plate .asara-amount")).to_have_text(["55", "39", "33", "90"])
    north.sees("Make a recovery code")  # The offer comes a moment later, and moves the board and the card.
    plates = north.page.locator(".asara-plate").last.bounding_box()
    assert plates["y"] + plates["height"] <= working.bounding_box()["y"]
    north.check_screen()
    north.resize("laptop")
    prizes = north.page.locator(".mine .asara-prizes")
    expect(prizes.locator('[data-first="true"]').last).to_have_text("Most towers12")
    expect(prizes).to_be_visible()
    north.check_screen()


def test_the_rules_open_at_the_topic_of_an_area_with_the_tables_own_figures(visit):
    north = visit(by="keyboard")
    north.sit_at(dealt({}, bank="falling"))
    north.reach(target(north, "area-bank"))
    north.page.keyboard.press("?")
    topic = north.page.locator('[data-topic="money"]')
    expect(topic).to_be_in_viewport()
    expect(topic).to_contain_text("12, 10, and 8")
    expect(north.page.locator('[data-topic="setup"]')).to_contain_text("20 / 21 / 22 / 23 coins")
    expect(north.page.locator('[data-topic="credits"]')).to_contain_text("Serai is unofficial")
    north.check_screen()


def test_a_game_that_is_cut_short_ends_on_its_towers_too(visit):
    north = visit(size="laptop")
    north.sit_at(cut(CROWDED, -12)).call("POST", "/end")
    expect(north.page.locator(".asara-board")).to_have_attribute("data-over", "true")
    expect(north.page.locator(".mine .asara-prizes")).to_be_visible()
    expect(north.page.get_by_text("If it ended now")).to_have_count(0)
