"""Who would win what if the game ended now."""

from mypy_extensions import i64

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


def _winners(judged: scoring.Contests, contest: i64, players: list[Player]) -> list[AsaraEntry]:
    winners: list[AsaraEntry] = []
    for seat, player in enumerate(players):
        for tower, size, lit in _entries(contest, player):
            merit = scoring.merit(size, lit)
            if place := judged.place(contest, merit):
                won = judged.prize(contest, merit)
                winners.append(AsaraEntry(seat=seat, tower=tower, size=size, lit=lit, place=place, prestige=won))
    return sorted(winners, key=lambda entry: entry["place"])


def _entries(contest: i64, player: Player) -> list[tuple[int | None, int, int]]:
    """The tower's number, the size and the lit windows of each of a player's entries."""
    if contest == MOST_TOWERS:
        return [(None, player.tower_count, player.lit)] if player.tower_count else []
    return [
        (number, towers.height(tower), towers.lit(tower))
        for number, tower in enumerate(player.skyline(), start=1)
        if scoring.competes(tower, contest)
    ]


def public_standings(state: AsaraState) -> list[AsaraStanding]:
    return [_standing(state, seat, breakdown, state.is_over()) for seat, breakdown in enumerate(state.breakdowns())]


def own_standing(state: AsaraState, seat: i64) -> AsaraStanding:
    return _standing(state, seat, state.breakdowns()[seat], shows_money=True)


def _standing(state: AsaraState, seat: i64, breakdown: dict[str, int], shows_money: bool) -> AsaraStanding:
    lines: dict[str, int | None] = {**breakdown} if shows_money else {**breakdown, "money": None}
    return {"lines": lines, "this_year": state.unscored_year(seat), "total": sum(filter(None, lines.values()))}
