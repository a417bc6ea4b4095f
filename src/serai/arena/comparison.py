"""The first bot against each other one, deal by deal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import NamedTuple

from serai.arena.match import Outcome
from serai.arena.statistics import elo_of, mean_interval, paired_interval
from serai.arena.tournament import Tournament


@dataclass(frozen=True)
class Comparison:
    """It covers the deals that were played in every rotation. Its intervals are at 95%."""

    bot: str
    rival: str
    deals: int
    ahead: float
    """How often the bot finished ahead of the rival, from 0 to 1. A tie is a half."""
    ahead_interval: tuple[float, float]
    elo: float | None
    """None if it was always ahead, or never."""
    elo_interval: tuple[float | None, float | None]
    margin: float | None
    """Its score less the rival's, where neither forfeited."""
    margin_interval: tuple[float, float] | None


class Duel(NamedTuple):
    """How two sides did against each other on one deal."""

    results: list[float]
    """For each game in which they met, how far the first was ahead, from 0 to 1."""
    margins: list[float]


def comparisons(tournament: Tournament, outcomes: Iterable[Outcome]) -> list[Comparison]:
    deals = [deal for deal in by_deal(tournament, outcomes) if len(deal) == tournament.games_per_deal]
    first, *rivals = tournament.sides
    return [_comparison(tournament, first, rival, deals) for rival in rivals if deals]


def by_deal(tournament: Tournament, outcomes: Iterable[Outcome]) -> list[list[Outcome]]:
    deals = defaultdict(list)
    for outcome in outcomes:
        deals[tournament.deal_of(outcome.number)].append(outcome)
    return list(deals.values())


def duel(deal: Sequence[Outcome], side: Sequence[int], rival: Sequence[int]) -> Duel:
    found = Duel([], [])
    for game in deal if len(deal[0].entries) > 1 else [_as_one_game(deal)]:
        ours, theirs = ([seat for seat, entry in enumerate(game.entries) if entry in each] for each in (side, rival))
        if pairs := list(product(ours, theirs)):
            ranks, scores, forfeits = game.ranks, game.scores, game.forfeits
            found.results.append(fmean((ranks[a] < ranks[b]) + (ranks[a] == ranks[b]) / 2 for a, b in pairs))
            found.margins.extend(scores[a] - scores[b] for a, b in pairs if not (forfeits[a] or forfeits[b]))
    return found


def _as_one_game(deal: Sequence[Outcome]) -> Outcome:
    """Bots that each played the deal alone are ranked by their scores."""
    merits = [(not game.forfeits[0], 0 if game.forfeits[0] else game.scores[0]) for game in deal]
    return Outcome(
        number=deal[0].number,
        entries=[game.entries[0] for game in deal],
        scores=[game.scores[0] for game in deal],
        ranks=[1 + sum(other > merit for other in merits) for merit in merits],
        forfeits=[game.forfeits[0] for game in deal],
        decisions=[game.decisions[0] for game in deal],
        cpu_seconds=[game.cpu_seconds[0] for game in deal],
    )


def _comparison(tournament: Tournament, side: list[int], rival: list[int], deals: list[list[Outcome]]) -> Comparison:
    duels = [duel(deal, side, rival) for deal in deals]
    ahead = fmean(result for each in duels for result in each.results)
    low, high = paired_interval([each.results for each in duels])
    margins = [fmean(each.margins) for each in duels if each.margins]
    return Comparison(
        bot=tournament.bots[side[0]],
        rival=tournament.bots[rival[0]],
        deals=len(deals),
        ahead=ahead,
        ahead_interval=(low, high),
        elo=elo_of(ahead),
        elo_interval=(elo_of(low), elo_of(high)),
        margin=fmean(margins) if margins else None,
        margin_interval=mean_interval(margins),
    )
