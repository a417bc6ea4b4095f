"""Tournaments in the states that tests need."""

import serai
from tests.support.server import wait_for

ON_SCREEN = {"turn_seconds": 3600, "break_seconds": 3600, "bot": "easy"}


class Event:
    """A tournament that these players have joined. Its requests go out as the organiser's."""

    def __init__(self, organiser, players, **terms):
        terms = {"name": "Club night", "game": "vegas", **({} if terms.get("real_tables") else ON_SCREEN), **terms}
        self.organiser, self.players = organiser, {player.id: player for player in players}
        self.path = f"/api/tournaments/{organiser.ok('POST', '/api/tournaments', **terms)['id']}"
        for player in players:
            self.join(player)

    def join(self, player):
        self.players[player.id] = player
        return player.ok("POST", f"{self.path}/join")

    def look(self, viewer=None):
        return (viewer or self.organiser).ok("GET", self.path)

    def start(self, number=1):
        return self.organiser.ok("PUT", f"{self.path}/rounds/{number}")["rounds"][number - 1]

    def wait_for_round(self, number):
        """The round, once all its tables have opened."""

        def opened():
            rounds = self.look()["rounds"][number - 1 :]
            return rounds and all(game["table"] for game in rounds[0]["games"]) and rounds[0]

        return wait_for(opened, "the round to open")

    def enter(self, round_number, number, *scores):
        seats = [score if isinstance(score, dict) else {"score": score} for score in scores]
        return self.organiser.ok("PUT", f"{self.path}/rounds/{round_number}/games/{number}", seats=seats)

    def seated(self, game):
        """The people at a game, in the order of its seats."""
        player_of = {row["entrant"]: row["player"] for row in self.look()["standings"]}
        return [self.players[player_of[seat["entrant"]]] for seat in game["seats"] if seat["entrant"]]

    def table_of(self, player):
        """The latest that the player sits at."""
        seen = self.look(player)
        games = [game for each in seen["rounds"] for game in each["games"]]
        return [game["table"] for game in games if seen["entrant"] in entrants_at(game)][-1]

    def row_of(self, player):
        return next(row for row in self.look()["standings"] if row["player"] == player.id)


def short_games(organiser):
    """The terms for games of two turns a player, on an edition that the organiser saves."""
    figures = serai.new_game("asara", 2).rules.edition_data()
    figures |= {"name": "Short", "years": 1, "cards": {**figures["cards"], "hands": [2, 2, 2]}}
    organiser.ok("POST", "/api/editions/asara", figures=figures)
    return {"game": "asara", "edition": "short"}


def entrants_at(game):
    return [seat["entrant"] for seat in game["seats"]]


def guests(server, count):
    return [server.guest(f"Player {number}") for number in range(1, count + 1)]
