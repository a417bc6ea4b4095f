"""The AEC environment."""

from typing import Any, SupportsIndex

from pettingzoo import AECEnv

from serai.core.errors import SeraiError
from serai.pettingzoo.base import GameEnv


class TurnEnv(GameEnv, AECEnv):  # type: ignore[misc]
    """One move a step. Of several seats that may move, the lowest does. An illegal action raises `IllegalMove`."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        super().reset(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.game.state.next_seat()]
        self._skip_agent_selection = None

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise SeraiError("The episode is over: call reset")
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.play(self._seats[agent], self.encoding.move(action))
        if is_over := game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[game.state.next_seat()]
        if is_over or self._pays_score:
            self._cumulative_rewards[agent] = 0.0
            self.rewards = self._earnings()
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
