import serai


def test_bench_gives_each_games_figures(cli):
    figures = cli("bench", "--seconds", 0.01, "--json").json()
    for name in serai.GAMES:
        assert figures[name]["playout_steps_per_second"] > 0
        assert figures[name]["simulations_per_second"] > 0
