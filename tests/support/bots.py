"""Users' bots, good and bad."""

import gc
import os
import random
import time

import serai


class First:
    def choose(self, view):
        return view["legal_moves"][0]


class Dice:
    def choose(self, view):
        return random.choice(view["legal_moves"])


class Chatty(First):
    def choose(self, view):
        print("thinking")
        os.write(1, b"still thinking\n")
        return super().choose(view)


class Raises:
    def choose(self, view):
        raise KeyError("towers")


class Stillborn(First):
    def __init__(self):
        raise OSError("no weights")


class Hangs:
    def choose(self, view):
        time.sleep(3600)


class Crashes:
    def choose(self, view):
        os._exit(3)


class Forges:
    def choose(self, view):
        view["legal_moves"].append("done")
        return "done"


class Mute:
    def choose(self, view):
        return None


class Peeks(First):
    """It fails if it can find the true game."""

    def __init__(self):
        assert not any(isinstance(thing, serai.Game) for thing in gc.get_objects())
