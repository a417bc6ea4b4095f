from playwright.sync_api import expect

import serai
from tests.browser.vegas.playing import make, reference
from tests.support.games import EDITIONS, cut


def expect_scores(player, scores):
    totals = [str(score).replace("-", "\N{MINUS SIGN}") for score in scores]
    expect(player.page.locator(".final-score .total")).to_have_text(totals)
    expect(player.page.locator(".vegas-score .total")).to_have_text(totals[0])


def test_a_reference_game_played_by_keyboard_ends_with_its_scores(visit):
    record = reference(9)
    player = visit(by="keyboard")
    table = player.sit_at(record, position=4)
    for event in record["events"]:
        if event.get("seat") == 0:
            player.page.wait_for_selector(".board-host[data-acting=true]")
            make(player, event["move"])
        elif "seat" in event:
            table.play(event["seat"], event["move"])

    expect_scores(player, record["expect"]["scores"])
    for line, points in record["expect"]["breakdown"][0].items():
        shown = player.page.locator(f'[data-line="{line}"] .points')
        expect(shown).to_have_text(str(points).replace("-", "\N{MINUS SIGN}"))
    player.check_screen()


def test_a_different_sheet_is_played_by_touch_and_opens_again_from_its_record_alone(visit):
    player = visit(by="touch")
    table = player.sit_at(serai.new_game("vegas", 1, seed=1, edition=EDITIONS["vegas"]), seed=1)
    expect(player.page.get_by_label("the airport at B6")).to_be_visible()
    expect(player.page.get_by_label("A1: unbuilt (it needs a crane) and a star lot")).to_be_visible()
    expect(player.page.locator(".ribbon-box")).to_have_count(20)
    bot = serai.bot("easy", seed=1)
    while not (view := table.view())["is_over"]:
        make(player, bot.choose(view))
    player.check_fit()

    record = table.call("GET", "/record")
    scores = serai.from_record(record).result().scores
    expect_scores(player, scores)

    stranger = visit()
    stranger.sit_at(cut(record, -1))
    expect(stranger.page.get_by_label("the airport at B6")).to_be_visible()
    make(stranger, record["events"][-1]["move"])
    expect_scores(stranger, scores)
