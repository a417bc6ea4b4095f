import pytest

import serai
from serai.bots import Rng
from serai.coach import composing, review, shipped
from serai.coach.grades import grade_of
from serai.coach.lessons import lessons
from serai.coach.puzzles import confirm, mark
from tests.coach.claims import alone_with
from tests.support.games import cut, random_game
from tests.support.twins import twin_of

WRECK, SOUND = ["write 1 A1", "done"], ["write 1 A11", "ribbon"]


def is_whole_plan(game, seat, moves):
    trial, ends = game.copy(), []
    for move in moves:
        ends.append(move in trial.guide(seat)["committing"])
        trial.play(seat, move)
    return ends == [False] * (len(moves) - 1) + [True]


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_game_ships_a_hundred_playable_puzzles_from_easy_to_hard(name):
    puzzles = list(shipped.shipped(name).values())
    assert len(puzzles) >= 100
    assert puzzles == sorted(puzzles, key=composing.difficulty)
    assert puzzles[0].missed < 0.2 < 0.8 < puzzles[-1].missed
    for puzzle in puzzles:
        game, right, wrong = puzzle.game(), puzzle.solution["right"], puzzle.solution["wrong"]
        gist, numbers = game.rules.evaluator().gist, game.rules.move_numbers
        assert len({gist([numbers[move] for move in plan]) for plan in right}) == 1
        assert all(is_whole_plan(game, puzzle.seat, plan) for plan in [*right, wrong[0]["moves"]])
        assert all(grade_of(answer) != "good" for answer in wrong)


def test_the_script_composes_a_puzzle_that_survives_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(composing, "SCREENING", 1500)
    monkeypatch.setattr(composing, "TRIES", 1)
    [puzzle] = composing.compose("asara", 1, "serai-1", confirming=6000)
    shipped.write(tmp_path / "puzzles.jsonl", [puzzle])
    assert shipped.read(tmp_path / "puzzles.jsonl") == [puzzle]
    assert is_whole_plan(puzzle.game(), puzzle.seat, puzzle.solution["right"][0])


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_script_defaults_to_the_edition_of_the_shipped_set(name, tmp_path, monkeypatch):
    asked = set()
    monkeypatch.setattr(composing, "compose", lambda game, count, edition, *_: asked.add(edition) or [])
    monkeypatch.setattr("sys.argv", ["composing", name, "--out", str(tmp_path / "puzzles.jsonl")])
    composing.main()
    assert asked == {puzzle.edition for puzzle in shipped.shipped(name).values()}


def final_scores(game, moves=()):
    """Each plan's score in a game for one, or None where the game goes on."""
    scores = {}
    for move in game.legal_moves(0):
        trial, plan = game.copy(), (*moves, move)
        trial.play(0, move)
        if trial.state.round == game.state.round and not trial.is_over:
            scores |= final_scores(trial, plan)
        else:
            scores[plan] = trial.result().scores[0] if trial.is_over else None
    return scores


def last_turn():
    """Every plan ends the game, and of a few first steps one leads by 2 points however it goes on."""
    for seed in range(300):
        game, rng = serai.new_game("vegas", 1, seed), Rng(seed)
        while not game.is_over:
            if not game.state.sheets[0].has_written():
                start = game.event_count
            game.play(0, game.rules.move_texts[game.rules.beginner_move(game.state, 0, rng)])
        game = serai.from_record(cut(game.record(), start))
        if None not in (scores := final_scores(game)).values():
            best = max(scores, key=scores.get)
            own, others = ([scores[plan] for plan in scores if (plan[0] == best[0]) == same] for same in (True, False))
            if others and len(game.legal_moves(0)) <= 3 and min(own) >= max(others) + 2:
                return game, scores
    raise AssertionError("No game has such a last turn")


def test_only_a_position_with_one_clear_plan_is_confirmed():
    game, scores = last_turn()
    worst = list(min(scores, key=scores.get))
    solution = confirm(game.view(0), 1, 30_000, worst)
    best = solution["right"][0]
    assert best[0] == max(scores, key=scores.get)[0]
    assert solution["wrong"][0]["moves"] == worst
    assert solution["wrong"][0]["points_lost"] == scores[tuple(best)] - min(scores.values())
    assert confirm(game.view(0), 1, 30_000, best) is None
    opening = alone_with("ribbon", "15-crane").view(0)
    assert confirm(opening, 1, 3000, WRECK) is None
    assert confirm(opening, 1, 3000, WRECK, ideas=5)["wrong"][0]["moves"] == WRECK


def test_an_answer_is_right_if_it_is_listed_or_within_the_noise_of_the_best():
    view = alone_with("ribbon", "15-crane").view(0)
    wrong = {"moves": WRECK, "loss": 0.0, "points_lost": 4.5, "graded_by": "points"}

    def marked(*moves):
        return mark(view, {"right": [SOUND], "wrong": [wrong]}, moves, 3000)

    assert [marked(*moves)["right"] for moves in (SOUND, ["WRITE 1 a11", "ribbon"], WRECK, [])] == [1, 1, 0, 0]
    assert (marked(*WRECK)["verdict"]["grade"], marked()["verdict"]["points_lost"]) == ("mistake", 4.5)
    assert mark(view, {"right": [["write 1 A11", "done"]], "wrong": [wrong]}, SOUND, 3000)["right"]
    unlisted = marked("write 1 A1", "ribbon")
    assert (unlisted["right"], unlisted["best"], unlisted["verdict"]["played"][1]) == (False, SOUND, "ribbon")
    assert unlisted["verdict"]["reason"]["code"] == "vegas.why_dead_gap"


def test_twins_get_the_same_puzzle_and_the_same_mark():
    puzzle = next(iter(shipped.shipped("asara").values()))
    views = [game.view(puzzle.seat) for game in (puzzle.game(), twin_of(puzzle.game(), puzzle.seat))]
    assert mark(views[0], puzzle.solution, [], 2000) == mark(views[1], puzzle.solution, [], 2000)


def test_lessons_add_up_a_seats_own_errors_and_set_them_as_puzzles():
    record = random_game("vegas", 1).record()
    report = review(record, budget=150)
    [lesson] = lessons(record, report, {0: (10, len(record["events"]))}, 150)
    errors = [turn for turn in report["moves"] if turn["grade"] != "good" and turn["events"][0] >= 10]
    assert sum(loss["turns"] for loss in lesson["losses"]) == len(errors) > 0
    points = [loss["points"] for loss in lesson["losses"]]
    assert points == sorted(points, reverse=True)
    assert sum(points) == pytest.approx(sum(turn["points_lost"] for turn in errors))
    played = {turn["events"][0]: turn["played"] for turn in errors}
    for puzzle in lesson["puzzles"]:
        assert puzzle["solution"]["wrong"][0]["moves"] == played[puzzle["position"]]
        assert is_whole_plan(serai.from_record(cut(record, puzzle["position"])), 0, puzzle["solution"]["right"][0])
