"""What both kinds of environment share: the spaces, the deal, the rewards and the picture."""

import math
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from rich.console import Console

from serai.core.documents import whole_number
from serai.core.errors import BadSetup
from serai.core.game import Game
from serai.core.messages import quoted
from serai.core.pictures import to_text
from serai.core.rng import derive_seed
from serai.encoding import VERSION, Encoding, check_rewards

Observation: TypeAlias = dict[str, NDArray[Any]]
RENDER_MODES = ("human", "ansi")


class GameEnv:
    """`game` is the `Game` being played. A new environment has been reset already."""

    def __init__(
        self,
        encoding: Encoding,
        reward: str,
        render_mode: str | None,
        illegal_reward: float | None = None,
        max_cycles: int | None = None,
    ) -> None:
        check_rewards(reward, illegal_reward)
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadSetup(f"The render mode must be {' or '.join(RENDER_MODES)}, not {quoted(render_mode)}")
        self._illegal_reward = illegal_reward
        self._max_cycles = math.inf if max_cycles is None else whole_number(max_cycles) or 0
        if self._max_cycles < 1:
            raise BadSetup(f"max_cycles must be a whole number from 1, not {quoted(max_cycles)}")
        name = f"serai_{encoding.rules.name}_v{VERSION}"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.encoding = encoding
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.rules.players)]
        self.observation_spaces = {agent: _observation_space(encoding) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(encoding.moves)) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._pays_score = reward == "score"
        self._next_seed: int | None = None
        self.reset()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        """A seed gives the deal of `serai.new_game`, and fixes those of later resets without one."""
        seed = self._next_seed if seed is None else int(seed)
        self._next_seed = None if seed is None else derive_seed(seed, "next episode")
        self.game = Game(self.encoding.rules, seed)
        self.agents = self.possible_agents.copy()
        self._steps = 0
        self._paid = [0] * len(self.agents)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        encoding, state, seat = self.encoding, self.game.state, self._seats[agent]
        return {
            "observation": encoding.observation_of_state(state, seat),
            "action_mask": encoding.mask_of_state(state, seat),
        }

    @cached_property
    def state_space(self) -> spaces.Box:
        low, high = (np.tile(bound, len(self.possible_agents)) for bound in self.encoding.bounds())
        return spaces.Box(low, high, dtype=np.int16)

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation in one row, for a central critic. It holds secrets, so no policy should see it."""
        state = self.game.state
        return np.concatenate([self.encoding.observation_of_state(state, seat) for seat in self._seats.values()])

    def render(self) -> str | None:
        """The board as a spectator sees it: printed in the mode `human`, and otherwise returned as text."""
        drawing = self.game.rules.draw(self.game.view(None))
        if self.render_mode != "human":
            return to_text(drawing)
        Console().print(drawing)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _earnings(self) -> dict[str, float]:
        """What each agent has earned since the last call."""
        if self._pays_score:
            before, self._paid = self._paid, self.game.rules.known_scores(self.game.state)
            amounts = [float(now - then) for now, then in zip(self._paid, before, strict=True)]
        else:
            amounts = self.game.result().payoffs if self.game.is_over else [0.0] * self.game.players
        return dict(zip(self.possible_agents, amounts, strict=True))


def _observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(*encoding.bounds(), dtype=np.int16),
        action_mask=spaces.Box(0, 1, (len(encoding.moves),), np.int8),
    )
