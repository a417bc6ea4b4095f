"""A record's events, taken apart into turns."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from serai.core.game import Game
from serai.core.history import Event, Shuffle, advance, move_of, seat_of
from serai.core.messages import Message
from serai.core.rules import Rules


@dataclass
class PlayedTurn:
    seat: int
    period: Message | None
    parts: list[list[int]] = field(default_factory=lambda: [[]])
    """Its events' indexes. A step that reveals something ends a part, as the player knows more after it."""
    forced: bool = True

    @property
    def events(self) -> list[int]:
        return [index for part in self.parts for index in part]


def split_turns(rules: Rules, events: list[Event]) -> list[PlayedTurn]:
    """The turns that were completed, in the order that they began."""
    state, commentator = rules.initial_state(), rules.commentator()
    completed: list[PlayedTurn] = []
    begun: dict[int, PlayedTurn] = {}
    for index, event in enumerate(events):
        if not isinstance(event, Shuffle):
            seat, move = seat_of(event), move_of(event)
            if seat not in begun:
                begun[seat] = PlayedTurn(seat, commentator.period(state) if commentator else None)
            turn = begun[seat]
            turn.parts[-1].append(index)
            turn.forced &= len(state.moves(seat)) == 1
            if state.ends_turn(seat, move):
                completed.append(begun.pop(seat))
            elif state.reveals(seat, move):
                turn.parts.append([])
        advance(state, event)
    return sorted(completed, key=lambda turn: turn.parts[0][0])


def positions(rules: Rules, events: list[Event]) -> Iterator[tuple[int, Game]]:
    """The game before each move and after the last event, with the number of events so far. Use each at once."""
    game: Game | None = None
    for index, event in enumerate(events):
        if isinstance(event, Shuffle):
            game = None  # It has shuffled for itself.
            continue
        game = game or Game(rules, 0, events[:index])
        yield index, game
        game.play(seat_of(event), rules.move_texts[move_of(event)])
    yield len(events), game or Game(rules, 0, events)
