"""Fixed deals, and making Asara's moves by pointing at the board."""

from playwright.sync_api import expect

import serai

CONFIRM = '[data-action="confirm"]'
MY_TURN_OR_THE_END = '.table[data-busy="false"] :is([data-acting="true"], .final-score)'


def dealt(tops, *moves, players=2, **options):
    """A game whose piles begin with these pieces, such as `{"cards": "blue blue"}`, after some moves."""
    record = serai.new_game("asara", players, seed=0, **options).record()
    for shuffle in record["events"]:
        top = tops.get(shuffle["shuffle"], "").split()
        for piece in top:
            shuffle["order"].remove(piece)
        shuffle["order"][:0] = top
    game = serai.from_record(record, seed=0)
    for move in moves:
        game.play(game.to_act[0], move)
    return game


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
        visitor.pick(target(visitor, name))
        visitor.settle()


def is_asking(visitor):
    return visitor.page.locator(CONFIRM).count() > 0


def make(visitor, move):
    """Point at as much of a move as the board needs, and confirm it if asked. A forced one is offered unasked."""
    table = visitor.page.locator(".table")
    step = table.get_attribute("data-step")
    for name in targets_of(move):
        if table.get_attribute("data-step") == step and not is_asking(visitor):
            point_at(visitor, name)
    if table.get_attribute("data-step") == step:
        visitor.confirm()


def moves_of(view):
    """The viewer's own moves so far."""
    return [
        entry["params"]["move"] for entry in view["log"] if entry["seat"] == view["seat"] and "move" in entry["params"]
    ]


def play_to_the_end(visitor, table):
    """Make a beginner's moves in seat 0, and check that the table got each of them."""
    beginner = serai.bot("easy", seed=1)
    while visitor.page.wait_for_selector(MY_TURN_OR_THE_END) and not (view := table.view())["is_over"]:
        move = beginner.choose(view)
        make(visitor, move)
        assert moves_of(table.view())[len(moves_of(view))] == move
    expect(visitor.page.locator('.final-score[data-done="true"]')).to_be_visible()
