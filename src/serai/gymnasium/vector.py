"""The vector environment: one seat's side of a `Batch`."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from serai.batch import Batch
from serai.bots.levels import Bot
from serai.core.documents import whole_number
from serai.core.edition import EditionSource
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.pictures import to_text
from serai.encoding import Encoding

Observations: TypeAlias = NDArray[np.int16]
Opponents: TypeAlias = str | Bot | Sequence[str | Bot]
RENDER_MODES = ["ansi"]


class SeatVectorEnv(VectorEnv[Observations, Any, Any]):
    """`num_envs` games. One that ends begins afresh in the same step, and the info has its `final_obs`.

    `opponents` is one bot for all the other seats, or one for each in seat order. An action outside the mask earns
    `illegal_reward` and ends its episode, or if that is None raises `IllegalMove`.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int = 2,
        num_envs: int = 1,
        *,
        seat: int = 0,
        opponents: Opponents = "easy",
        reward: str = "win",
        illegal_reward: float | None = -1.0,
        render_mode: str | None = None,
        edition: EditionSource = None,
        **options: object,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadSetup(f"The render mode must be ansi or None, not {quoted(render_mode)}")
        self.render_mode = render_mode
        self.encoding = Encoding.of(name, players, edition, **options)
        bots = _seating(self.encoding.rules.players, seat, opponents)
        self.seat = bots.index(None)
        self.batch = Batch(
            name,
            players,
            num_envs,
            None,
            edition=edition,
            reward=reward,
            bots=bots,
            illegal_reward=illegal_reward,
            **options,
        )
        self.num_envs = self.batch.size
        self.single_observation_space = spaces.Box(*self.encoding.bounds(), dtype=np.int16)
        self.single_action_space = spaces.Discrete(len(self.encoding.moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """One seed fixes every game, and those of later resets without one."""
        if options and "reset_mask" in options:
            raise BadSetup("The games reset only all together, so reset takes no reset_mask")
        super().reset(seed=seed)
        self.batch.reset(int(self.np_random.integers(2**63)))
        return self.batch.observations.copy(), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        rewards, ended = self.batch.step(actions)
        infos = self._infos()
        for index in np.flatnonzero(ended).tolist():
            game = self.batch.last_game(index)
            final = self.encoding.observation_of_state(game.state, self.seat).copy()
            infos = self._add_info(infos, {"final_obs": final, "final_info": {"illegal": not game.is_over}}, index)
        return self.batch.observations.copy(), rewards[:, self.seat].copy(), ended.copy(), np.zeros_like(ended), infos

    def action_masks(self) -> NDArray[np.bool_]:
        """A row for each game, true for each legal action."""
        return self.batch.masks.astype(bool)

    def render(self) -> tuple[Any, ...] | None:
        """Each board as your seat sees it, as text."""
        if self.render_mode is None:
            return None
        games = map(self.batch.game, range(self.num_envs))
        return tuple(to_text(game.rules.draw(game.view(self.seat))) for game in games)

    def _infos(self) -> dict[str, Any]:
        return {"action_mask": self.batch.masks.copy(), "_action_mask": np.ones(self.num_envs, bool)}


def _seating(players: int, seat: object, opponents: Opponents) -> list[str | Bot | None]:
    own = whole_number(seat)
    if own is None or not 0 <= own < players:
        raise BadSetup(f"There is no seat {quoted(seat)}: the seats are 0 to {players - 1}")
    is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
    others: list[Any] = list(opponents) if is_list else [opponents] * (players - 1)  # type: ignore[arg-type]
    if len(others) != players - 1 or None in others:
        raise BadSetup(f"opponents is one bot, or a list of {players - 1}, not {quoted(opponents)}")
    return [*others[:own], None, *others[own:]]
