"""One finished game, taken apart so that any of its positions is quick to show. It never changes."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any

from serai.coach.turns import split_turns
from serai.core.errors import SeraiError
from serai.core.game import Game
from serai.core.history import Event, Shuffle, move_of, seat_of
from serai.core.log import Log
from serai.core.record import read_record, write_record
from serai.core.rng import Rng
from serai.core.view import LogEntry, View
from serai.games import find_game
from serai.games.position_files import from_position, position_of
from serai.server.api.replays import ReplayStep, ReplayTurn, Scene
from serai.server.text import Refused

SEED = 0
"""For a shuffle that steps of the caller's own cause."""


def play_steps(game: Game, seat: int, moves: Sequence[str]) -> bool:
    """Return whether the last step ends the turn or reveals something. An illegal one raises `IllegalMove`."""
    is_complete = False
    for move in moves:
        if is_complete:
            raise SeraiError("No step may follow one that ends the turn or reveals something")
        number = game.rules.check_move(game.state, seat, move)
        is_complete = game.state.ends_turn(seat, number) or game.state.reveals(seat, number)
        game.play(seat, move)
    return is_complete


class Replay:
    def __init__(self, record: Mapping[str, Any]) -> None:
        """The record is as the server writes it: with `names`, and with no shuffle left due."""
        self.record = record
        self.rules, self._events = read_record(record, find_game)
        self.length = len(self._events)
        played = split_turns(self.rules, self._events)
        self.turns = [ReplayTurn(seat=turn.seat, parts=turn.parts, period=turn.period) for turn in played]
        self.steps: list[ReplayStep] = []
        self._log = Log(self.rules, self.rules.initial_state())
        told: list[Event] = []
        for position, event in enumerate(self._events):
            if not isinstance(event, Shuffle):
                move, log_index = self.rules.move_texts[move_of(event)], self._log.length(told)
                self.steps.append({"position": position, "seat": seat_of(event), "move": move, "log_index": log_index})
            told.append(event)
        self._log_length = self._log.length(told)

    def log(self, seat: int | None, revealed: bool) -> list[LogEntry]:
        if revealed:
            return self._log.uncensored(self._events)
        return self._log.entries(self._events, self._checked(seat), 0)

    def scene(self, position: int, seat: int | None, revealed: bool) -> Scene:
        """With everything revealed and no seat asked for, the view is the next mover's."""
        step = self._step_from(position)
        game = self._game_before(step)
        viewer = step["seat"] if revealed and seat is None and step else self._checked(seat)
        view = self.rules.view(game.state, viewer, [])
        view["log_from"] = step["log_index"] if step else self._log_length
        secrets = self.rules.secrets(game.state) if revealed else None
        return {"position": game.event_count, "view": view, "guide": game.guide(viewer), "secrets": secrets}

    def attempt(self, position: int, moves: Sequence[str]) -> Scene:
        """What the mover would see after other steps. An illegal one raises `IllegalMove`."""
        step = self._next_step(position)
        game, seat = self._game_before(step), step["seat"]
        play_steps(game, seat, moves)
        view = game.view(seat, step["log_index"])
        return {"position": step["position"], "view": view, "guide": game.guide(seat), "secrets": None}

    def movers_view(self, position: int, moves: Sequence[str]) -> View:
        """What the coach needs in order to judge steps, which are checked."""
        self.attempt(position, moves)
        step = self._next_step(position)
        return self._game_before(step).view(step["seat"])

    def view_at(self, position: int, seat: int | None) -> View:
        """A seat's view with its whole log. With no seat asked for, it is the next mover's."""
        step = self._step_from(position)
        return self._game_before(step).view(step["seat"] if seat is None and step else self._checked(seat))

    def game_at(self, position: int) -> Game:
        return self._game_before(self._step_from(position))

    def branch(self, position: int, seat: int, same_deal: bool, moves: Sequence[str] = ()) -> dict[str, Any]:
        """The keys of a `NewTable` that starts from a position, where the seat can play the moves."""
        self._checked(seat)
        game = self.game_at(position)
        if game.is_over:
            raise Refused("over")
        play_steps(game.copy(), seat, moves)
        if same_deal:
            return {"record": self.record, "position": game.event_count}
        if self.rules.start:
            return {"record": from_position(position_of(game.view(seat))).record()}
        return {"record": write_record(self.rules, self.rules.redeal(self._events[: game.event_count], seat, Rng()))}

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and seat >= self.rules.players:
            raise Refused("no_seat", seat=seat)
        return seat

    def _step_from(self, position: int) -> ReplayStep | None:
        """A position among shuffles stands for the one after them. The last has no step."""
        if position > self.length:
            raise Refused("no_position", last=self.length)
        index = bisect_left(self.steps, position, key=lambda step: step["position"])
        return self.steps[index] if index < len(self.steps) else None

    def _next_step(self, position: int) -> ReplayStep:
        step = self._step_from(position)
        if step is None:
            raise Refused("over")
        return step

    def _game_before(self, step: ReplayStep | None) -> Game:
        return Game(self.rules, SEED, self._events[: step["position"]] if step else self._events)
