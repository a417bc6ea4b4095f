"""A tree search of one's own, on Serai's sampler and network.

    serai arena asara --bots examples.tree_search:Tree,sharp

It is information-set Monte Carlo tree search. Each simulation draws a state that fits the view, walks down one shared
tree, and takes the network's estimate where it leaves the tree.
"""

import math

from serai.bots import Estimator, Rng, rules_of, sampler

EXPLORATION = 3.0
"""In points."""
TEMPERATURE = 1.5
"""A move that the network likes this many points less gets 1/e of the attention."""


class Node:
    """A move of one seat. `value` is the mean margin for that seat, and begins as the network's opinion."""

    def __init__(self, opinion=0.0):
        self.opinion, self.value, self.visits, self.children = opinion, opinion, 0, {}


class Tree:
    def __init__(self, seed=None, budget=40):
        self.rng, self.simulations, self.estimator = Rng(seed), budget, None

    def choose(self, view):
        if len(view["legal_moves"]) == 1:
            return view["legal_moves"][0]
        rules, source, root = rules_of(view), sampler(view), Node()
        self.estimator = Estimator(rules)
        for _ in range(self.simulations):
            self.simulate(root, source.sample(self.rng), view["seat"])
        _, move = max(root.children, key=lambda step: (root.children[step].visits, root.children[step].value))
        return rules.move_texts[move]

    def simulate(self, node, state, seat):
        path, margins = [], {}
        while not state.is_over():
            mover = seat if state.may_act(seat) else state.next_seat()
            move, node = self.select(node, state, mover)
            path.append((mover, node))
            if not node.visits:
                margins[mover] = self.estimator.after(state, mover, move).margin
            state.apply(mover, move)
            state.settle_chance(self.rng)
            if not node.visits:
                break
        for mover, node in path:
            if mover not in margins:
                margins[mover] = self.estimator.estimate(state, mover).margin
            node.visits += 1
            node.value += (margins[mover] - node.value) / (node.visits + 1)

    def select(self, node, state, mover):
        """Among the moves that are legal in this sample, the best by PUCT."""
        children = {}
        for move in state.moves(mover):
            if (mover, move) not in node.children:
                node.children[mover, move] = Node(self.estimator.after(state, mover, move).margin)
            children[move] = node.children[mover, move]
        best = max(child.opinion for child in children.values())
        urge = EXPLORATION * math.sqrt(1 + sum(child.visits for child in children.values()))

        def promise(pair):
            child = pair[1]
            return child.value + urge * math.exp((child.opinion - best) / TEMPERATURE) / (1 + child.visits)

        return max(children.items(), key=promise)
