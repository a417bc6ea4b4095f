"""One confirmation a turn, take-backs, forced steps, and what the page says about each."""

import re

import pytest
from playwright.sync_api import expect

import serai
from tests.browser.scenes import before_the_last_move, end_the_turn, vegas_round, write_a_number
from tests.support.games import random_steps


def asara_where(wanted):
    """The first position of a random game in which the seat to act has a guide and moves that are `wanted`."""
    for seed in range(50):
        game = serai.new_game("asara", 2, seed)
        for seat, _ in random_steps(game, seed):
            if wanted(game.legal_moves(seat), game.guide(seat)["committing"]):
                return game, seat
    raise AssertionError("No game has such a position")


def test_a_move_that_ends_the_turn_waits_for_its_confirmation(visit):
    north = visit()
    table = north.sit_at(serai.new_game("vegas", 2, seed=1))
    north.choose("borrow")
    north.page.keyboard.press("Escape")
    expect(north.page.locator('[data-action="confirm"]')).to_be_hidden()
    north.choose("borrow", "decline")
    assert table.view()["board"]["vote"] is None
    north.confirm()
    assert table.view()["board"]["vote"] == "decline"
    expect(north.prompt).to_contain_text("Waiting for East (not connected)")


def test_a_vegas_turn_can_be_taken_back_until_the_round_closes(visit):
    north = visit(by="keyboard")
    table = north.sit_at(vegas_round())
    write_a_number(north)
    end_the_turn(north)
    assert table.view()["to_act"] == [1]
    while table.view()["can_take_back"]:
        north.take_back()
    assert table.view()["board"]["turn"]["moves"] == []
    expect(north.page.locator('[data-action="take-back"]')).to_be_hidden()


def test_a_forced_step_that_ends_the_turn_is_offered_for_confirmation(visit):
    game, seat = asara_where(lambda moves, committing: moves == committing == ["done"])
    player = visit()
    table = player.sit_at(game, seat)
    player.confirm()
    assert table.answer(seat)["step"] == 1


def test_any_other_forced_step_plays_itself(visit):
    game, seat = asara_where(lambda moves, committing: len(moves) == 1 and not committing)
    player = visit()
    table = player.sit_at(game, seat)
    assert table.answer(seat)["step"] >= 1


def test_a_piece_is_drawn_before_the_server_answers(visit):
    north = visit(by="touch")
    table = north.sit_at(vegas_round())
    held = []
    north.page.route("**/moves?*", lambda route: held.append(route))
    north.choose("pair-1")
    with north.page.expect_request("**/moves?*"):
        north.pick('[data-target="lot-A4"]')
    number = table.view()["board"]["pairs"][0]["number"]
    expect(north.page.locator('[data-target="lot-A4"] text', has_text=str(number)).first).to_be_visible()
    assert table.answer()["step"] == 0


def test_an_unavailable_target_says_why_in_the_readers_language(visit):
    north = visit(language="ja")
    north.sit_at(vegas_round())
    north.choose("pair-1", "lot-A3")
    expect(north.note).to_contain_text(re.compile("A3.*クレーン"))


def test_the_others_moves_are_announced_marked_in_the_log_and_called_in_the_title(visit):
    north = visit()
    table = north.sit_at(vegas_round())
    write_a_number(north)
    end_the_turn(north)
    expect(north.page).to_have_title(re.compile("^Welcome"))
    table.play(1, "write 1 B2", "done")
    expect(north.page).to_have_title(re.compile("Your turn"))
    expect(north.page.locator("[data-announcer]")).to_contain_text(re.compile("East.*B2"))
    north.act("log")
    expect(north.page.locator('.log [data-new="true"]').first).to_contain_text(re.compile("East.*B2"))
    north.check_screen()


def test_the_others_steps_are_shown_one_at_a_time(visit):
    game = serai.new_game("asara", 2, seed=1)
    east = visit(pace="normal")
    east.stop_the_clock()
    table = east.sit_at(game, seat=1)
    table.play(0, next(move for move in game.legal_moves(0) if move.startswith("place base")))
    expect(east.page.locator("[data-announcer]")).to_contain_text("North plays")
    table.play(0, table.view()["legal_moves"][0])
    expect(east.page.locator(".table")).to_have_attribute("data-busy", "true")
    expect(east.page.locator("[data-announcer]")).to_contain_text("North plays")
    east.page.clock.run_for(1000)
    expect(east.page.locator("[data-announcer]")).to_contain_text("North buys")


@pytest.mark.parametrize(("name", "players", "by"), [("asara", 4, "touch"), ("vegas", 7, "mouse")])
def test_the_game_ends_on_every_players_lines(visit, name, players, by):
    record, seat, move = before_the_last_move(name, players)
    watcher = visit(by=by, dark=True)
    table = watcher.sit_at(record, (seat + 1) % players)
    table.play(seat, move)
    result = table.answer()["result"]
    for each, score in enumerate(result["scores"]):
        expect(watcher.page.locator(f'.final-score [data-seat="{each}"]')).to_have_text(
            str(score).replace("-", "\N{MINUS SIGN}")
        )
    assert watcher.page.locator(".final-score td [data-shown=true]").count() == players * len(result["breakdown"][0])
    watcher.check_screen()


def test_the_final_scoring_unfolds_and_can_be_skipped(visit):
    record, seat, move = before_the_last_move("vegas", 2)
    watcher = visit(pace="slow")
    watcher.stop_the_clock()
    table = watcher.sit_at(record, 1 - seat)
    table.play(seat, move)
    hidden = watcher.page.locator(".final-score td [data-shown=false]")
    expect(hidden).to_have_count(16)
    watcher.page.clock.run_for(2500)
    expect(hidden).to_have_count(14)
    watcher.press("Show it all")
    expect(hidden).to_have_count(0)
