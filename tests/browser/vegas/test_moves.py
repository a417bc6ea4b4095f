import pytest
from playwright.sync_api import expect

import serai
from tests.browser.vegas.playing import before, legal_targets, make, targets_of

KINDS = [
    "borrow",
    "decline",
    r"write \d \w+",
    r"write \d \w+ [+-]\d",
    "copy .*",
    "crane .*",
    "show .*",
    "ribbon",
    "limo .*",
    "improve .*",
    "swap .*",
    "done",
    "refuse",
]


def first_round():
    """North is offered 5 with a ribbon as pair 1, and South has yet to move."""
    game = serai.new_game("vegas", 2, seed=0)
    record = game.record()
    cards = record["events"][3]["order"]
    for place, card in enumerate(["2-ribbon", "5-limo", "7-limo"]):
        cards.insert(place, cards.pop(cards.index(card)))
    game = serai.from_record(record)
    for seat in (0, 1):
        game.play(seat, "borrow")
    return game


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_every_kind_of_move_can_be_made(visit, by):
    player = visit(by=by)
    for kind in KINDS:
        game, seat, move = before(kind)
        table = player.sit_at(game, seat)
        player.check_fit()
        make(player, move)
        game.play(seat, move)
        assert table.view(seat)["board"] == game.view(seat)["board"], move


def test_a_pair_lights_its_legal_lots_and_any_other_says_why_not(visit):
    game = first_round()
    for seat, move in [(0, "write 1 B5"), (0, "ribbon"), (1, "write 1 A1"), (1, "done")]:
        game.play(seat, move)
    player = visit()
    player.sit_at(game)

    player.choose("lot-B9")
    expect(player.note).to_contain_text("a VIP casino. To write, first choose one of the three pairs")
    player.choose("pair-1")
    assert legal_targets(player, "lot-") == {move[8:] for move in game.legal_moves(0) if move.startswith("write 1")}
    player.choose("lot-B2")
    expect(player.note).to_have_text("B2 must be less than the 5 at B5")
    player.choose("adjust+1")
    expect(player.note).to_contain_text("A bonus spends 2 marked ribbon boxes, and you have 1")


def test_a_drive_is_drawn_with_its_result_and_can_be_changed_until_it_is_confirmed(visit):
    game = first_round()
    for seat, move in [(0, "write 1 B5"), (0, "done"), (1, "write 1 A1"), (1, "done"), (0, "write 1 B6")]:
        game.play(seat, move)
    player = visit()
    table = player.sit_at(game)
    assert legal_targets(player, "limo-") == {"nn", "ne", "en", "ee", "es", "se"}

    player.choose("limo-ne")
    expect(player.prompt).not_to_contain_text("casino")
    player.choose("limo-ee")
    expect(player.prompt).to_have_text("Drive east, then east · \N{MINUS SIGN}6 points")
    player.sees("Confirm")
    expect(player.page.get_by_label("The limousine is at junction C2")).to_be_visible()
    assert table.view()["board"]["sheet"]["route"] == ["C0"]

    player.take_back()
    player.take_back()
    expect(player.page.locator('[data-target="lot-B6"]')).to_have_attribute("aria-label", "B6: empty and a star lot")
    assert table.view()["board"]["turn"]["moves"] == []


def test_a_drive_shows_the_casinos_on_its_way(visit):
    game, seat, move = next(
        (game, seat, move)
        for game, seat, move in (before("limo .*", after) for after in range(20, 200, 20))
        if move in game.guide(seat)["details"]["casinos_passed"]
    )
    lots = game.guide(seat)["details"]["casinos_passed"][move]
    player = visit(by="touch")
    player.sit_at(game, seat)
    player.choose(*targets_of(move))
    expect(player.prompt).to_contain_text(f"on {lots[0]}")
    marks = player.page.locator('.drive:has([aria-pressed="true"]) .passed')
    expect(marks).to_have_count(len(lots))
    expect(marks.first).to_have_css("opacity", "1")
    player.check_one_screen()


def test_anothers_sheet_is_one_tap_away_and_hides_the_open_round(visit):
    game = first_round()
    game.play(1, "write 1 C3")
    player = visit(by="touch")
    table = player.sit_at(game)
    theirs = player.page.get_by_role("region", name="East's sheet")
    lot = theirs.locator('[data-target="lot-C3"]')

    make(player, "write 1 A1")
    make(player, "ribbon")
    player.pick('[data-sheet="1"]')
    expect(lot).to_have_attribute("aria-label", "C3: empty")

    table.play(1, "done")
    expect(theirs).to_have_count(0)
    expect(player.page.locator('[data-sheet="1"] .last-turn')).to_have_text("5→C3")
    player.pick('[data-sheet="1"]')
    expect(lot).to_have_attribute("aria-label", "C3: number 5")
    expect(lot.locator(".latest")).to_have_count(1)


def test_a_rivals_tab_shows_the_races_that_both_are_in(visit):
    game = first_round()
    for street in "AB":
        for seat in (0, 1):
            game.play(seat, f"write 1 {street}6")
            game.play(seat, "done")
    player = visit(by="touch")
    player.sit_at(game)
    tab = player.page.locator('[data-sheet="1"]')
    expect(tab.get_by_label("The large hotel of avenue 6: East has 2 of 4, and you have 2")).to_be_in_viewport()
    expect(tab.get_by_label("The large hotel")).to_have_count(1)


def test_skip_asks_first(visit):
    game = first_round()
    game.play(0, "write 1 A1")
    player = visit()
    table = player.sit_at(game)
    player.press("Skip")
    expect(player.prompt).to_have_text("End the turn with no effect")
    assert 0 in table.view()["to_act"]
    player.confirm()
    assert 0 not in table.view()["to_act"]


def test_an_expert_plays_a_turn_in_three_taps(visit):
    game = first_round()
    for seat, move in [(0, "write 1 B5"), (0, "done"), (1, "write 1 A1"), (1, "done")]:
        game.play(seat, move)
    expert = visit(by="touch", quick=True)
    table = expert.sit_at(game)
    expert.choose("pair-1", "lot-B6", "limo-ee")
    expect(expert.prompt).to_contain_text("Waiting")
    assert table.view()["board"]["turn"]["moves"] == ["write 1 B6", "limo ee"]
