"""Writes a release's fixtures: `python -m tests.released.write`, once, at the commit that is released."""

import json
import os
import pickle
import random
import shutil
import subprocess
import sys

import serai
from tests.released import club, names, traces
from tests.support.games import DATA, EDITIONS

SET_UPS = {
    "asara-2": ("asara", 2, {}),
    "asara-3": ("asara", 3, {"lit_windows": True}),
    "asara-4": ("asara", 4, {"lit_windows": True, "recruit": False, "follow": "free", "bribery": "search"}),
    "asara-custom": ("asara", 2, {"edition": EDITIONS["asara"], "lit_windows": True}),
    "vegas-1": ("vegas", 1, {}),
    "vegas-3": ("vegas", 3, {}),
    "vegas-custom": ("vegas", 2, {"edition": EDITIONS["vegas"]}),
}
STOPPED = ("asara-3", "asara-custom", "vegas-3", "vegas-custom")
"""These are also kept as they stood after so many moves, as a record and as a pickle."""
STOPPED_AFTER = 30
COMMANDS = [
    *(f"edition export {game}" for game in serai.GAMES),
    *(f"edition check editions/{game}-custom.toml" for game in serai.GAMES),
    *(f"score scores/{game}.toml" for game in serai.GAMES),
    *(f"simulate {game} --bots easy,random --games 2 --seed 1" for game in serai.GAMES),
    *(f"replay records/{title}.json" for title in ("asara-2", "vegas-custom")),
    *(f"replay unfinished/{title}.json" for title in STOPPED),
]
"""They run in the release's folder, and their JSON is kept."""
ARENA = "arena vegas --bots easy,random --seed 1 --workers 1"


def save(path, document):
    """Writes JSON with one entry a line."""
    lines = [f"{json.dumps(key)}: {json.dumps(item, separators=(',', ':'))}" for key, item in document.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def run(command):
    arguments = [sys.executable, "-m", "serai", *command.split(), "--json"]
    return json.loads(subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout)


def write_game(folder, title, name, players, set_up):
    """Mostly sensible moves, which reach the late game, and some random ones, which reach the odd corners."""
    game, bot = serai.new_game(name, players, traces.SEED, **set_up), serai.bot("strong", seed=1, budget=200)
    draws, played = random.Random(1), 0
    while not game.is_over:
        if played == STOPPED_AFTER and title in STOPPED:
            save(folder / "unfinished" / f"{title}.json", game.record())
            (folder / "unfinished" / f"{title}.pickle").write_bytes(pickle.dumps(game))
        seat = draws.choice(game.to_act)
        game.play(seat, draws.choice(game.legal_moves(seat)) if draws.random() < 0.15 else bot.choose(game.view(seat)))
        played += 1
    save(folder / "records" / f"{title}.json", game.record())
    return game


def write_games(folder):
    games = {title: write_game(folder, title, *set_up) for title, set_up in SET_UPS.items()}
    traced = {title: traces.trace(game.record()) for title, game in games.items()}
    keys = {part: traces.keys_of([each[part] for each in traced.values()]) for part in traced["asara-2"]}
    save(folder / "keys.json", keys)
    for title, game in games.items():
        digests = {part: " ".join(traces.digests(keys[part], steps)) for part, steps in traced[title].items()}
        bots = {bot: traces.choices(game.record(), bot) for bot in traces.BOTS}
        save(folder / "traces" / f"{title}.json", {"result": game.view(None)["result"], **digests, **bots})


def main():
    folder = DATA / "released" / serai.__version__
    for part in ("editions", "records", "traces", "unfinished"):
        (folder / part).mkdir(parents=True)
    (folder / "names.toml").write_text(names.as_toml(names.collect(names.public_paths())), encoding="utf-8")
    write_games(folder)
    facts, answers = club.write(folder)
    save(folder / "database.json", facts)
    save(folder / "answers.json", answers)
    shutil.copytree(DATA / "scores", folder / "scores")
    os.chdir(folder)
    for game in serai.GAMES:
        run(f"edition export {game} --out editions/{game}-exported.toml")
        shutil.copy(EDITIONS[game], f"editions/{game}-custom.toml")
    save(folder / "commands.json", {command: run(command) for command in COMMANDS})
    run(f"{ARENA} --games 2 --journal journal.jsonl")
    save(folder / "journal.json", {"command": f"{ARENA} --games 4", "report": run(f"{ARENA} --games 4")})


if __name__ == "__main__":
    main()
