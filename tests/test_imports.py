import subprocess
import sys

import serai


def test_importing_serai_is_enough_to_reach_its_heavy_parts_and_does_not_load_them():
    script = """
import sys, serai
print("serai.coach" in sys.modules, "pettingzoo" in sys.modules)
print(serai.coach.review.__name__, serai.pettingzoo.env("asara", 2).possible_agents[0])
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "False", "review", "player_0"]


def test_a_misspelt_name_is_still_missing():
    assert not hasattr(serai, "couch")
