"""Checking a view against its own log, so that no edit to one is silently ignored."""

from collections.abc import Iterator
from typing import Any

from serai.core import bits
from serai.core.errors import BadView, SeraiError
from serai.core.mistakes import as_typed
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import Sampler, State
from serai.core.view import View
from serai.games import rules_of

_ABSENT = "missing"


def checked(view: View, rng: Rng) -> tuple[Sampler, State]:
    """The source of the states that fit the view's log, and one of them. Any other view raises `BadView`."""
    try:
        if view["log_from"]:
            raise BadView("Sampling needs a view with its whole log: leave log_from at 0")
        if not view["log"]:
            raise BadView("The view's log is empty. To study a position of your own, write a position file")
        rules, seat = rules_of(view), view["seat"]
        if seat is not None and not 0 <= seat < rules.players:
            raise BadView(f"The view is of seat {as_typed(seat)}, but the seats are 0 to {rules.players - 1}")
        source = rules.sampler(view)
        state = source.sample(rng)
        _compare(rules, state, view)
    except SeraiError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, StopIteration) as cause:
        lacking = f"a key or a name is missing or unknown: {cause}" if isinstance(cause, KeyError) else cause
        raise BadView(f"The view is not one that a game gave: {lacking}") from cause
    return source, state


def _compare(rules: Rules, state: State, view: View) -> None:
    seat, texts, acting = view["seat"], rules.move_texts, bits.listed(state.acting)
    expected: dict[str, Any] = {
        "board": rules.board(state, seat),
        "is_over": state.is_over(),
        "to_act": acting,
        "legal_moves": [] if seat is None else [texts[move] for move in state.moves(seat)],
    }
    if rules.simultaneous and acting:  # The log does not tell which of the others have ended their turns.
        expected["to_act"] = [other for other in acting if other == seat or other in view["to_act"]]
    for key, value in expected.items():
        if (shown := view.get(key, _ABSENT)) != value:
            for place, wrong, right in _differences(key, shown, value):
                raise BadView(f"The view contradicts its log: {place} is {wrong}, but by the log it is {right}")


def _differences(place: str, shown: Any, expected: Any) -> Iterator[tuple[str, str, str]]:
    """Keys that a later release adds to a view are no contradiction."""
    if isinstance(shown, dict) and isinstance(expected, dict):
        for key, value in expected.items():
            yield from _differences(f"{place}.{key}", shown.get(key, _ABSENT), value)
    elif isinstance(shown, list) and isinstance(expected, list) and len(shown) == len(expected):
        for index, value in enumerate(expected):
            yield from _differences(f"{place}[{index}]", shown[index], value)
    elif isinstance(shown, list) and isinstance(expected, list):
        yield f"the length of {place}", str(len(shown)), str(len(expected))
    elif shown != expected:
        yield place, _ABSENT if shown is _ABSENT else as_typed(shown), as_typed(expected)
