"""The environment of one game."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from serai.core.errors import SeraiError
from serai.core.game import Game
from serai.core.pictures import to_text
from serai.gymnasium.vector import RENDER_MODES, Observations, SeatVectorEnv


class SeatEnv(Env[Observations, SupportsIndex]):
    """One seat against bots. It takes the keywords of `SeatVectorEnv`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, name: str, players: int = 2, **settings: Any) -> None:
        games = SeatVectorEnv(name, players, 1, **settings)
        self.seat, self.encoding, self.render_mode = games.seat, games.encoding, games.render_mode
        self.observation_space, self.action_space = games.single_observation_space, games.single_action_space
        self._batch = games.batch
        self._ended: Game | None = None

    @property
    def game(self) -> Game:
        """A copy of the episode's game, secrets included."""
        return self._batch.game(0) if self._ended is None else self._ended.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """A seed fixes the deals and the built-in bots' moves, also for later resets without one."""
        super().reset(seed=seed)
        self._batch.reset(int(self.np_random.integers(2**63)))
        self._ended = None
        return self._batch.observations[0].copy(), {"action_mask": self._mask()}

    def step(self, action: SupportsIndex) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if self._ended is not None:
            raise SeraiError("The episode is over: call reset")
        rewards, ended = self._batch.step([self.encoding.action(self.encoding.move(action))])
        reward = float(rewards[0, self.seat])
        if not ended[0]:
            return self._batch.observations[0].copy(), reward, False, False, {"action_mask": self._mask()}
        self._ended = game = self._batch.last_game(0)
        final = self.encoding.observation_of_state(game.state, self.seat).copy()
        return final, reward, True, False, {"action_mask": self._mask(), "illegal": not game.is_over}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """The board as your seat sees it, as text."""
        return None if self.render_mode is None else to_text(self.encoding.rules.draw(self.game.view(self.seat)))

    def _mask(self) -> NDArray[np.int8]:
        if self._ended is not None:
            return self.encoding.mask_of_state(self._ended.state, self.seat)
        mask: NDArray[np.int8] = self._batch.masks[0].copy()
        return mask
