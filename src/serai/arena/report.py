"""From a tournament's outcomes to its standings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import TypeAlias

from serai.arena.comparison import Comparison, comparisons
from serai.arena.match import Outcome
from serai.arena.sprt import SprtStatus
from serai.arena.statistics import paired_interval, wilson_interval
from serai.arena.tournament import Tournament
from serai.core.options import Options
from serai.core.ratings import Skill, rate

Appearance: TypeAlias = tuple[Outcome, int]
"""A game, and a seat in it."""


@dataclass(frozen=True)
class Standing:
    bot: str
    entry: int
    """Its index among the tournament's bots."""
    games: int
    win_rate: float
    """From 0 to 1. A shared win is divided."""
    interval: tuple[float, float]
    """Wilson's 95% interval of the win rate, as if the games were independent."""
    mean_score: float | None
    """Over the games that it did not forfeit, as is `score_stdev`."""
    score_stdev: float | None
    rating: float
    """OpenSkill's cautious estimate: `mu` less three times `sigma`."""
    mu: float
    sigma: float
    forfeits: int
    cpu_seconds: float | None = field(compare=False)
    """The mean for a decision that was not forced."""
    paired_interval: tuple[float, float] = (0, 1)
    """The 95% interval of the win rate, given that the games of one deal share its luck."""


@dataclass(frozen=True)
class SeatStanding:
    seat: int
    win_rate: float
    interval: tuple[float, float]
    advantage: float
    """The win rate less an even share."""
    mean_score: float | None
    paired_interval: tuple[float, float]


@dataclass(frozen=True)
class Forfeited:
    game: int
    seat: int
    bot: str
    reason: str


@dataclass(frozen=True)
class Report:
    """Two runs of one seed give equal reports."""

    game: str
    players: int
    options: Options
    edition: str
    games: int
    seed: int | None
    games_per_deal: int
    """Every bot has had every seat on every deal if this divides `games`."""
    standings: list[Standing]
    """The best first."""
    seats: list[SeatStanding]
    forfeits: list[Forfeited]
    comparisons: list[Comparison] = field(default_factory=list)
    """The first bot of the list against each other one."""
    sprt: SprtStatus | None = None


def report(tournament: Tournament, outcomes: Sequence[Outcome], status: SprtStatus | None = None) -> Report:
    rules = tournament.rules
    appearances: list[list[Appearance]] = [[] for _ in tournament.bots]
    forfeits = []
    for outcome in outcomes:
        for seat, (entry, reason) in enumerate(zip(outcome.entries, outcome.forfeits, strict=True)):
            appearances[entry].append((outcome, seat))
            if reason:
                forfeits.append(Forfeited(outcome.number, seat, tournament.bots[entry], reason))
    ratings = _ratings(len(tournament.bots), outcomes)
    standings = [_standing(tournament, entry, appearances[entry], skill) for entry, skill in enumerate(ratings)]
    return Report(
        game=rules.name,
        players=rules.players,
        options=dict(rules.options),
        edition=rules.edition.name,
        games=len(outcomes),
        seed=tournament.seed,
        games_per_deal=tournament.games_per_deal,
        standings=sorted(standings, key=lambda standing: (-standing.win_rate, -(standing.mean_score or 0))),
        seats=[_seat_standing(tournament, seat, outcomes) for seat in range(rules.players)],
        forfeits=forfeits,
        comparisons=comparisons(tournament, outcomes),
        sprt=status,
    )


def _paired_interval(tournament: Tournament, appearances: list[Appearance]) -> tuple[float, float]:
    deals = defaultdict(list)
    for outcome, seat in appearances:
        deals[tournament.deal_of(outcome.number)].append(outcome.win_share(seat))
    return paired_interval(list(deals.values()))


def _ratings(entries: int, outcomes: Sequence[Outcome]) -> list[Skill]:
    skills = [Skill()] * entries
    for outcome in outcomes:
        if len(outcome.entries) > 1:
            rated = rate([skills[entry] for entry in outcome.entries], outcome.ranks, drift=0)  # A bot never changes.
            for entry, skill in zip(outcome.entries, rated, strict=True):
                skills[entry] = skill
    return skills


def _standing(tournament: Tournament, entry: int, appearances: list[Appearance], skill: Skill) -> Standing:
    win_rate = fmean(outcome.win_share(seat) for outcome, seat in appearances)
    scores = _own_scores(appearances)
    decisions = sum(outcome.decisions[seat] for outcome, seat in appearances)
    seconds = sum(outcome.cpu_seconds[seat] for outcome, seat in appearances)
    return Standing(
        bot=tournament.bots[entry],
        entry=entry,
        games=len(appearances),
        win_rate=win_rate,
        interval=wilson_interval(win_rate, len(appearances)),
        mean_score=fmean(scores) if scores else None,
        score_stdev=stdev(scores) if len(scores) > 1 else None,
        rating=skill.rating,
        mu=skill.mu,
        sigma=skill.sigma,
        forfeits=len(appearances) - len(scores),
        cpu_seconds=seconds / decisions if decisions else None,
        paired_interval=_paired_interval(tournament, appearances),
    )


def _seat_standing(tournament: Tournament, seat: int, outcomes: Sequence[Outcome]) -> SeatStanding:
    win_rate = fmean(outcome.win_share(seat) for outcome in outcomes)
    appearances = [(outcome, seat) for outcome in outcomes]
    scores = _own_scores(appearances)
    return SeatStanding(
        seat=seat,
        win_rate=win_rate,
        interval=wilson_interval(win_rate, len(outcomes)),
        advantage=win_rate - 1 / tournament.rules.players,
        mean_score=fmean(scores) if scores else None,
        paired_interval=_paired_interval(tournament, appearances),
    )


def _own_scores(appearances: list[Appearance]) -> list[int]:
    """A forfeited seat's score is the stand-in's."""
    return [outcome.scores[seat] for outcome, seat in appearances if not outcome.forfeits[seat]]
