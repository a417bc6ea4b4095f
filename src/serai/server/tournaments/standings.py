"""Points and tie-breaks, as `docs/tournaments.md` states them. A sealed round counts only once it is over."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from serai.server.api.tournaments import Standing
from serai.server.tournaments.model import Outcome, Round, Tournament

DIGITS = 6
"""Figures are rounded, so that sums which are equal compare so."""
DRAW = 0.5
LAST = float("-inf")


def share_beaten(own: float, others: Sequence[float]) -> float:
    return fmean(1 if own > other else DRAW if own == other else 0 for other in others)


def bye_points(table_size: int) -> float:
    """At larger tables a whole point would be far more than most players get."""
    return 1 if table_size == 2 else DRAW


def lead_of(outcome: Outcome, seat: int) -> float:
    """A seat's score less the mean of the others'."""
    scores = outcome.scores
    return round(scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1), DIGITS)


def points_in(played: Round) -> dict[int, list[float]]:
    """By the number of each game that counts, its seats' points."""
    outcomes = {} if played.is_sealed else {game.number: game.outcome for game in played.games if game.outcome}
    compared = {number: outcome for number, outcome in outcomes.items() if outcome.source != "void"}

    def merit(outcome: Outcome, seat: int) -> float:
        return LAST if seat in outcome.forfeited else lead_of(outcome, seat)

    def points(number: int, seat: int) -> float:
        outcome = outcomes[number]
        if seat in outcome.forfeited:
            return 0
        if played.seed is not None and number in compared and len(compared) > 1:
            elsewhere = [merit(other, seat) for at, other in compared.items() if at != number]
            return share_beaten(merit(outcome, seat), elsewhere)
        return share_beaten(-outcome.places[seat], [-place for at, place in enumerate(outcome.places) if at != seat])

    return {number: [points(number, seat) for seat in range(len(each.scores))] for number, each in outcomes.items()}


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. Those who are level in everything share a rank, in the order in which they joined."""
    ordinary = [each for each in tournament.rounds if not each.is_final]
    by_round: dict[str, list[float | None]] = {each: [None] * len(ordinary) for each in tournament.by_id}
    rivals: dict[str, list[str]] = defaultdict(list)
    leads: dict[str, float] = defaultdict(float)
    for index, played in enumerate(ordinary):
        for entrant in [] if played.is_sealed else played.byes:
            by_round[entrant][index] = bye_points(tournament.terms.table_size)
        for number, points in points_in(played).items():
            game = played.games[number - 1]
            for seat, each in enumerate(game.seats):
                if each and game.outcome:
                    by_round[each][index] = round(points[seat], DIGITS + 3)
                    rivals[each] += [other for other in game.seats if other and other != each]
                    lead = lead_of(game.outcome, seat)
                    leads[each] += min(lead, 0) if seat in game.outcome.forfeited else lead
    totals = {entrant: sum(filter(None, points)) for entrant, points in by_round.items()}
    finalists = _final_places(tournament)
    rows: list[Standing] = [
        {
            "entrant": each.id,
            "rank": 0,
            "name": each.name,
            "player": each.player_id,
            "attendance": each.attendance,
            "points": round(totals[each.id], DIGITS),
            "rivals": round(fmean([totals[other] for other in rivals[each.id]] or [0]), DIGITS),
            "lead": round(leads[each.id], 2),
            "rounds": by_round[each.id],
            "final_place": finalists.get(each.id),
        }
        for each in tournament.entrants
    ]
    rows.sort(key=_order)
    orders = [_order(row) for row in rows]
    for row, order in zip(rows, orders, strict=True):
        row["rank"] = 1 + orders.index(order)
    return rows


def _order(row: Standing) -> tuple[float, ...]:
    return row["final_place"] or float("inf"), -row["points"], -row["rivals"], -row["lead"]


def _final_places(tournament: Tournament) -> dict[str, int]:
    return {
        entrant: place
        for played in tournament.rounds
        for game in played.games
        if played.is_final and game.outcome
        for entrant, place in zip(game.seats, game.outcome.places, strict=True)
        if entrant
    }
