from playwright.sync_api import expect

from tests.browser.scenes import follow_a_cue

MOST_TAPS = 70
POINTED = '[data-action="next"], [data-action="confirm"], [data-highlighted]:not([aria-pressed="true"])'


def test_the_tutorial_leads_through_a_year_by_what_it_points_at(visit):
    learner = visit(size="small phone").enrol("North")
    page = learner.page
    page.goto("/")
    page.locator('[data-game="asara"]').get_by_role("button", name="Learn in 5 minutes").click()
    learner.press("Start the game")
    lesson = page.locator(".lesson")
    expect(lesson).to_contain_text("Welcome to Asara")
    checked_the_year = False
    for _ in range(MOST_TAPS):
        if "Three years remain" in lesson.inner_text():
            break
        page.wait_for_selector(f'.stage:has(.table[data-busy="false"]) :is({POINTED})')
        learner.check_one_screen()
        if "year 1 was scored" in lesson.inner_text():
            summary = page.locator(".mine .asara-year-end[data-spot]")
            expect(summary.locator(".asara-amount")).to_have_text(["+4", "1", "2", "1"])
            checked_the_year = True
        follow_a_cue(learner, page.locator(POINTED).first)
    assert checked_the_year
    learner.sees("Year 2/4")
    expect(page.locator(".asara-estate.mine").get_by_label("8 prestige")).to_be_visible()
    learner.act("next")
    expect(lesson).to_be_hidden()
    expect(learner.prompt).to_have_text("Choose a card and an area")
