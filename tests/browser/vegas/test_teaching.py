import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from serai.games.vegas.editions.model import VegasEdition
from tests.browser.scenes import follow_a_cue
from tests.browser.test_home import answer_of
from tests.browser.vegas.playing import before


def follow_the_marks(learner):
    """To the lesson's end. All that a step says of the number and the lot must be what its marks lead to."""
    page, said = learner.page, []
    lesson, confirm = page.locator(".lesson"), page.locator('[data-action="confirm"]')
    cues = page.locator('[data-action="next"], [data-highlighted][data-legal="true"]').or_(confirm)
    while "Play on" not in (words := lesson.inner_text()):
        said.append(words)
        learner.check_one_screen()
        for spot in page.locator("[data-spot]").all():
            expect(spot).to_be_in_viewport(ratio=0.99)
        kind, _, name = (cues.first.get_attribute("data-target") or "").partition("-")
        if kind == "pair" and not page.locator(".pair-number s").count():
            number = cues.first.locator(".pair-number").inner_text()
            assert re.search(rf"the {number}\b", words)
        assert kind != "lot" or re.search(rf"\b{name}\b", words)
        follow_a_cue(learner, cues.first)
    learner.act("next")
    expect(lesson).to_have_count(0)
    expect(page.get_by_label("Hotels: 1 large, 0 small")).to_be_visible()
    return " ".join(said)


def test_the_tutorial_is_finished_by_picking_only_what_it_marks(visit):
    learner = visit(by="touch", size="small phone").enrol("North")
    page = learner.page
    page.goto("/")
    learner.pick(page.locator(".game-card", has_text="Las Vegas").get_by_role("button", name="Learn in 5 minutes"))
    learner.press("Start the game")
    lesson = page.locator(".lesson")
    expect(lesson).to_contain_text("This is your city")
    learner.check_screen()
    learner.act("next")
    expect(lesson).to_contain_text("Choose Borrow")

    said = follow_the_marks(learner)
    edition = answer_of(learner)["view"]["edition"]
    left = edition["shows"]["left"]
    assert edition["name"] == VegasEdition.page_default
    assert f"the left column: {left['values'][1]} points, but {len(left['debts'])} debts" in said
    expect(page.get_by_label("C8: number 11, a VIP casino, and served by the limousine")).to_be_visible()
    learner.pick(".score-strip")
    expect(page.get_by_label("Street A: a streak of 4")).to_be_visible()


def test_a_lesson_that_was_begun_on_the_first_sheet_goes_on_there(visit):
    learner = visit(size="laptop")
    deal = json.loads(Path(__file__).with_name("lesson-on-serai-1.json").read_text(encoding="utf-8"))
    learner.sit_at(deal, others="local", lesson=1)
    assert "the right column: 4 points, but 3 debts" in follow_the_marks(learner)
    expect(learner.page.get_by_label("C4: number 5, a VIP casino, and served by the limousine")).to_be_visible()


def test_the_rules_start_on_the_second_sheet_even_for_a_visitor_who_may_not_list_the_editions(visit):
    reader = visit()
    reader.excuse("status of 403")
    page, ribbon = reader.page, reader.page.locator('[data-topic="ribbon"]')
    page.goto("/games/vegas/rules")
    expect(ribbon).to_contain_text("the track's 17 boxes")
    page.get_by_label("Edition", exact=True).select_option("serai-1 (built in)")
    expect(ribbon).to_contain_text("the track's 15 boxes")
    refusal = {"code": "server.members_only", "params": {}, "detail": ""}
    page.route("**/api/editions/vegas", lambda route: route.fulfill(status=403, json=refusal))
    page.reload()
    expect(ribbon).to_contain_text("the track's 17 boxes")
    expect(page.get_by_label("Edition", exact=True)).to_have_count(0)


@pytest.mark.parametrize(("language", "golf"), [("en", "Golf"), ("zh-TW", "高爾夫"), ("ja", "ゴルフ")])
def test_the_rules_open_at_the_element_and_credit_the_designers(visit, language, golf):
    game, seat, _ = before("write .*", after=90)
    reader = visit(by="touch", language=language)
    reader.sit_at(game, seat)
    reader.check_fit()

    reader.pick('[data-target="golf"]')
    rules = reader.page.locator(".vegas-rules")
    expect(rules.get_by_role("heading", name=golf)).to_be_in_viewport()
    expect(rules).to_contain_text(re.compile("Benoit Turpin.+Alexis Allard"))
    reader.check_fit()


def test_every_element_names_a_topic_that_the_rules_have(visit):
    game, seat, _ = before("limo .*", after=90)
    reader = visit()
    reader.sit_at(game, seat)
    reader.act("rules")
    expect(reader.page.locator(".vegas-rules")).to_contain_text("Serai is unofficial")
    asked, told = (
        set(reader.page.locator(f"[data-{key}]").evaluate_all(f"all => all.map((each) => each.dataset.{key})"))
        for key in ("rules", "topic")
    )
    assert {"golf", "limo", "debt"} <= asked <= told
    reader.check_screen()
