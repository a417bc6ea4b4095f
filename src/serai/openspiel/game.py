"""OpenSpiel's `Game`, `State` and observer."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from serai.core.errors import BadSetup, SeraiError
from serai.core.result import Result
from serai.core.rules import Rules
from serai.core.state import NO_PILE
from serai.encoding import Encoding
from serai.games import find_game
from serai.openspiel.position import Position

USUAL_PLAYERS = 2
MOST_MOVES_A_SEAT = 1000
"""No edition's limits allow a longer game."""
FARTHEST_SCORE = 20_000.0
"""Nor a score farther from 0."""
RESERVED = re.compile(r"[,=()%\r\n]")
"""What cannot stand in a parameter of a game's string, which a serialised state holds, and the sign that escapes it."""

_encoding = lru_cache(maxsize=32)(Encoding)


def register(name: str) -> None:
    kind = find_game(name)
    pyspiel.register_game(_game_type(kind), type(f"{name.title()}Game", (SpielGame,), {"kind": kind}))


def _game_type(kind: type[Rules], players: int | None = None) -> Any:
    """A lone player's return is the score. Otherwise the returns are shares of one win."""
    utility = pyspiel.GameType.Utility
    may_be_alone = (players or kind.player_counts[0]) == 1
    options = {name: values[0] for name, values in kind.choices.items()}
    return pyspiel.GameType(
        short_name=f"serai_{kind.name}",
        long_name=kind.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=utility.GENERAL_SUM if may_be_alone else utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.player_counts[-1],
        min_num_players=kind.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": USUAL_PLAYERS, "edition": kind.edition_type.default_name, **options},
    )


def _unescaped(edition: Any) -> Any:
    return unquote(edition) if isinstance(edition, str) and "%" in edition and not Path(edition).exists() else edition


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its actions and observation tensors are those of its `encoding`."""

    kind: ClassVar[type[Rules]]

    def __init__(self, params: Mapping[str, Any] | None = None, rules: Rules | None = None) -> None:
        params = dict(params or {})
        edition = _unescaped(params["edition"]) if "edition" in params else None
        if rules is None:
            options = {name: value for name, value in params.items() if name not in ("players", "edition")}
            rules = self.kind.set_up(params.get("players", USUAL_PLAYERS), options, edition)
        elif not params:
            params = {"players": rules.players, **rules.options}
            edition = rules.edition.name if rules.edition.is_built_in() else None
        if isinstance(edition, str):
            params["edition"] = RESERVED.sub(lambda sign: quote(sign[0]), edition)
        self.encoding = _encoding(rules)
        is_alone = rules.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.moves),
            max_chance_outcomes=max(len(rules.item_texts(pile)) for pile in range(len(rules.piles))),
            num_players=rules.players,
            min_utility=-FARTHEST_SCORE if is_alone else 0.0,
            max_utility=FARTHEST_SCORE if is_alone else 1.0,
            utility_sum=None if is_alone else 1.0,
            max_game_length=MOST_MOVES_A_SEAT * rules.players,
        )
        super().__init__(_game_type(type(rules), rules.players), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        return SpielGame, (self.get_parameters(), self.encoding.rules)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Position(self.encoding.rules))

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "Observer":
        is_a_seats = not iig_obs_type or (
            iig_obs_type.public_info and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not is_a_seats:
            raise BadSetup("Serai observes only all that one seat knows, and takes no parameters for it")
        return Observer(self.encoding, bool(iig_obs_type and iig_obs_type.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A shuffle is one chance node for each item of the pile, from the top. Of several seats, the lowest acts."""

    def __init__(self, game: SpielGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        state = self.position.state
        if state.acting:
            return state.next_seat()
        return int(pyspiel.PlayerId.TERMINAL if state.due == NO_PILE else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.position.state.is_over()

    def returns(self) -> list[float]:
        state = self.position.state
        return Result.of(state).payoffs if state.is_over() else [0.0] * state.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = self.position.unstacked()
        total = left.total()
        return [(item, copies / total) for item, copies in left.items()]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state drawn from the player's view alone. Its `history` starts here."""
        position = Position(self.position.rules, self.position.knowledge(player), int(sampler() * 2**53))
        return SpielState(self.get_game(), position)

    def _legal_actions(self, player: int) -> list[int]:
        return _encoding(self.position.rules).actions.legal(self.position.state, player)

    def _apply_action(self, action: int) -> None:
        position = self.position
        rules, state = position.rules, position.state
        if state.due == NO_PILE:
            position.play(rules.check_move(state, max(0, state.next_seat()), _encoding(rules).move(action)))
        elif action in position.unstacked():
            position.stack(action)
        else:
            raise SeraiError(f"The item {action} cannot come next in the pile {rules.piles[state.due]}")

    def _action_to_string(self, player: int, action: int) -> str:
        rules, pile = self.position.rules, self.position.state.due
        if player != pyspiel.PlayerId.CHANCE:
            return _encoding(rules).move(action)
        items = () if pile == NO_PILE else rules.item_texts(pile)
        return f"{rules.piles[pile]}: {items[action]}" if 0 <= action < len(items) else f"item {action}"

    def __str__(self) -> str:
        return str(self.position)


class Observer:
    """With perfect recall it gives the information state, of which only the string holds the past."""

    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._encoding = encoding
        self._perfect_recall = perfect_recall
        self.tensor = np.zeros(sum(feature.size for feature in encoding.layout), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        is_dealt = state.position.state.due == NO_PILE
        self.tensor[:] = self._encoding.observation_of_state(state.position.state, player) if is_dealt else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return state.position.information(player) if self._perfect_recall else state.position.observation(player)
