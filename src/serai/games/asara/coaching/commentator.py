"""Asara's answers to the coach, and how its playouts end."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from serai.core.commentary import Commentator, Measure, Remark, Shift
from serai.core.messages import Message
from serai.games.asara.coaching.contrast import Contrast
from serai.games.asara.coaching.plan import sections_of, unbuilt_of
from serai.games.asara.coaching.text import TEXT
from serai.games.asara.rules import scoring
from serai.games.asara.rules.names import CONTESTS, MOST_TOWERS
from serai.games.asara.rules.state import AsaraState

TOPICS = ("buying", "building", "contests", "years", "coins", "cards")


class AsaraCommentator(Commentator[AsaraState]):
    puzzles_file = Path(__file__).parent / "puzzles.jsonl"
    line_topics: ClassVar = {"building": "building", "years": "years", "money": "coins"} | dict.fromkeys(
        CONTESTS, "contests"
    )
    advice: ClassVar = {topic: TEXT(f"practise_{topic}") for topic in TOPICS}

    def period(self, state: AsaraState) -> Message:
        return TEXT("period", year=state.year)

    def contrast(self, state: AsaraState, seat: int, played: list[int], better: list[int]) -> Iterable[Remark]:
        return Contrast(state, seat, played, better).remarks()

    def measures(self, ended: AsaraState, seat: int) -> dict[Measure, int]:
        own = ended.seats[seat]
        found = {
            Measure("sections"): sections_of(own),
            Measure("years"): own.years,
            Measure("unbuilt"): unbuilt_of(own),
        }
        for contest, leaders in enumerate(_leaders(ended)):
            if seat in leaders:
                found[Measure("wins", contest)] = 1
            else:
                found |= {Measure("rival_wins", contest, rival): 1 for rival in leaders}
        return found

    def trend(self, state: AsaraState, seat: int, measure: Measure, shift: Shift) -> Remark:
        name, contest, rival = measure
        if name == "sections":
            return Remark("trend", "building", shift.gain, TEXT("ends_sections", **shift.rounded()))
        if name == "years":
            return Remark("trend", "years", shift.gain, TEXT("ends_years", **shift.rounded()))
        if name == "unbuilt":
            return Remark("trend", "building", -shift.gain, TEXT("ends_unbuilt", **shift.rounded()))
        prize: int = state.setup.first_prizes[contest]
        figures = {"contest": CONTESTS[contest], "prize": prize, **shift.in_percent()}
        if name == "wins":
            return Remark("trend", "contests", prize * shift.gain, TEXT("ends_wins", **figures))
        if contest != MOST_TOWERS and _leaders(state)[contest] == {seat}:
            overtaken = TEXT("ends_overtaken", **figures, seat=rival)
            return Remark("trend", "contests", -1.5 * prize * shift.gain, overtaken)
        return Remark("trend", "contests", -0.9 * prize * shift.gain, TEXT("ends_rival_wins", **figures, seat=rival))

    def is_worth_telling(self, entry: Message, seat: int) -> bool:
        params = entry["params"]
        return "move" in params or (entry["code"] == "asara.year_scored" and params["seat"] == seat)


def _leaders(state: AsaraState) -> list[set[int]]:
    """For each contest, the seats that are first in it, alone or tied."""
    contests = scoring.judged(state.setup, state.seats)
    leaders: list[set[int]] = [set() for _ in CONTESTS]
    for seat, player in enumerate(state.seats):
        entries = [(MOST_TOWERS, scoring.player_merit(player))] if player.tower_count else []
        for tower in player.skyline():
            merit = scoring.tower_merit(tower)
            entries += [(contest, merit) for contest in range(MOST_TOWERS) if scoring.competes(tower, contest)]
        for contest, merit in entries:
            if contests.place(contest, merit) == 1:
                leaders[contest].add(seat)
    return leaders
