"""Learns solo Vegas through the PettingZoo environment, with the MaskablePPO of Stable-Baselines3.

    pip install '.[pettingzoo]' sb3-contrib
    python examples/masked_ppo.py [STEPS]

The agent is saved in the current folder, and is then a bot like any other:

    serai arena vegas --players 1 --bots examples.masked_ppo:Trained,random
"""

import sys
from statistics import fmean, stdev

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import serai
from serai.pettingzoo import VERSION, Encoding, env

MODEL = f"vegas-ppo-v{VERSION}.zip"
AGENT = "player_0"
ENCODING = Encoding.of("vegas", 1)
SCALE = np.maximum(1, np.abs(ENCODING.bounds()).max(axis=0)).astype(np.float32)
POINTS_PER_REWARD = 10

torch.set_num_threads(1)


class SoloVegas(gymnasium.Env):
    """The one seat of the environment, in the form that Stable-Baselines3 takes."""

    def __init__(self):
        self.table = env("vegas", 1, reward="score")
        self.action_space = self.table.action_space(AGENT)
        self.observation_space = gymnasium.spaces.Box(-1, 1, SCALE.shape)

    def reset(self, seed=None, options=None):
        self.table.reset(seed)
        return self.table.observe(AGENT)["observation"] / SCALE, {}

    def step(self, action):
        self.table.step(action)
        seen, reward, terminated, truncated, _ = self.table.last()
        return seen["observation"] / SCALE, reward / POINTS_PER_REWARD, terminated, truncated, {}

    def action_masks(self):
        return self.table.observe(AGENT)["action_mask"]


class Trained:
    """The agent at a real table, where it gets only views."""

    def __init__(self):
        self.model = MaskablePPO.load(MODEL, device="cpu")

    def choose(self, view):
        seen, mask = ENCODING.observation(view) / SCALE, ENCODING.mask(view)
        action, _ = self.model.predict(seen, action_masks=mask, deterministic=True)
        return ENCODING.move(action)


def train(steps):
    tables = DummyVecEnv([SoloVegas] * 64)
    settings = {"n_steps": 32, "batch_size": 256, "n_epochs": 2, "learning_rate": 2e-3, "gae_lambda": 0.8}
    MaskablePPO("MlpPolicy", tables, seed=1, device="cpu", **settings).learn(steps).save(MODEL)


def score(bot, seed):
    game = serai.new_game("vegas", 1, seed)
    while not game.is_over:
        game.play(0, bot.choose(game.view(0)))
    return game.result().scores[0]


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 250_000)
    for name, bot in {"trained": Trained(), "random": serai.bot("random", seed=1)}.items():
        scores = [score(bot, seed) for seed in range(1000, 1200)]
        print(f"{name:8} {fmean(scores):5.1f} ± {1.96 * stdev(scores) / len(scores) ** 0.5:.1f} in {len(scores)} games")
