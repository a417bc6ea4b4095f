"""Learns solo Vegas on a `Batch`, by PPO with masked actions.

    pip install '.[train]' torch
    python examples/masked_ppo.py [CPU_SECONDS]

The agent is saved in the current folder, and is then a bot like any other:

    serai arena vegas --players 1 --bots examples.masked_ppo:Trained,random
"""

import sys
import time
from statistics import fmean, stdev

import numpy as np
import torch
from torch import nn

import serai
from serai.batch import Batch
from serai.encoding import VERSION, Encoding

MODEL = f"vegas-ppo-v{VERSION}.pt"
ENCODING = Encoding.of("vegas", 1)
SCALE = np.maximum(1, np.abs(ENCODING.bounds()).max(axis=0)).astype(np.float32)
POINTS_PER_REWARD = 10
GAMES, STEPS, MINIBATCH, UNITS = 256, 16, 512, 128
LEARNING_RATE, DISCOUNT, LAMBDA, CLIP, ENTROPY = 3e-3, 0.99, 0.8, 0.2, 0.01

torch.set_num_threads(1)
torch.set_flush_denormal(True)


class Agent(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(len(SCALE), UNITS), nn.ReLU(), nn.Linear(UNITS, UNITS), nn.ReLU())
        self.policy, self.value = nn.Linear(UNITS, len(ENCODING.moves)), nn.Linear(UNITS, 1)

    def forward(self, seen, legal):
        """The logarithm of the chance of each action in `legal`, and the value."""
        hidden = self.body(seen)
        logits = self.policy(hidden).gather(1, legal.clamp(min=0)).masked_fill(legal < 0, -1e4)
        return logits.log_softmax(1), self.value(hidden)[:, 0]


def inputs(observations, masks):
    """Few actions are legal, so a list of them, padded with -1, is far less work than a mask."""
    rows, actions = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
    places = np.arange(len(rows)) - np.searchsorted(rows, rows)
    legal = np.full((len(masks), places.max() + 1), -1)
    legal[rows, places] = actions
    return torch.from_numpy(observations / SCALE), torch.from_numpy(legal)


@torch.no_grad()
def play(agent, batch):
    """Some steps of every game: what was seen, the choice and its chance, the advantage and the return."""
    steps = []
    for _ in range(STEPS):
        seen = batch.observations.copy(), batch.masks.copy()
        scaled, legal = inputs(*seen)
        chances, values = agent(scaled, legal)
        totals = chances.exp().cumsum(1)
        chosen = (totals < torch.rand(GAMES, 1) * totals[:, -1:]).sum(1, keepdim=True)
        rewards, ended = batch.step(legal.gather(1, chosen)[:, 0])
        taken = chosen.numpy(), chances.gather(1, chosen)[:, 0].numpy()
        steps.append((*seen, *taken, values.numpy(), rewards[:, 0] / POINTS_PER_REWARD, DISCOUNT * ~ended))
    *kept, values, rewards, discounts = map(np.stack, zip(*steps, strict=True))
    later, advantage = agent(*inputs(batch.observations, batch.masks))[1].numpy(), 0
    advantages = np.zeros_like(values)
    for step in reversed(range(STEPS)):
        advantage = rewards[step] + discounts[step] * (later + LAMBDA * advantage) - values[step]
        advantages[step], later = advantage, values[step]
    return [np.concatenate(column) for column in (*kept, advantages, advantages + values)]


def learn(agent, optimiser, observations, masks, *rest):
    chosen, old_chance, advantage, target = map(torch.from_numpy, rest)
    chances, values = agent(*inputs(observations, masks))
    ratio = (chances.gather(1, chosen)[:, 0] - old_chance).exp()
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(chances.exp() * chances).sum(1)
    optimiser.zero_grad()
    (0.5 * (values - target) ** 2 - gain - ENTROPY * entropy).mean().backward()
    optimiser.step()


def train(seconds):
    torch.manual_seed(1)
    agent, batch, draws = Agent(), Batch("vegas", 1, GAMES, seed=1, reward="score"), np.random.default_rng(1)
    optimiser = torch.optim.Adam(agent.parameters(), fused=True)
    steps, end = 0, time.process_time() + seconds
    while (left := end - time.process_time()) > 0:
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * left / seconds
        columns = play(agent, batch)
        for rows in draws.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            learn(agent, optimiser, *(column[rows] for column in columns))
        steps += GAMES * STEPS
    torch.save(agent.state_dict(), MODEL)
    print(f"Trained on {steps:,} steps")


class Trained:
    """The agent at a real table, where it gets only views."""

    def __init__(self):
        self.agent = Agent()
        self.agent.load_state_dict(torch.load(MODEL))

    @torch.no_grad()
    def choose(self, view):
        seen, legal = inputs(ENCODING.observation(view)[None], ENCODING.mask(view)[None])
        return ENCODING.move(legal[0, self.agent(seen, legal)[0].argmax()])


def score(bot, seed):
    game = serai.new_game("vegas", 1, seed)
    while not game.is_over:
        game.play(0, bot.choose(game.view(0)))
    return game.result().scores[0]


if __name__ == "__main__":
    train(float(sys.argv[1]) if len(sys.argv) > 1 else 120)
    bot = Trained()
    scores = [score(bot, seed) for seed in range(1000, 1200)]
    print(f"It scores {fmean(scores):.1f} ± {1.96 * stdev(scores) / len(scores) ** 0.5:.1f} in {len(scores)} games")
