import io
import json
from zipfile import ZipFile

import pytest
from sqlalchemy import func, select, update

import serai
from serai.coach.shipped import shipped
from serai.server.practice import store
from serai.server.storage import engines
from serai.server.storage.schema import lessons, puzzle_tries
from tests.support.games import cut, random_game
from tests.support.replays import QUICK_COACH, reviewed, uploaded
from tests.support.server import NO_RATE_LIMITS, Server, running_server

FIRST, SECOND = list(shipped("vegas").values())[:2]
PATH = f"/api/puzzles/{FIRST.id}"


def practice(player):
    return player.ok("GET", "/api/practice")["games"][serai.GAMES.index("vegas")]


def run(server, statement):
    with engines.connected(engines.database_url(server.database)) as engine, engine.begin() as connection:
        result = connection.execute(statement)
        return result.scalar() if result.returns_rows else None


def test_a_puzzle_shows_only_the_movers_view_and_its_first_steps(spectator):
    game, best = FIRST.game(), FIRST.solution["right"][0]
    answer = spectator.ok("GET", PATH)
    assert (answer["view"], answer["guide"], answer["number"]) == (game.view(FIRST.seat), game.guide(FIRST.seat), 1)
    assert set(answer) == {"id", "number", "replay", "position", "names", "period", "view", "guide"}
    assert spectator.ok("POST", f"{PATH}/attempts", moves=best) == {"scene": None, "refusal": None}
    assert spectator.ok("POST", f"{PATH}/attempts", moves=["borrow"])["refusal"] == game.why_not(FIRST.seat, "borrow")
    game.play(FIRST.seat, best[0])
    assert spectator.ok("POST", f"{PATH}/attempts", moves=best[:1])["scene"]["guide"] == game.guide(FIRST.seat)


def test_a_bad_puzzle_or_answer_is_refused_and_counts_for_nothing(north, spectator):
    best = FIRST.solution["right"][0]
    for unknown in "vegas-1-1", "nothing", "a%20b-1":
        assert north.refused("GET", f"/api/puzzles/{unknown}") == (404, "no_puzzle")
    assert spectator.refused("POST", f"{PATH}/answers", moves=best) == (401, "sign_in")
    assert north.refused("POST", f"{PATH}/answers", moves=best[:1]) == (422, "answer_unfinished")
    assert north.refused("POST", f"{PATH}/answers", moves=[*best, "done"])[0] == 422
    assert practice(north)["shipped"]["next"] == FIRST.id


def test_a_missed_puzzle_returns_until_it_is_solved_afresh(server, north):
    def answer(moves):
        marked = north.ok("POST", f"{PATH}/answers", moves=moves)
        return marked["right"], marked["solved"], marked["next"]

    best = FIRST.solution["right"][0]
    assert answer(FIRST.solution["wrong"][0]["moves"]) == (False, False, SECOND.id)
    assert answer(best) == (True, False, SECOND.id)
    assert practice(north)["shipped"] == {"total": len(shipped("vegas")), "solved": 0, "next": SECOND.id}
    run(server, update(puzzle_tries).values(tried_at=puzzle_tries.c.tried_at - store.REST_SECONDS))
    assert practice(north)["shipped"]["next"] == FIRST.id
    assert answer(best) == answer(best) == (True, True, SECOND.id)
    assert answer([]) == (False, True, SECOND.id)
    assert practice(north)["shipped"]["solved"] == 1


def test_the_mistakes_of_a_bot_that_plays_on_after_a_resignation_are_not_the_players(tmp_path):
    with running_server(tmp_path, *NO_RATE_LIMITS, *QUICK_COACH) as server:
        north, record = server.guest("North"), random_game("vegas", 1).record()
        table = north.ok("POST", "/api/tables", record=record, position=4, seats=["human"])["id"]
        north.post(table, "resign")
        north.wait_until(table, lambda seen: seen["status"] == "over")
        assert any("explanation" in turn for turn in reviewed(north, f"/api/replays/{table}")["moves"])
        own = practice(north)
        assert (own["losses"], own["own"]["total"]) == ([], 0)


def test_a_review_teaches_its_player_alone_until_they_are_forgotten(database):
    with Server(database, *NO_RATE_LIMITS, *QUICK_COACH) as server:
        north, south, game = server.guest("North"), server.guest("South"), random_game("vegas", 1)
        table = north.ok("POST", "/api/tables", record=game.record(), position=4, seats=["human"])["id"]
        for step, move in enumerate(event["move"] for event in game.events() if "move" in event):
            north.post(table, "moves", move=move, step=step)
        errors = [turn for turn in reviewed(south, f"/api/replays/{table}")["moves"] if "explanation" in turn]
        own = practice(north)
        assert (own["reviewed"], sum(loss["turns"] for loss in own["losses"])) == (1, len(errors))
        assert own["advice"]["code"] == f"vegas.practise_{own['losses'][0]['topic']}"
        assert (practice(south)["reviewed"], practice(south)["advice"]) == (0, None)

        # A known puzzle, so that no test relies on what so short a search confirms.
        turn = errors[0]
        wrong = {"moves": turn["played"], "loss": 0, "points_lost": 9, "graded_by": "points"}
        puzzle = {"position": turn["events"][0], "solution": {"right": [turn["best"]], "wrong": [wrong]}}
        run(server, update(lessons).values(puzzles=json.dumps([puzzle])))
        path = f"/api/puzzles/{practice(north)['own']['next']}"
        assert north.ok("GET", path)["view"] == serai.from_record(cut(game.record(), turn["events"][0])).view(0)
        assert south.refused("GET", path) == (404, "no_puzzle")
        assert not north.ok("POST", f"{path}/answers", moves=turn["played"])["right"]
        assert practice(north)["own"] == {"total": 1, "solved": 0, "next": path.rpartition("/")[2]}

        archive = json.loads(ZipFile(io.BytesIO(north.send("GET", "/api/me/archive").content)).read("player.json"))
        assert (len(archive["practice"]["lessons"]), len(archive["practice"]["puzzles"])) == (1, 1)
        assert north.send("DELETE", "/api/me").status_code == 204
        assert run(server, select(func.count()).select_from(puzzle_tries)) == 0


@pytest.mark.parametrize("same_deal", [False, True])
def test_a_game_goes_on_from_the_move_that_was_tried(north, same_deal):
    record = random_game("asara", 2, steps=2).record()
    move = serai.from_record(cut(record, 5)).legal_moves(0)[-1]
    path, branch = f"{uploaded(north, record)}/tables", {"position": 5, "seat": 0, "others": "local"}
    table = north.ok("POST", path, **branch, same_deal=same_deal, moves=[move])
    assert north.look(table["id"], "?seat=0")["view"]["log"][-1]["params"]["move"] == move
    assert north.refused("POST", path, **branch, moves=["done"])[0] == 422
    assert len(north.ok("GET", "/api/me/tables")["tables"]) == 1
