"""A view as the keys of a position."""

from itertools import pairwise
from typing import Any, cast

from serai.core.view import View
from serai.games.vegas.rules.cards import PAIRS
from serai.games.vegas.rules.grid import AVENUES, LOTS
from serai.games.vegas.rules.names import DIRECTION_NAMES, JUNCTION_NAMES, LOT_NAMES
from serai.games.vegas.rules.roads import DIRECTIONS, beyond
from serai.games.vegas.shapes import SheetView, VegasBoard


def describe(view: View) -> dict[str, Any]:
    board = cast(VegasBoard, view["board"])
    aside, borrowers = board["aside"], {seat for seat, vote in enumerate(board["votes"] or []) if vote == "borrow"}
    keys = {
        "over": view["is_over"],
        "round": board["round"],
        "projects": " ".join(project["name"] for project in board["projects"]),
        "pairs": " ".join(f"{pair['number']}-{pair['effect']}" for pair in board["pairs"]),
        "next_effects": " ".join(pair["next_effect"] for pair in board["pairs"]),
        "aside": [" ".join(aside[start : start + PAIRS]) for start in range(0, len(aside), PAIRS)],
        "vote": None if view["is_over"] else board["vote"],
        "turn": board["turn"] and list(board["turn"]["moves"]),
        "players": [_sheet(sheet, seat in borrowers) for seat, sheet in enumerate(board["sheets"])],
    }
    return {key: value for key, value in keys.items() if value or key == "round"}


def _sheet(sheet: SheetView, borrowed: bool) -> dict[str, Any]:
    lots = [
        "#" if name in sheet["unbuilt"] else "." if number is None else str(number)
        for name, number in zip(LOT_NAMES, sheet["numbers"], strict=True)
    ]
    route = pairwise(map(JUNCTION_NAMES.index, sheet["route"]))
    stretches = [DIRECTION_NAMES[way] for start, end in route for way in range(DIRECTIONS) if beyond(start, way) == end]
    keys = {
        "streets": [" ".join(f"{lot:>2}" for lot in lots[west : west + AVENUES]) for west in range(0, LOTS, AVENUES)],
        "borrowed": borrowed,
        "copies": " ".join(sheet["copies"]),
        "ribbons": sheet["ribbons"],
        "bonuses": sheet["bonuses"],
        "shows": {side: boxes for side, boxes in sheet["shows"].items() if boxes},
        "staged": " ".join(sheet["staged"]),
        "improved": dict(sheet["improved"]),
        "large_hotels": list(sheet["large_hotels"]),
        "golf": sheet["holes"] and [sheet["holes"][0], sheet["holes"][-1]],
        "limo": " ".join(first + second for first, second in zip(stretches[::2], stretches[1::2], strict=True)),
        "projects": any(sheet["projects"]) and list(sheet["projects"]),
    }
    return {key: value for key, value in keys.items() if value}
