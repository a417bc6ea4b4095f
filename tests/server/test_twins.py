"""Two tables that differ only in what a viewer may not know give that viewer the same on every route and socket."""

import asyncio
import re

import pytest

from serai.server.bots import driver
from tests.support.club import open_table, run_in_club
from tests.support.games import random_game
from tests.support.server import PATIENCE
from tests.support.tables import seated
from tests.support.twins import twin_of

POSITIONS = [("asara", 9), ("asara", 60), ("vegas", 2), ("vegas", 25)]
PROBES = ["borrow", "done", "write 1 A1", "buy red-base", "place base blue", "place coin green", "look base", "?"]
MOMENTS = re.compile(r'"(hand_over_at|changed_at|at)":[\d.e+]+')


def everything(client, table, game, seat):
    """What the client gets from each route, short of a legal move."""
    path, legal = f"/api/tables/{table}", [] if seat is None else game.legal_moves(seat)
    answers = [
        client.send("GET", path + tail)
        for tail in ("", "?log_from=3", "/record", "/ratings", "?seat=0", "?seat=1", "?seat=2")
    ]
    for move in PROBES:
        answers.append(client.send("GET", f"{path}/verdict?move={move}"))
        for asked in None, 0, 1:
            if move not in legal:
                answers.append(client.send("POST", f"{path}/moves", move=move, step=0, seat=asked))
    answers.append(client.send("POST", f"{path}/moves", move="done", step=7))
    answers += [client.send("POST", f"{path}/{action}") for action in ("join", "leave", "return", "start", "rematch")]
    answers.append(client.send("PATCH", path, listed=True))
    with client.socket(table) as socket:
        messages = [socket.connection.recv()]
    lists = [client.send("GET", "/api/me/tables").json(), client.ok("GET", "/api/tables")]
    own = [
        [{**entry, "changed_at": 0, "players": 0} for entry in found.get("tables", []) if entry["id"] == table]
        for found in lists
    ]
    answers.append(client.send("POST", f"{path}/take-back", step=0))
    texts = [f"{answer.status_code} {answer.text}" for answer in answers] + messages + [str(own)]
    return [MOMENTS.sub("", text.replace(table, "")) for text in texts]


@pytest.mark.parametrize(("name", "steps"), POSITIONS)
@pytest.mark.parametrize("seat", [0, 1, None], ids=["host", "seat", "spectator"])
def test_twins_look_the_same(north, south, east, spectator, name, steps, seat):
    game = random_game(name, 3, steps)
    twin = twin_of(game, seat)
    assert twin.record() != game.record()
    viewer = {0: north, 1: south, None: spectator}[seat]
    first, second = (everything(viewer, seated(each.record(), north, south, east), each, seat) for each in (game, twin))
    assert first == second


def test_twins_send_the_same_updates_while_their_secrets_differ(north, south, spectator):
    def overheard(vote, lot):
        table = seated(random_game("vegas", 2, steps=0).record(), north, south)
        with north.socket(table) as host, spectator.socket(table) as room:
            heard = [host.receive(), room.receive()]
            for player, moves in (south, [vote]), (north, ["decline"]), (south, [f"write 1 {lot}", "done"]):
                for move in moves:
                    player.play(table, move)
                seen = spectator.look(table)["view"]["to_act"]
                for socket in host, room:
                    socket.receive_until(lambda answer, seen=seen: answer["view"]["to_act"] == seen)
                    heard.append((socket.answer["view"], socket.answer["guide"]))
        return heard[2:]

    assert overheard("borrow", "A1") == overheard("decline", "D2")


def test_a_bot_is_given_the_same_at_twin_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "THINKING_SECONDS", PATIENCE)
    monkeypatch.setattr(driver, "LAST_RESORT_SECONDS", PATIENCE)
    game = random_game("asara", 2, steps=0)

    async def first_decisions(app):
        asked = asyncio.Queue()

        async def think_for_ever(decision, patience):
            asked.put_nowait((decision.level, decision.seed, decision.view))
            await asyncio.Event().wait()

        app.state.club.bots.choose = think_for_ever
        for each in game, twin_of(game, 0):
            await open_table(app.state.club, seats=["strong", "human"], record=each.record())
        return [await asked.get(), await asked.get()]

    assert run_in_club(tmp_path, first_decisions) == [("strong", None, game.view(0))] * 2
