"""The bot of `my_bot.py` against two built-in ones: `python examples/tournament.py [GAMES]`."""

import sys

from serai.arena import Tournament, run

if __name__ == "__main__":  # The workers import this file, and must not start a tournament of their own.
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 120
    report = run(Tournament.of("asara", ["my_bot:Builder", "easy", "random"], games, players=2, seed=1))
    for standing in report.standings:
        low, high = standing.interval
        print(f"{standing.bot:16} wins {standing.win_rate:4.0%} ({low:.0%} to {high:.0%}) of {standing.games} games")
    for forfeit in report.forfeits:
        print(f"{forfeit.bot} forfeited game {forfeit.game}: it {forfeit.reason}")
