"""Why one plan is better than another: the few weightiest of the game's remarks, by the rules and by playouts."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from serai.bots.search import Candidate, Search
from serai.coach import playouts
from serai.coach.noise import beyond_noise
from serai.coach.playouts import Deal
from serai.coach.report import Explanation
from serai.coach.text import TEXT
from serai.core.commentary import Commentator, Remark, Shift
from serai.core.rng import Rng
from serai.core.state import State

LEAST_POINTS = 1.5
"""A smaller difference in one score line is not worth naming."""
LEAST_GAIN = 0.5
"""A remark about score lines needs the better plan to gain this many points there, or to lack other merits."""
LEAST_TREND = 0.7
"""In points, by the game's own rough weights."""
LEAST_ASIDE = 2.5
"""A second trend needs this weight if no other reason is about its topic."""
FEWEST_DEALS = 12
TREND_NOISE = 3.0
"""In standard errors. Dozens of measures are tried, so the usual two would let chance findings through."""
MOST_OF_A_KIND = 2
MOST_BY_RULES = 3
MOST_REASONS = 4
KINDS = ("fault", "merit", "trend", "price")


def explain(search: Search, played: Candidate, better: Candidate, budget: int, rng: Rng) -> Explanation:
    """The plans' estimates come from the same deals. `budget` is how many positions the playouts may judge."""
    rules, seat, state = search.rules, search.seat, search.rollouts.dealt
    commentator = rules.commentator()
    names = search.planner.judge.evaluator.line_names
    gains = {name: better.estimate.lines[line] - played.estimate.lines[line] for line, name in enumerate(names)}
    summary = _summary(search, played, better, gains)
    if commentator is None:
        return {"reasons": [summary.message], "topic": None, "playouts": 0, "played": None, "better": None}
    deals = playouts.play_out(search, played.steps, better.steps, budget, rng)
    contrast = list(commentator.contrast(state, seat, played.steps, better.steps))
    differences = [remark for remark in contrast if remark.kind != "price"]
    remarks = _weightiest(_relevant(differences, gains, LEAST_GAIN))[:MOST_BY_RULES]
    if all(remark.kind != "merit" for remark in remarks):
        remarks += _weightiest(_relevant((each for each in differences if each.kind == "merit"), gains, 0))[:1]
    topics = {remark.topic for remark in remarks}
    found = _weightiest(trends(commentator, state, seat, deals))
    found[1:] = [trend for trend in found[1:] if trend.topic in topics or trend.weight >= LEAST_ASIDE]
    remarks += found[: MOST_REASONS - len(remarks)]
    topic = remarks[0].topic if remarks else commentator.line_topics[summary.topic]
    if not remarks or (summary.weight >= LEAST_POINTS and all(remark.kind != "trend" for remark in remarks)):
        remarks.append(summary)
    remarks += [remark for remark in contrast if remark.kind == "price"]
    shown = playouts.typical(search, deals) if deals else None
    return {
        "reasons": [remark.message for remark in sorted(remarks, key=lambda remark: KINDS.index(remark.kind))],
        "topic": topic,
        "playouts": len(deals),
        "played": playouts.continuation(rules, commentator, shown.played, seat) if shown else None,
        "better": playouts.continuation(rules, commentator, shown.better, seat) if shown else None,
    }


def trends(commentator: Commentator[State], state: State, seat: int, deals: list[Deal]) -> Iterator[Remark]:
    """Each way in which the games end differently beyond the noise, and in favour of the better plan."""
    if len(deals) < FEWEST_DEALS:
        return
    ends = [[commentator.measures(playout.ended, seat) for playout in deal] for deal in deals]
    for measure in sorted({measure for pair in ends for counts in pair for measure in counts}):
        played, better = ([pair[line].get(measure, 0) for pair in ends] for line in range(2))
        shift = Shift(fmean(played), fmean(better))
        sign = 1 if shift.gain > 0 else -1
        if beyond_noise([sign * (one - other) for one, other in zip(better, played, strict=True)], TREND_NOISE):
            remark = commentator.trend(state, seat, measure, shift)
            if remark.weight >= LEAST_TREND:
                yield remark


def _relevant(remarks: Iterable[Remark], gains: dict[str, float], least: float) -> Iterator[Remark]:
    """A difference on the board is no reason if the points are expected elsewhere."""
    for remark in remarks:
        gain = sum(gains[line] for line in remark.lines)
        if not remark.lines or gain > least:
            yield remark._replace(weight=remark.weight + gain)


def _weightiest(remarks: Iterable[Remark]) -> list[Remark]:
    """The weightiest first. Of one kind there are few, and they are about different topics."""
    chosen: list[Remark] = []
    for remark in sorted(remarks, key=lambda remark: -remark.weight):
        topics = [other.topic for other in chosen if other.kind == remark.kind]
        if len(topics) < MOST_OF_A_KIND and remark.topic not in topics:
            chosen.append(remark)
    return chosen


def _summary(search: Search, played: Candidate, better: Candidate, gains: dict[str, float]) -> Remark:
    """The largest difference between the expected score lines. Its topic is that line's key."""
    line = max(gains, key=gains.__getitem__)
    denied = (better.estimate.margin - better.estimate.score) - (played.estimate.margin - played.estimate.score)
    if max(gains[line], denied) < LEAST_POINTS:
        return Remark("trend", line, 0, TEXT("better_chance"))
    if denied > gains[line]:
        return Remark("trend", line, 0, TEXT("rival_fewer", points=round(denied)))
    more = TEXT("more_points", points=round(gains[line]), line=line, source=search.rules.line_sources[line])
    return Remark("trend", line, gains[line], more)
