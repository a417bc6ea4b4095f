"""Making moves on the board, and being told why one cannot be made."""

import pytest
from playwright.sync_api import expect

from tests.browser.asara.playing import MY_TURN_OR_THE_END, dealt, make, moves_of, point_at, target

DEAL = {
    "cards": "blue " * 9 + "purple " * 9 + "green " * 4,
    "base": "brown-base brown-base-gold white-base",
    "window": "brown-window",
    "turret": "brown-turret red-turret " + "green-turret black-turret " * 3 + "white-turret brown-turret-gold",
    "lit": "red-lit brown-lit white-lit",
}
EVERY_KIND_OF_TURN = [
    ["place base blue", "buy brown-base"],
    ["place turret blue+blue", "buy brown-turret"],
    ["place window blue", "buy brown-window"],
    ["place bank blue"],
    ["place recruit blue"],
    ["place recruit blue"],
    ["place spies blue", "look turret", "buy brown-turret-gold"],
    ["place spies blue", "look base", "decline"],
    ["place lit green", "draw 3", "keep brown-lit"],
    ["place coin green"],
    ["place patronage green"],
    ["place build green", "start brown-base brown-turret-gold", "add brown-window 1", "add brown-lit 1", "done"],
]
OPENING = ["place base blue", "buy brown-base", "place turret purple", "buy red-turret"]


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_every_kind_of_move_can_be_made(visit, by):
    north = visit(by=by)
    table = north.sit_at(dealt(DEAL, lit_windows=True))
    replies = iter([OPENING[2:], *[["place coin purple"]] * 8])
    for turn in EVERY_KIND_OF_TURN:
        north.page.wait_for_selector(MY_TURN_OR_THE_END)
        for move in turn:
            north.check_fit()
            make(north, move)
        table.play(1, *next(replies, []))
    assert moves_of(table.view()) == [move for turn in EVERY_KIND_OF_TURN for move in turn]
    expect(north.page.locator('[data-anchor="tower-0-1"]')).to_have_accessible_name(
        "brown tower of height 3, 1 gold ornament, 1 lit window. The tallest brown tower"
    )


def test_a_tap_on_a_tile_offers_to_buy_it_and_all_can_be_taken_back(visit):
    north = visit()
    table = north.sit_at(dealt(DEAL))
    north.pick('[data-ware="white-base"]')
    expect(north.prompt).to_have_text("Buy the white base for 8")
    expect(north.page.locator(".asara-after")).to_have_text("→ 12")
    north.take_back()
    north.take_back()
    point_at(north, "card-blue", "area-bank")
    expect(north.prompt).to_have_text("Play blue at the bank and take 8 coins")
    point_at(north, "card-blue")
    expect(north.prompt).to_have_text("Choose an area for your blue card")
    assert moves_of(table.view()) == []


@pytest.mark.parametrize(
    ("picks", "question"),
    [
        (["card-blue", "area-spies", "pile-turret", "offer-brown-turret-gold"], "Buy the gilded brown turret for 3"),
        (["card-blue", "area-lit", "draw-3", "offer-red-lit"], "Keep the red lit window"),
    ],
)
def test_a_turn_that_opens_a_pile_asks_only_at_its_end(visit, picks, question):
    north = visit()
    table = north.sit_at(dealt(DEAL, lit_windows=True))
    point_at(north, *picks)
    expect(north.prompt).to_have_text(question)
    north.confirm()
    assert table.view()["to_act"] == [1]


def test_an_expert_buys_a_tile_in_two_taps(visit):
    north = visit(by="touch", quick=True)
    table = north.sit_at(dealt({**DEAL, "cards": "blue green"}))
    point_at(north, "card-green")
    north.pick('[data-ware="white-base"]')
    expect(north.page.locator('[data-anchor="seat-1"]')).to_have_attribute("aria-current", "true")
    assert moves_of(table.view()) == ["place base green", "buy white-base"]


def test_what_is_unavailable_says_why(visit):
    north = visit()
    table = north.sit_at(dealt({**DEAL, "cards": "blue blue green " + "orange " * 6 + "purple " * 9}, *OPENING))
    expect(target(north, "area-build")).to_have_attribute("data-legal", "false")
    point_at(north, "area-build")
    expect(north.note).to_contain_text("a new tower needs a base and a turret of one colour")
    point_at(north, "card-green", "area-base")
    expect(north.note).to_contain_text("The base market follows blue, and you hold blue")
    point_at(north, "area-turret")
    expect(north.prompt).to_contain_text("The turret market follows purple: play purple, or any two cards")
    point_at(north, "tile-brown-base")
    expect(north.note).to_have_text("To build, first place a card in the building circle")
    assert moves_of(table.view()) == OPENING[:2]


def test_of_two_chosen_cards_an_area_takes_the_later_one_unless_it_needs_both(visit):
    north = visit()
    table = north.sit_at(dealt({**DEAL, "cards": "blue " * 8 + "green " + "purple " * 9}, *OPENING))
    point_at(north, "card-blue", "card-green", "area-window")
    assert moves_of(table.view())[-1] == "place window green"
    north.take_back()
    point_at(north, "card-blue", "card-green", "area-turret")
    assert moves_of(table.view())[-1] == "place turret blue+green"


def test_a_pair_may_hold_the_colour_to_follow_where_pairs_are_free(visit):
    north = visit()
    table = north.sit_at(dealt(DEAL, *OPENING, follow="free"))
    point_at(north, "area-base", "pair", "card-blue", "card-blue")
    assert moves_of(table.view())[-1] == "place base blue+blue"


def test_a_tile_that_fits_two_towers_waits_for_the_choice_of_one(visit):
    purchases = [
        "base brown-base",
        "base brown-base-gold",
        "turret brown-turret",
        "turret brown-turret",
        "window brown-window",
    ]
    turns = [[f"place {area} blue", f"buy {tile}", "place coin purple"] for area, tile in map(str.split, purchases)]
    building = ["place build blue", "start brown-base brown-turret", "start brown-base-gold brown-turret"]
    north = visit(by="touch")
    table = north.sit_at(
        dealt({**DEAL, "turret": "brown-turret brown-turret"}, *(move for turn in turns for move in turn), *building)
    )
    point_at(north, "tile-brown-window")
    expect(north.prompt).to_have_text("Choose a tower for the brown window")
    point_at(north, "tower-2")
    assert moves_of(table.view())[-1] == "add brown-window 2"
    expect(north.prompt).to_have_text("Finish building: plot 5 costs 5 and scores 5")
