from playwright.sync_api import expect

import serai
from tests.browser.vegas.playing import as_shown, make, reference
from tests.support.browser import call
from tests.support.games import EDITIONS
from tests.support.replays import file_of


def expect_scores(player, scores):
    totals = [as_shown(score) for score in scores]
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
        expect(shown).to_have_text(as_shown(points))
    sheet = table.view()["board"]["sheets"][0]
    value = table.view()["edition"]["columns"]["large"][sheet["improved"].get("large", 0)]
    player.sees(f"{len(sheet['large_hotels'])} large \N{MULTIPLICATION SIGN} {value}")
    player.check_screen()


def test_a_different_sheet_is_played_by_touch_and_replayed_from_its_record_alone(visit):
    player = visit(by="touch")
    table = player.sit_at(serai.new_game("vegas", 1, seed=1, edition=EDITIONS["vegas"]), seed=1)
    expect(player.page.get_by_label("the airport at B6")).to_be_visible()
    expect(player.page.get_by_label("A1: unbuilt (it needs a crane) and a star lot")).to_be_visible()
    bot = serai.bot("easy", seed=1)
    while not (view := table.view())["is_over"]:
        make(player, bot.choose(view))
        if view["board"]["phase"] == "vote":
            player.pick(".score-strip")
            expect(player.page.locator(".ribbon-box")).to_have_count(20)
            player.press("Close")
    player.check_fit()

    record = table.call("GET", "/record")
    scores = serai.from_record(record).result().scores
    expect_scores(player, scores)

    stranger = visit().enrol("South")
    replay = call("POST", f"{stranger.site}/api/replays", stranger.token, json=file_of(record))
    stranger.spare_the_coach()
    stranger.page.goto(f"/replays/{replay['id']}?at={len(record['events'])}&seat=0")
    expect(stranger.page.get_by_label("the airport at B6")).to_be_visible()
    expect(stranger.page.locator(".vegas-score .total")).to_have_text(as_shown(scores[0]))
    assert stranger.page.locator(".marquee").all_text_contents() == [
        "" if number is None else str(number) for number in view["board"]["sheet"]["numbers"]
    ]
