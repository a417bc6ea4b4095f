"""Fills a server's database with one of everything, and notes what the server then answers."""

import json
import sqlite3
import tempfile
from contextlib import closing

import serai
from tests.released.traces import SEED
from tests.support.games import EDITIONS, cut
from tests.support.server import NO_RATE_LIMITS, running_server, wait_for
from tests.support.tables import finish_turn, first_round, play_to_the_end, seated

WEEK = 7 * 24 * 3600


def write(folder):
    """Dumps the database into the folder. Returns its secrets and ids, and the answers by `PLAYER PATH`."""
    with tempfile.TemporaryDirectory() as scratch:
        with running_server(scratch, *NO_RATE_LIMITS, "--review-budget", "20") as server:
            players = {name: server.guest(name, bot=name == "East") for name in ("North", "南", "East")}
            facts = _fill(folder, *players.values())
            questions = _questions(facts, players)
            answers = {f"{name} {path}": pinned(players[name].ok("GET", path)) for name, path in questions}
        with closing(sqlite3.connect(f"{scratch}/serai.sqlite")) as connection:
            (folder / "database.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
    tokens = {name: player.token for name, player in players.items()}
    return {"tokens": tokens, **facts}, answers


def pinned(answer):
    """An answer without the moments that downtime moves, and without the guide and the log, which the traces hold."""
    if isinstance(answer, list):
        return [pinned(item) for item in answer]
    if not isinstance(answer, dict):
        return answer
    summaries = {"deadline": bool, "hand_over_at": bool, "guide": bool, "log": len}
    return {key: summaries.get(key, pinned)(item) for key, item in answer.items()}


def _fill(folder, north, south, east):
    custom = {game: {"edition_file": {"text": file.read_text(encoding="utf-8")}} for game, file in EDITIONS.items()}
    tables = {
        "waiting": north.create("asara", ["human"] * 2, listed=True, options={"lit_windows": True}),
        "waiting custom": north.create("vegas", ["human"] * 3, start="host", **custom["vegas"]),
        "running": seated("asara", north, south, practice=True, hints=True, seed=SEED),
        "running custom": seated("asara", north, bots=["easy"], **custom["asara"]),
        "running clock": first_round(north, south, turn_seconds=WEEK),
        "rated": seated("vegas", north, south),
        "over custom": seated("vegas", north, **custom["vegas"]),
        "ended early": first_round(north, east),
    }
    record = serai.load_record(folder / "records" / "vegas-1.json")
    tables["from a record"] = seated(record, north, position=20)

    north.post(tables["waiting"], "chat", text="Anyone?")
    south.post(tables["running"], "chat", text="こんにちは <b>")
    north.ok("PUT", f"/api/tables/{tables['running']}/muted/{south.id}")
    for _ in range(9):
        [north, south][north.look(tables["running"])["view"]["to_act"][0]].play(tables["running"])
    north.play(tables["running custom"])
    step = north.play(tables["running clock"])["step"]
    north.post(tables["running clock"], "take-back", step=step)
    finish_turn(south, tables["running clock"])
    north.ok("PATCH", f"/api/tables/{tables['running clock']}", paused=True)
    play_to_the_end(tables["rated"], north, south)
    play_to_the_end(tables["over custom"], north)
    north.post(tables["ended early"], "end")

    upload = north.ok("POST", "/api/replays", text=json.dumps(cut(record, 20)))["id"]
    for replay in (upload, tables["over custom"]):
        path = f"/api/replays/{replay}/review"
        north.ok("POST", path)
        wait_for(lambda path=path: north.ok("GET", path)["status"] == "done", "the review")
    link = north.ok("POST", "/api/me/links")["url"].partition("=")[2]
    claim = north.post(tables["running clock"], "seats/1/link")["url"].partition("=")[2]
    return {"tables": tables, "upload": upload, "link": link, "claim": claim}


def _questions(facts, players):
    tables, upload = facts["tables"], facts["upload"]
    paths = ["/api/me/tables", "/api/tables", "/api/ratings", "/api/replays"]
    paths += [f"/api/tables/{table}" for table in tables.values()]
    paths += [f"/api/tables/{tables[title]}/record" for title in ("rated", "over custom", "ended early")]
    paths += [f"/api/replays/{upload}{part}" for part in ("", "/record", "/review")]
    paths += [f"/api/replays/{tables['over custom']}/review"]
    own = [(name, path) for name in players for path in ("/api/me", "/api/me/results")]
    return [*own, *(("North", path) for path in paths), ("南", f"/api/tables/{tables['running clock']}")]
