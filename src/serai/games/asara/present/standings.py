"""Who would win what if the game ended now."""

from serai.games.asara.rules import scoring, towers
from serai.games.asara.rules.names import CONTESTS, MOST_TOWERS
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.shapes import AsaraContest, AsaraEntry, AsaraStanding


def contests(setup: Setup, players: list[Player]) -> list[AsaraContest]:
    judged = scoring.judged(setup, players)
    return [
        {
            "name": name,
            "prizes": [setup.first_prizes[contest], setup.second_prizes[contest]],
            "entries": _winners(judged, contest, players),
        }
        for contest, name in enumerate(CONTESTS)
    ]


def _winners(judged: scoring.Contests, contest: int, players: list[Player]) -> list[AsaraEntry]:
    winners: list[AsaraEntry] = []
    for seat, player in enumerate(players):
        for tower, size, lit in _entries(contest, player):
            merit = scoring.merit(size, lit)
            if place := judged.place(contest, merit):
                won = judged.prize(contest, merit)
                winners.append(AsaraEntry(seat=seat, tower=tower, size=size, lit=lit, place=place, prestige=won))
    return sorted(winners, key=lambda entry: entry["place"])


def _entries(contest: int, player: Player) -> list[tuple[int | None, int, int]]:
    """The tower's number, the size and the lit windows of each of a player's entries."""
    if contest == MOST_TOWERS:
        return [(None, player.tower_count, player.lit)] if player.tower_count else []
    return [
        (number, towers.height(tower), towers.lit(tower))
        for number, tower in enumerate(player.skyline(), start=1)
        if scoring.competes(tower, contest)
    ]


def standings(state: AsaraState, viewer: int | None) -> list[AsaraStanding]:
    found: list[AsaraStanding] = []
    for seat, breakdown in enumerate(state.breakdowns()):
        shows_money = seat == viewer or state.is_over()
        lines = {key: points if key != "money" or shows_money else None for key, points in breakdown.items()}
        total = sum(points or 0 for points in lines.values())
        found.append({"lines": lines, "this_year": state.unscored_year(seat), "total": total})
    return found
