"""A double tap counts once, except for an expert, whose second tap confirms."""

import pytest
from playwright.sync_api import expect

import serai
from tests.browser.asara.playing import MY_TURN_OR_THE_END, dealt, make, moves_of, point_at
from tests.browser.asara.test_moves import DEAL
from tests.support.games import EDITIONS, cut


def test_a_whole_game_of_asara_by_double_taps_plays_only_what_was_meant(visit):
    north = visit(by="touch", size="phone", double=True)
    game = serai.new_game("asara", 4, seed=3, edition=EDITIONS["asara"], lit_windows=True)
    table = north.sit_at(game, others="easy", seed=3)
    beginner, meant = serai.bot("easy", seed=1), []
    while north.page.wait_for_selector(MY_TURN_OR_THE_END) and not (view := table.view())["is_over"]:
        move = beginner.choose(view)
        meant += [move] * (len(view["legal_moves"]) > 1)
        make(north, move)

    record = table.call("GET", "/record")
    assert choices_in(record, 0) == meant
    assert table.answer()["step"] == len(moves_of(view)), "A step was taken back"
    expect(north.page.locator(".final-score h2")).to_be_focused()


def choices_in(record, seat):
    """The seat's moves, without the forced ones, which the page may play unasked."""
    own = [(at, event["move"]) for at, event in enumerate(record["events"]) if event.get("seat") == seat]
    return [move for at, move in own if len(serai.from_record(cut(record, at), seed=0).legal_moves(seat)) > 1]


def double_tapper(visit, expert):
    """The clock stands still, so that no step plays itself."""
    north = visit(by="touch", size="phone", double=True, quick=expert)
    north.stop_the_clock()
    return north


@pytest.mark.parametrize("expert", [True, False])
def test_only_an_experts_double_tap_buys_a_tile(visit, expert):
    north = double_tapper(visit, expert)
    table = north.sit_at(dealt({**DEAL, "cards": "blue green"}))
    point_at(north, "card-green", "area-base", "offer-white-base")
    expect(north.page.locator('[data-action="confirm"]:enabled')).to_have_count(0 if expert else 1)
    assert moves_of(table.view()) == ["place base green", *["buy white-base"] * expert]


@pytest.mark.parametrize("expert", [True, False])
def test_only_an_experts_double_tap_casts_a_vote(visit, expert):
    north = double_tapper(visit, expert)
    table = north.sit_at(serai.new_game("vegas", 2, seed=1))
    north.choose("decline")
    expect(north.page.locator('[data-action="confirm"]:enabled')).to_have_count(0 if expert else 1)
    assert table.view()["board"]["vote"] == ("decline" if expert else None)
