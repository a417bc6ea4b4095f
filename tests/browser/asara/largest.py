"""The positions that need the most room, in games for four with every area in play. Each comes with its mover."""

import json
from pathlib import Path

import serai
from tests.games.asara import support
from tests.support.games import cut

CROWDED = json.loads(Path(__file__).with_name("crowded.json").read_text(encoding="utf-8"))
"""A game in which seat 0 raises seven towers, seat 1 raises one of height 8, and seat 2 hoards tiles."""
COLOURS = ["brown", "green", "red", "black", "white"]


def _last(seat, opening):
    """Just before the seat's last move that begins so."""
    events = CROWDED["events"]
    found = [at for at, event in enumerate(events) if event.get("seat") == seat and event["move"].startswith(opening)]
    return serai.from_record(cut(CROWDED, found[-1]), seed=0), seat


def _then(position, *openings):
    game, seat = position
    for opening in openings:
        support.play(game, support.legal(game, opening)[0])
    return game, seat


def _first_year():
    """Seat 0 has recruited three times. No two tiles in a market are alike, and the windows' pile has all ten faces."""
    faces = [f"{colour}-{{0}}{gold}" for colour in COLOURS for gold in ("", "-gold")]
    tops = {kind: [face.format(kind) for face in faces[:9]] for kind in ("base", "trunk", "turret")}
    tops["window"] = [f"{colour}-window" for colour in COLOURS * 2][:9]
    tops["cards"] = ["blue"] * 3 + ["green", "orange", "purple", "yellow"]
    game = support.dealt(4, tops, lit_windows=True, bribery="search")
    for _ in range(3):
        _then((game, 0), "place recruit blue", "place coin", "place coin", "place coin")
    return game, 0


POSITIONS = {
    "the fullest hand and markets": _first_year,
    "the fullest market": lambda: _then(_first_year(), "place base"),
    "a spy's piles": lambda: _then(_first_year(), "place spies"),
    "a spy's widest choice": lambda: _then(_first_year(), "place spies", "look window"),
    "the most tiles": lambda: _last(2, "place"),
    "building with the most tiles": lambda: _then(_last(2, "place"), "place build"),
    "building with the most towers": lambda: _last(0, "done"),
    "drawing lit windows": lambda: _last(2, "draw"),
    "keeping lit windows": lambda: _then(_last(2, "draw"), "draw 5"),
    "a year's end": lambda: _after_year(3),
}


def _after_year(year):
    deals = [at for at, event in enumerate(CROWDED["events"]) if event.get("shuffle") == "cards"]
    game = serai.from_record(cut(CROWDED, deals[year] + 1), seed=0)
    return game, game.to_act[0]
