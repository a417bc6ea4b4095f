"""From losses to grades, accuracy, skill and luck."""

from statistics import fmean

from serai.coach.report import Grade, Outlook, PlayerReport, Turn, Verdict

GRADES: tuple[Grade, ...] = ("good", "inaccuracy", "mistake", "blunder")
CHANCE_PER_GRADE = 0.05
POINTS_PER_GRADE = 2.0
DECIDED = 0.05
"""A game is all but decided when the chance of winning is this close to 0 or to 1, whichever way the turn is played."""
ACCURACY_PER_GRADE = 0.7
"""A turn's accuracy falls from 100 by this factor for each grade's worth of loss."""
COSTLIEST = 3


def severity(verdict: Verdict) -> float:
    """The loss in grades: 1 is the least inaccuracy, 2 the least mistake and 3 the least blunder."""
    if verdict["graded_by"] == "chance":
        return round(verdict["loss"] / CHANCE_PER_GRADE, 9)
    return verdict["points_lost"] / POINTS_PER_GRADE


def grade_of(verdict: Verdict) -> Grade:
    return GRADES[min(int(severity(verdict)), len(GRADES) - 1)]


def player_reports(players: int, turns: list[Turn], graph: list[Outlook]) -> list[PlayerReport]:
    decisions: list[dict[int, Turn]] = [{} for _ in range(players)]
    for index, turn in enumerate(turns):
        if not turn["forced"]:
            decisions[turn["seat"]][index] = turn
    lost = [sum(turn["points_lost"] for turn in own.values()) for own in decisions]
    gained = [last - first for first, last in zip(graph[0]["scores"], graph[-1]["scores"], strict=True)]
    reports: list[PlayerReport] = []
    for seat, own in enumerate(decisions):
        skill = -_beyond_rivals(lost, seat)
        reports.append(
            {
                "accuracy": round(_accuracy(list(own.values())), 1),
                "points_lost": round(lost[seat], 1),
                "skill": round(skill, 1),
                "luck": round(_beyond_rivals(gained, seat) - skill, 1),
                "costliest": _costliest(own),
            }
        )
    return reports


def _accuracy(turns: list[Turn]) -> float:
    return fmean(100 * ACCURACY_PER_GRADE ** severity(turn) for turn in turns) if turns else 100.0


def _beyond_rivals(values: list[float], seat: int) -> float:
    """A seat's value less the mean of the others', if there are any."""
    return values[seat] - (sum(values) - values[seat]) / max(1, len(values) - 1)


def _costliest(turns: dict[int, Turn]) -> list[int]:
    """An error that cost a chance of winning comes before one made when the game was all but decided."""

    def rank(index: int) -> tuple[bool, float]:
        return turns[index]["graded_by"] == "points", -severity(turns[index])

    costly = [index for index, turn in turns.items() if turn["grade"] != "good"]
    return sorted(costly, key=rank)[:COSTLIEST]
