"""Positions and turns for the tests of what is common to both games."""

from playwright.sync_api import expect

import serai
from tests.support.games import cut, random_game


def vegas_round(players=2):
    """The first round, with everyone to write."""
    game = serai.new_game("vegas", players, seed=1)
    for seat in range(players):
        game.play(seat, "decline")
    return game


def before_the_last_move(name, players):
    """A record that lacks only its last move, with that move's seat and text."""
    record = random_game(name, players).record()
    last = record["events"][-1]
    return cut(record, -1), last["seat"], last["move"]


def pick_first(visitor, kind):
    """Pick the first legal target of a kind, and tell whether there was one."""
    targets = visitor.page.locator(f'[data-target^="{kind}-"][data-legal="true"]')
    if not targets.count():
        return False
    visitor.pick(targets.first)
    visitor.settle()
    return True


def follow_a_cue(learner, cue):
    """Pick what a lesson points at. The answer to Next may come before the socket brings the next step."""
    progress = learner.page.locator(".lesson progress")
    step, turns_the_page = progress.get_attribute("value"), cue.get_attribute("data-action") == "next"
    learner.pick(cue)
    if turns_the_page:
        expect(progress).not_to_have_attribute("value", step)
    learner.settle()


def write_a_number(visitor):
    return pick_first(visitor, "pair") and pick_first(visitor, "lot")


def end_the_turn(visitor):
    """By the prompt bar's last button. Where that is Skip, it asks first."""
    last = visitor.page.locator('[data-action="confirm"], .primary:is([data-move="done"], [data-move="refuse"])')
    skip = visitor.page.locator('[data-move="done"]:not(.primary)')
    last.or_(skip).wait_for()
    if skip.count():
        visitor.pick(skip)
    visitor.pick(last)
    visitor.settle()


def play_a_vegas_turn(visitor):
    visitor.page.wait_for_selector('.table[data-busy="false"] [data-acting="true"]')
    if not visitor.page.locator('[data-action="confirm"], [data-move="refuse"]').count():
        write_a_number(visitor)
    end_the_turn(visitor)
