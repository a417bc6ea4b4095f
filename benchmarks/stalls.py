"""How long the worst request of each kind holds the server's event loop: `python -m benchmarks.stalls [WORD]`.

The application runs in this process. A stall is the CPU time that the whole process uses between two turns of the loop,
so it includes a thread that keeps the GIL. Each figure is the least of a few tries, to leave out other programs' load.
"""

import asyncio
import gc
import json
import random
import sys
import tempfile
import time
import tomllib
from itertools import count
from pathlib import Path

import httpx

import serai
from serai.server import garbage
from serai.server.run import _prepare_process
from tests.support.club import run_in_club
from tests.support.games import DATA

TRIES = 3
MOST_MILLISECONDS = 50
CHUNK = 65_536
MARKS = "\u0301" * 3900 + "\u0316" * 3900
"""Accents in the wrong order, which take quadratic time to normalise."""
ON_PAPER = {
    "/api/paper/dealers": {"players": 50},
    "/api/paper/pads": {"players": 50},
    "/api/paper/results": {"game": "vegas", "players": [{"name": f"Seat {seat}", "score": 1} for seat in range(50)]},
}
fresh = count()


def longest_record():
    """A game on a sheet that is slow to end, in which all 50 play as the slowest of some random players did."""
    edition = serai.new_game("vegas", 1).view(0)["edition"]
    edition["ribbons"] = {"boxes": 30, "refusal": 1, "bonus_costs": [1] * 30}
    seed = max(range(40), key=lambda seed: in_step(2, seed, edition).event_count)
    return in_step(50, seed, edition).record()


def in_step(players, seed, edition):
    game, choices = serai.new_game("vegas", players, seed, edition), [random.Random(seed) for _ in range(players)]
    while not game.is_over:
        seat = game.to_act[0]
        moves = game.legal_moves(seat)
        game.play(seat, choices[seat].choice([move for move in moves if move not in ("done", "refuse")] or moves))
    return game


def new_edition(game):
    """One that the server has not set up yet."""
    return {**serai.new_game(game, 2).view(0)["edition"], "name": f"edition {next(fresh)}"}


def uploads(record):
    """Each case's name and path, and what makes its body."""
    north = tomllib.loads((DATA / "scores" / "vegas.toml").read_text(encoding="utf-8"))["players"][0]
    table = {"game": "vegas", "seats": ["human"]}
    party = {"seats": ["human"] + ["local"] * 49}
    files = {
        "a key of 8,000 parts": "a." * 8000 + "a = 1",
        "a flat list of 1 MB": f"a = [{'1,' * 500_000}]",
        "the most lists that pass": "".join(f"a{key} = [{'1,' * 190}]\n" for key in range(190)),
        "500 kB of one string": 'a = "' + "\\n" * 245_000 + '"',
        "500 kB of curly quotes": "a = " + "“" * 160_000,
        "500 kB of keys": "".join(f"{'a.' * 19}k{key} = 1\n" for key in range(1900)),
    }
    for name, text in files.items():
        yield name, "/api/score", lambda text=text: {"file": {"text": text}}
        for path in "/api/positions/tables", "/api/editor/vegas/read":
            yield name, path, lambda text=text: {"text": text}
        for path, body in ON_PAPER.items():
            yield name, path, lambda text=text, body=body: {**body, "edition_file": {"text": text}}
    values = {
        "5 MB of numbers": [1] * 1_600_000,
        "the most empty lists": [[]] * 49_000,
        "the most keys": {f"{key:040}": "" for key in range(49_000)},
        "the most long numbers": [10**99] * 48_000,
        "numbers of 4,000 digits": [10**3999] * 1200,
        "5 MB of text": "é " * 1_600_000,
        "5 MB of escapes": "\n" * 2_400_000,
        "5 MB of accents": MARKS * 310,
    }
    for name, value in values.items():
        yield f"{name} as a description", "/api/score", lambda value=value: {"description": {"game": value}}
        yield f"{name} as the seats", "/api/tables", lambda value=value: {"seats": value}
        yield f"{name} as a name", "/api/tables", lambda value=value: {**table, "seats": ["local"], "names": [value]}
        yield f"{name} as an option", "/api/tables", lambda value=value: {**table, "options": {"a": value}}
        for path, body in ON_PAPER.items():
            yield f"{name} as an edition", path, lambda value=value, body=body: {**body, "edition": {"a": value}}
        yield f"{name} as a result", "/api/paper/results", lambda value=value: {"game": "vegas", "players": value}
    yield "5 MB of one key", "/api/tables", lambda: {MARKS * 310: 1}
    yield "64 names of accents", "/api/tables", lambda: {**table, **party, "names": [MARKS * 4] * 64}
    yield "a table of 50", "/api/score", lambda: {"description": {"game": "vegas", "players": [north] * 50}}
    yield "10,000 mistakes", "/api/score", lambda: {"description": {"game": "asara", "players": [wrong_towers()] * 4}}
    for game in serai.GAMES:
        seats = {"game": game, "seats": ["human", "local"]}
        yield f"a new edition of {game}", "/api/tables", lambda g=game, s=seats: {**s, "edition": new_edition(g)}
    for path, body in ON_PAPER.items():
        yield "a new edition", path, lambda body=body: {**body, "edition": new_edition("vegas")}
    position = serai.position_text(serai.from_record({**record, "events": record["events"][:-200]}).view(0))
    yield "the largest position", "/api/positions/tables", lambda: {"text": position, "others": "local"}
    yield "a new party of 50", "/api/tables", lambda: {"game": "vegas", **party}
    yield "the longest record", "/api/tables", lambda: {**party, "record": record}
    yield "the longest record, from its start", "/api/tables", lambda: {**party, "record": record, "position": 0}
    yield (
        "the longest record",
        "/api/replays",
        lambda: {"text": json.dumps({**record, "names": [str(next(fresh))] * 50})},
    )
    notes = {"5 MB of notes": "é\u3000" * 900_000, "the most keys": {f"{key:030}": "" for key in range(49_000)}}
    short = {"format": 1, "game": "vegas", "players": 1, "events": []}
    for name, value in notes.items():
        text = json.dumps({**short, "notes": value}, ensure_ascii=False)
        yield f"a record with {name}", "/api/replays", lambda text=text: {"text": text}
        yield f"a record cut short in {name}", "/api/replays", lambda text=text: {"text": text[:-9]}
    yield "a record of line ends", "/api/replays", lambda: {"text": "{" + "\r\n" * 1_200_000 + "x"}


def wrong_towers():
    return {"towers": [{f"key {key}": 1 for key in range(12)}] * 200}


def small_bodies(table, replay, last):
    """The other routes that take a body, each with the slowest that fits in 16 kB."""
    yield "accents", "/api/players", lambda: {"name": MARKS}
    yield "accents", f"/api/tables/{table}/chat", lambda: {"text": MARKS}
    yield "accents", f"/api/tables/{table}/moves", lambda: {"step": 0, "move": MARKS}
    yield "accents", f"/api/tables/{table}/seats", lambda: {"kind": MARKS}
    yield "accents", f"/api/tables/{table}/claim", lambda: {"secret": MARKS}
    yield "unknown keys", f"/api/tables/{table}/take-back", lambda: {f"key {key}": 1 for key in range(200)}
    yield "wrong steps", f"/api/replays/{replay}/attempts", lambda: {"position": last, "moves": [1] * 5000}
    yield "the last position", f"/api/replays/{replay}/attempts", lambda: {"position": last, "moves": ["done"]}
    for same in True, False:
        branch = {"position": last, "seat": 0, "same_deal": same, "others": "local"}
        yield f"the last position, same_deal {same}", f"/api/replays/{replay}/tables", lambda branch=branch: branch


async def worst_stall(client, path, body):
    """The answer, and the longest stall in milliseconds."""
    content = json.dumps(body, ensure_ascii=False).encode()

    async def chunks():
        for start in range(0, len(content), CHUNK):
            yield content[start : start + CHUNK]
            await asyncio.sleep(0)

    request, worst = asyncio.create_task(client.post(path, content=chunks())), 0
    while not request.done():
        start = time.process_time()
        await asyncio.wait([request], timeout=0.001)
        worst = max(worst, time.process_time() - start)
    return request.result(), 1000 * worst


async def stall_of_starting(app, client, record):
    request = {"seats": ["local"] * 50, "start": "host", "record": record}
    table = (await client.post("/api/tables", json=request)).json()["id"]
    stalls = []
    for route, body in ("start", {}), ("chat", {"text": "Hello"}):
        app.state.club.tables._slots.clear()
        answer, stall = await worst_stall(client, f"/api/tables/{table}/{route}", body)
        answer.raise_for_status()
        stalls.append(stall)
    return max(stalls)


async def measure(app, word):
    record, worst = longest_record(), 0
    print(f"The longest record has {len(record['events'])} events.")
    _prepare_process()
    garbage.take_over()  # As in a server, no request pays for a collection.
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
        await client.post("/api/players", json={"name": "North"})
        table = (await client.post("/api/tables", json={"game": "vegas", "seats": ["human"]})).json()["id"]
        replay = (await client.post("/api/replays", json={"text": json.dumps(record)})).json()
        for name, path, body in (*uploads(record), *small_bodies(table, replay["id"], replay["steps"][-1]["position"])):
            route = path.replace(table, "{id}").replace(replay["id"], "{id}")
            if word in f"{route} {name}":
                tries = [await worst_stall(client, path, body()) for _ in range(TRIES)]
                gc.collect()
                answer, stall = min(tries, key=lambda outcome: outcome[1])
                worst = max(worst, stall)
                print(f"{stall:7.1f} ms  {answer.status_code}  {route:28} {name}", flush=True)
        if word in "starting a waiting table":
            stall = min([await stall_of_starting(app, client, record) for _ in range(TRIES)])
            worst = max(worst, stall)
            print(f"{stall:7.1f} ms  Starting a table of the longest record, and reading it back")
    print(f"The worst stall is {worst:.0f} ms, and the limit is {MOST_MILLISECONDS}.")
    return worst


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        longest = run_in_club(Path(folder), lambda app: measure(app, " ".join(sys.argv[1:])))
    sys.exit(longest > MOST_MILLISECONDS)
