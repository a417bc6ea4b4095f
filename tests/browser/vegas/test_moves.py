import pytest
from playwright.sync_api import expect

import serai
from tests.browser.vegas.playing import before, legal_targets, make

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

    player.choose("limo-nn", "limo-ee")
    expect(player.prompt).to_have_text("Drive east, then east · \N{MINUS SIGN}6 points")
    player.sees("Confirm")
    expect(player.page.get_by_label("The limousine is at junction C2")).to_be_visible()
    assert table.view()["board"]["sheet"]["route"] == ["C0"]

    player.take_back()
    player.take_back()
    expect(player.page.locator('[data-target="lot-B6"]')).to_have_attribute("aria-label", "B6: empty and a star lot")
    assert table.view()["board"]["turn"]["moves"] == []


def test_anothers_sheet_is_one_tap_away_and_hides_the_open_round(visit):
    game = first_round()
    game.play(1, "write 1 C3")
    player = visit(by="touch")
    table = player.sit_at(game)
    lot = player.page.locator('[data-target="lot-C3"]')

    player.pick('[data-sheet="1"]')
    expect(player.page.get_by_role("region", name="East's sheet")).to_be_visible()
    expect(lot).to_have_attribute("aria-label", "C3: empty")

    make(player, "write 1 A1")
    make(player, "ribbon")
    player.pick('[data-sheet="1"]')
    table.play(1, "done")
    expect(lot).to_have_attribute("aria-label", "C3: number 5")
