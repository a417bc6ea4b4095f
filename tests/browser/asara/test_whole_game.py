"""Whole games through the page, against bots."""

from playwright.sync_api import expect

import serai
from tests.browser.asara.playing import play_to_the_end
from tests.support.games import EDITIONS


def check_the_scores(visitor, record):
    """The final table and the board's own both show what the record, replayed, comes to."""
    result = serai.from_record(record).result()
    totals = [str(score) for score in result.scores]
    lines = [str(scored[line]) for line in result.breakdown[0] for scored in result.breakdown]
    expect(visitor.page.locator(".final-score tbody tr:not(.working) td")).to_have_text(lines)
    expect(visitor.page.locator(".final-score .total")).to_have_text(totals)
    expect(visitor.page.locator(".asara-standings tfoot td")).to_have_text(totals)


def test_a_whole_game_is_played_by_keyboard_alone_to_the_right_scores(visit):
    north = visit(by="keyboard")
    table = north.sit_at(serai.new_game("asara", 4, seed=3), others="easy", seed=3)
    play_to_the_end(north, table)
    check_the_scores(north, table.call("GET", "/record"))
    expect(north.page.locator(".asara-estate.mine .asara-tower")).to_have_count(
        len(table.view()["board"]["players"][0]["towers"])
    )


def test_another_edition_is_drawn_played_by_touch_and_replayed_from_its_record_alone(visit):
    north = visit(by="touch")
    game = serai.new_game("asara", 3, seed=3, edition=EDITIONS["asara"], lit_windows=True)
    table = north.sit_at(game, others="easy", seed=3)
    north.sees("Year 1/3")
    expect(north.page.locator(".asara-plot")).to_have_count(9)
    stacks = north.page.locator('[data-target="area-base"] .asara-ware').all_inner_texts()
    assert sum(int(copies[1:] or 1) for copies in stacks) == 6
    expect(north.page.locator('[data-target="area-bank"] .asara-slot')).to_have_text(["+6", "+7", "+9", "+13"])
    expect(north.page.locator('[data-line="white"] th')).to_contain_text("20/9")
    north.check_fit()

    play_to_the_end(north, table)
    record = table.call("GET", "/record")
    assert record["edition"]["name"] == "Three lean years"
    check_the_scores(north, record)
    north.check_fit()
