from tests.support.tables import nearly_over, play_to_the_end, rating_of, results_of, seated


def test_a_finished_game_is_rated_and_whoever_resigned_comes_last(north, south):
    table = seated("vegas", north, south, bots=["random", "random"])
    south.post(table, "resign")
    result = play_to_the_end(table, north)["result"]
    (mine,) = results_of(north)["games"]
    assert (mine["table"], mine["score"], mine["rank"], mine["rated"]) == (
        table,
        result["scores"][0],
        result["ranks"][0],
        True,
    )
    assert results_of(north)["best"] == [mine]
    assert (results_of(south)["games"][0]["resigned"], results_of(south)["best"]) == (True, [])
    assert rating_of(south)["mu"] < rating_of(north)["mu"]
    assert (rating_of(north)["games"], rating_of(north)["best"]) == (1, mine["score"])
    ladder = north.ok("GET", "/api/ratings")["ratings"]["vegas"]
    assert [(rating["player"], rating["bot"]) for rating in ladder if rating["name"] == "random"] == [(None, True)]


def test_practice_is_remembered_but_neither_rated_nor_anyones_best(north, south):
    table = seated(nearly_over("vegas", 2), north, south)
    play_to_the_end(table, north, south)
    assert [game["rated"] for game in results_of(north)["games"]] == [False]
    assert (results_of(north)["best"], rating_of(north)) == ([], None)


def test_a_result_outlives_its_table(north, south):
    table = seated("vegas", north, south)
    north.post(table, "end")
    north.send("DELETE", f"/api/tables/{table}")
    assert [(game["table"], game["rated"]) for game in results_of(south)["games"]] == [(table, False)]


def test_the_best_score_is_the_highest(north):
    scores = [play_to_the_end(seated("vegas", north), north)["result"]["scores"][0] for _ in range(2)]
    assert [game["score"] for game in results_of(north)["games"]] == scores[::-1]
    assert [game["score"] for game in results_of(north)["best"]] == [max(scores)]
