"""The parallel environment."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeAlias

from pettingzoo import ParallelEnv

from serai.core.errors import BadSetup, IllegalMove, SeraiError
from serai.core.messages import TEXT, Message
from serai.encoding import WAIT, Encoding
from serai.pettingzoo.base import GameEnv, Observation

Observations: TypeAlias = dict[str, Observation]
Infos: TypeAlias = dict[str, dict[str, Message]]


class SimultaneousEnv(GameEnv, ParallelEnv):  # type: ignore[misc]
    """Each seat makes one move a step, and one that has ended its turn can only wait.

    An action that the mask rules out must not undo the others' step: it does nothing, and its seat's info says why.
    With an `illegal_reward`, it also earns that and ends the episode.
    """

    def __init__(
        self,
        encoding: Encoding,
        reward: str,
        render_mode: str | None,
        illegal_reward: float | None = None,
        max_cycles: int | None = None,
    ) -> None:
        if not encoding.rules.simultaneous:
            raise BadSetup(f"{encoding.rules.title} is played in turns, so it has no parallel environment: use env")
        super().__init__(encoding, reward, render_mode, illegal_reward, max_cycles)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        super().reset(seed)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise SeraiError("The episode is over: call reset")
        agents, acting = self.agents, self.game.to_act
        moves = {self._seats[agent]: self.encoding.move(action) for agent, action in actions.items()}
        infos = {agent: self._act(seat, moves.get(seat, WAIT), seat in acting) for agent, seat in self._seats.items()}
        self._steps += 1
        rewards, is_over = self._earnings(), self.game.is_over
        if self._illegal_reward is not None:
            for agent in (agent for agent in agents if "refusal" in infos[agent]):
                rewards[agent], is_over = rewards[agent] + self._illegal_reward, True
        is_cut_short = not is_over and self._steps >= self._max_cycles
        if is_over or is_cut_short:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        return self._observations(), rewards, dict.fromkeys(agents, is_over), dict.fromkeys(agents, is_cut_short), infos

    def _act(self, seat: int, move: str, may_act: bool) -> dict[str, Message]:
        """`may_act` is as the step began: since then, a lower seat may have started the next round."""
        if not may_act:
            return {} if move == WAIT else {"refusal": TEXT("turn_ended", seat=seat)}
        try:
            self.game.play(seat, move)
        except IllegalMove as refusal:
            return {"refusal": refusal.message}
        return {}

    def _observations(self) -> Observations:
        return {agent: self.observe(agent) for agent in self.possible_agents}
