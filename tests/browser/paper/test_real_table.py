"""An evening on paper: the dealer, the pads, the record and the blank sheet."""

import re

import pytest
from playwright.sync_api import expect

import serai
from tests.support.paper import GAME, NORTH, OTHER_EDITION

TWO_NUMBERS = ["9 11 # . . . . . # . .", "# . . . . . # . . . .", ". . . . # . . . . . #", ". . . # . . . # . . ."]


def open_on_first_sheet(visitor, path):
    """The sheets of these tests were played on `serai-1`, whichever edition the page offers first."""
    visitor.page.add_init_script("""localStorage.setItem("serai.paper.editions", '{"vegas": "serai-1"}')""")
    visitor.page.goto(path)


def open_part(visitor, name):
    visitor.pick(visitor.page.get_by_role("radio", name=name))


def choose_step(visitor, track, step):
    visitor.pick(visitor.page.locator(f'[data-track="{track}"] input').nth(step))


def type_streets(visitor, sheet):
    """With Enter alone, a lot stays as it is printed."""
    visitor.page.locator(".pad-typing input").focus()
    visitor.page.keyboard.type("".join(f"{mark.strip('.#')}\n" for mark in " ".join(sheet["streets"]).split()))


def ranking(description):
    tally = serai.tally(description)
    ranked = sorted(zip(tally.result.ranks, tally.names, tally.result.scores, strict=True))
    return [f"{rank}. {name} {score}".replace("-", "\u2212") for rank, name, score in ranked]


def test_a_whole_sheet_is_tapped_in_and_scored_as_the_library_scores_it(visit):
    north = visit(size="laptop")
    open_on_first_sheet(north, "/games/vegas/score")
    north.page.get_by_label("Name").fill("North")
    type_streets(north, NORTH)
    north.check_screen()
    open_part(north, "Hotels, golf")
    for target in "hotel-2", "hole-4", "hole-8":
        north.pick(f'[data-target="{target}"]')
    open_part(north, "Limo")
    for junction in "C4", "B4", "B0", "C0":
        north.pick(f'[data-target="junction-{junction}"]')
    north.page.reload()
    open_part(north, "The rest")
    steps = {"ribbons": 7, "bonuses": 2, "right": 4, "column-large": 2, "column-vip": 1, "vote": 1}
    for track, step in steps.items():
        choose_step(north, track, step)
    for pile, points in ("1", "8"), ("3", "4"):
        north.pick(north.page.locator(f'[data-track="project-{pile}"]').get_by_role("radio", name=points, exact=True))
    north.press("Work out the score")
    alone = {"game": "vegas", "players": [NORTH]}
    expect(north.page.locator(".pad-outcome ol li")).to_have_text(ranking(alone))
    expect(north.page.locator('[data-line="debt"]')).to_contain_text("a loan of 4")


def test_a_table_deals_scores_and_records_a_game_by_one_link(visit):
    north, south = visit(by="keyboard").enrol("North"), visit(by="touch", size="phone", double=True)
    open_on_first_sheet(north, "/games/vegas/dealer")
    north.press("Players: one less")
    north.press("Shuffle and draw the projects")
    north.press("Turn the first cards")
    north.press("Large hotel, avenue 4")
    south.page.goto(north.page.url)
    expect(south.page.get_by_label("Large hotel, avenue 4")).to_have_attribute("aria-pressed", "true")
    first_cards = south.page.locator(".pair").all_text_contents()
    north.press("Next round")
    south.sees("Round 2")
    north.press("Step back")
    south.sees("the cards up to round 2 have been seen")
    expect(north.page.locator(".pair")).to_have_text(first_cards)
    south.check_screen()
    assert south.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    north.press("Score this game")
    north.sees("Sheets in: 0 of 2")
    north.context.request.put(f"/api/paper/pads/{north.page.url[-16:]}/sheets", data={"sheets": [NORTH]})
    south.press("Score this game")
    south.double = True
    for number in 9, 4:
        south.pick(f'[data-key="{number}"]')
    south.sees("the 4 at A2 must be greater than the 9 at A1")
    south.check_screen()
    south.pick('[data-target="lot-A2"]')
    south.pick('[data-key="11"]')
    south.page.get_by_label("Your name").fill("<b>South</b>")
    south.press("Hand it in")
    sheet = {"name": "<b>South</b>", "streets": TWO_NUMBERS}
    for visitor in north, south:
        expect(visitor.page.locator(".pad-outcome ol li")).to_have_text(ranking({**GAME, "players": [NORTH, sheet]}))

    north.press("Record for the club")
    north.sees("does not count yet")
    south.page.goto("/")
    south.pick(south.page.get_by_role("link", name="A result of"))
    south.sees("Awaited")
    south.check_screen()
    south.press("Confirm the result")
    north.sees("It counts toward ratings")
    south.page.goto("/results")
    south.sees("Real table")
    south.pick(f'a[href="/results/{north.page.url[-16:]}"]')
    south.sees("Its players have confirmed")


def test_plain_scores_and_asaras_pad_are_recorded_and_claimed_by_link(visit):
    north, south = visit(by="touch").enrol("North"), visit()
    north.page.goto("/results/new")
    for seat in 0, 1:
        north.page.get_by_label("Score").nth(seat).fill("\uff16\uff10")
    north.page.get_by_label("Name").fill("South")
    north.pick(north.page.get_by_label("Wins the tie").last)
    north.check_screen()
    north.press("Record the result")
    expect(north.page.locator(".paper-seats li")).to_contain_text(["1. South", "2. North"])
    south.page.goto(north.page.get_by_label("The link", exact=True).input_value())
    south.press("Confirm the result")
    north.sees("It counts toward ratings")

    north.page.goto("/games/asara/score")
    north.page.get_by_label("Name").first.fill("North")
    north.page.get_by_label("Prestige").first.fill("30")
    north.press("Work out the score")
    north.press("Record for the club")
    north.page.get_by_label("Player 2 (0) is").select_option(label="Someone else, by link")
    north.press("Record the result")
    expect(north.page.locator(".paper-seats li")).to_have_text(["1. NorthConfirmed30", "2. Player 2Not claimed0"])


FULLEST = {
    **OTHER_EDITION,
    "name": "W" * 60,
    "ribbons": {"boxes": 30, "refusal": 5, "bonus_costs": [1, 2, 3, 4, 5, 5, 5, 5]},
    "columns": dict.fromkeys(OTHER_EDITION["columns"], (99,) * 6) | {"ribbons": [[99] * 3] * 6, "stranded": [-99] * 6},
    "shows": {side: {"values": [99] * 13, "debts": list(range(1, 13))} for side in ("left", "right")},
}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_fullest_sheet_prints_on_one_page(visit, language):
    owner = visit(language=language, dark=True).enrol("Owner")
    saved = owner.context.request.post("/api/editions/vegas", data={"figures": FULLEST})
    assert saved.ok, saved.text()
    owner.page.goto("/games/vegas/sheet")
    picker = owner.page.locator(".edition-picker select")
    picker.select_option(picker.get_by_text(FULLEST["name"]).text_content())
    expect(owner.page.locator(".ribbon-box")).to_have_count(30)
    assert owner.page.locator(".blank-page").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", owner.page.pdf(format=paper))) == 1
