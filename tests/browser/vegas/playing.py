"""Vegas positions for the browser, and moves made as a person makes them."""

import json
import re

import serai
from tests.support.games import DATA, cut

BUTTONS = {"ribbon", "done", "refuse"}


def reference(number):
    return json.loads((DATA / "reference" / f"vegas-{number:02}.json").read_text(encoding="utf-8"))


def before(pattern, after=0):
    """The game, the seat and the move at the first move like this in a reference game of two or three."""
    for record in map(reference, range(1, 16)):
        for index, event in enumerate(record["events"]):
            if record["players"] in (2, 3) and index >= after and re.fullmatch(pattern, event.get("move", "")):
                return serai.from_record(cut(record, index)), event["seat"], event["move"]
    raise LookupError(pattern)


def targets_of(move):
    match move.split():
        case ["swap", effect, *rest]:
            return [f"swap-{effect}", *targets_of(" ".join([effect, *rest]))]
        case ["write", pair, lot, *adjustment]:
            return [*(f"adjust{by}" for by in adjustment), f"pair-{pair}", f"lot-{lot}"]
        case ["copy", source, lot]:
            return ["copy", f"lot-{source}", f"lot-{lot}"]
        case ["crane", lot]:
            return [f"lot-{lot}"]
        case ["improve" | "show", column]:
            return [f"column-{column}"]
        case ["limo", directions]:
            return [f"limo-{directions}"]
        case _:
            return [move]


def make(visitor, move):
    """Play a move through the page, with its confirmation if it has one."""
    confirmation = visitor.page.locator('[data-action="confirm"]')
    if move in BUTTONS:
        # The page offers a turn's only move for confirmation in place of its button, and Skip asks first.
        button = confirmation.or_(visitor.page.locator(f'[data-move="{move}"]'))
        if "primary" not in button.get_attribute("class"):
            visitor.pick(button)
        visitor.pick(button)
        visitor.settle()
        return
    visitor.choose(*targets_of(move))
    if not move.startswith(("write", "copy")):
        visitor.confirm()


def legal_targets(visitor, prefix):
    found = visitor.page.locator(f'[data-target^="{prefix}"][data-legal="true"]')
    return {name.removeprefix(prefix) for name in found.evaluate_all("all => all.map((each) => each.dataset.target)")}


def as_shown(points):
    return str(points).replace("-", "\N{MINUS SIGN}")
