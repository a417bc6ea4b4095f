import re

import pytest
from playwright.sync_api import expect

from tests.browser.vegas.playing import before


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

    confirm = page.locator('[data-action="confirm"]')
    cues = page.locator('[data-action="next"], [data-highlighted][data-legal="true"]').or_(confirm)
    while "Play on" not in lesson.inner_text():
        learner.check_one_screen()
        for spot in page.locator("[data-spot]").all():
            expect(spot).to_be_in_viewport(ratio=0.99)
        learner.pick(cues.first)
        learner.settle()
    learner.act("next")

    expect(lesson).to_have_count(0)
    expect(page.get_by_label("Hotels: 1 large, 0 small")).to_be_visible()
    expect(page.get_by_label("C4: number 5, a VIP casino, and served by the limousine")).to_be_visible()
    learner.pick(".score-strip")
    expect(page.get_by_label("Street A: a streak of 4")).to_be_visible()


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
