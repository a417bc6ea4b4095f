"""The AEC environment."""

from typing import Any, SupportsIndex

from pettingzoo import AECEnv

from serai.core.errors import IllegalMove, SeraiError
from serai.pettingzoo.base import GameEnv


class TurnEnv(GameEnv, AECEnv):  # type: ignore[misc]
    """One move a step. Of several seats that may move, the lowest does.

    An illegal action raises `IllegalMove` or, with an `illegal_reward`, earns that and ends the episode.
    """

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
        try:
            game.play(self._seats[agent], self.encoding.move(action))
        except IllegalMove as refusal:
            if self._illegal_reward is None:
                raise
            self.infos[agent] = {"refusal": refusal.message}
            self.terminations = dict.fromkeys(self.agents, True)
            self._pay(agent, dict.fromkeys(self.agents, 0.0) | {agent: float(self._illegal_reward)})
            return
        self._steps += 1
        if is_over := game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[game.state.next_seat()]
            if self._steps >= self._max_cycles * len(self.agents):
                self.truncations = dict.fromkeys(self.agents, True)
        if is_over or self._pays_score:
            self._pay(agent, self._earnings())
        if self.render_mode == "human":
            self.render()

    def _pay(self, mover: str, rewards: dict[str, float]) -> None:
        self._cumulative_rewards[mover] = 0.0
        self.rewards = rewards
        self._accumulate_rewards()
