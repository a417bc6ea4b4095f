"""Fixed deals, and making Asara's moves by pointing at the board."""

from playwright.sync_api import expect

import serai
from tests.games.asara import support

STEP_AND_ASKING = (
    """[document.querySelector(".table").dataset.step, !!document.querySelector("[data-action=confirm]")]"""
)
MY_TURN_OR_THE_END = '.table[data-busy="false"] [data-acting="true"], .final-score'


def dealt(tops, *moves, **options):
    """A game for two whose piles begin with these pieces, such as `{"cards": "blue blue"}`, after some moves."""
    return support.play(support.dealt(2, {pile: top.split() for pile, top in tops.items()}, **options), *moves)


def targets_of(move):
    match move.split():
        case ["place", area, cards]:
            first, *second = (f"card-{colour}" for colour in cards.split("+"))
            return [first, f"area-{area}", *second]
        case ["buy" | "keep", tile]:
            return [f"offer-{tile}"]
        case ["look", pile]:
            return [f"pile-{pile}"]
        case ["draw", count]:
            return [f"draw-{count}"]
        case ["start", base, turret]:
            return [f"tile-{base}", f"tile-{turret}"]
        case ["add", tile, tower]:
            return [f"tile-{tile}", f"tower-{tower}"]
    return [move]


def target(visitor, name):
    """The first target of a name that is not chosen yet."""
    return visitor.page.locator(f'[data-target="{name}"]:not([aria-pressed="true"])').first


def point_at(visitor, *names):
    for name in names:
        # A finger in the middle of a market would choose one of its tiles too.
        by_its_sign = name.startswith("area-") and visitor.by != "keyboard"
        visitor.pick(target(visitor, name).locator(".asara-heading") if by_its_sign else target(visitor, name))
        visitor.settle()


def make(visitor, move):
    """Point at as much of a move as the board needs, and confirm it if asked. A forced one is offered unasked."""
    step, asking = visitor.page.evaluate(STEP_AND_ASKING)
    names = iter(targets_of(move))
    while not asking:
        point_at(visitor, next(names))
        now, asking = visitor.page.evaluate(STEP_AND_ASKING)
        if now != step:
            return
    visitor.confirm()


def moves_of(view):
    """The viewer's own moves so far."""
    return [
        entry["params"]["move"] for entry in view["log"] if entry["seat"] == view["seat"] and "move" in entry["params"]
    ]


def play_to_the_end(visitor, table):
    """Make a beginner's moves in seat 0, and check that the table got each of them."""
    beginner = serai.bot("easy", seed=1)
    meant = {}
    while visitor.page.wait_for_selector(MY_TURN_OR_THE_END) and not (view := table.view())["is_over"]:
        move = meant[len(moves_of(view))] = beginner.choose(view)
        make(visitor, move)
    assert meant.items() <= dict(enumerate(moves_of(view))).items()
    expect(visitor.page.locator('.final-score[data-done="true"]')).to_be_visible()
