"""Vegas's answers to the coach, and how its playouts end."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from serai.core import bits
from serai.core.commentary import Commentator, Measure, Remark, Shift
from serai.core.messages import Message
from serai.games.vegas.coaching.contrast import Contrast
from serai.games.vegas.coaching.text import TEXT
from serai.games.vegas.rules import bank, grid, limousine, ribbons, streaks
from serai.games.vegas.rules.names import PROJECT_NAMES, STREET_NAMES
from serai.games.vegas.rules.setup import LARGE, STREAK
from serai.games.vegas.rules.state import VegasState

LINES = ("projects", "ribbons", "shows", "hotels", "streaks", "golf", "limo", "debt")
COUNTS = {
    "empty": ("spacing", -1.0),
    "holes": ("golf", 2.5),
    "shows": ("shows", 4.0),
    "hotels": ("hotels", 3.0),
    "casinos": ("limo", 4.0),
}
"""For each measure that is a count, its topic and roughly what one more is worth."""
RIBBON_LEAD = 5
RIVALS_NEWS = ("vegas.large_hotel", "vegas.project_met")


class VegasCommentator(Commentator[VegasState]):
    puzzles_file = Path(__file__).parent / "puzzles.jsonl"
    line_topics: ClassVar = {line: line for line in LINES}
    advice: ClassVar = {topic: TEXT(f"practise_{topic}") for topic in ("spacing", "effects", *LINES)}

    def period(self, state: VegasState) -> Message:
        return TEXT("period_vote") if state.is_voting() else TEXT("period", round=state.round)

    def contrast(self, state: VegasState, seat: int, played: list[int], better: list[int]) -> Iterable[Remark]:
        return () if state.is_voting() else Contrast(state, seat, played, better).remarks()

    def measures(self, ended: VegasState, seat: int) -> dict[Measure, int]:
        own, setup, rivals = ended.shown[seat], ended.setup, ended.rivals()
        found = {
            Measure("empty"): grid.LOTS - bits.count(own.open),
            Measure("holes"): bits.count(own.holes),
            Measure("shows"): bits.count(own.staged),
            Measure("hotels"): bits.count(own.hotels()),
            Measure("casinos"): bits.count(limousine.served(own) & (setup.vip | setup.fountain)),
            Measure("penalty"): bank.is_short(own, rivals, ended.loan()),
            Measure("ribbons"): ribbons.wins_prize(own, rivals) and ribbons.place(own, rivals) == 1,
        }
        found |= {Measure("project", project): own.prize(pile) > 0 for pile, project in enumerate(ended.projects)}
        found |= {Measure("large", avenue): 1 for avenue in bits.listed(own.large_hotels)}
        for street in range(grid.STREETS):
            found[Measure("streak", street)] = streaks.leads(streaks.best(own, street), rivals.streaks[street])
        for rival, sheet in enumerate(ended.shown):
            lost = bits.listed(sheet.large_hotels & ~own.large_hotels)
            found |= {Measure("race", avenue, rival): 1 for avenue in lost}
        return found

    def trend(self, state: VegasState, seat: int, measure: Measure, shift: Shift) -> Remark:
        (name, subject, rival), sheet, setup = measure, state.sheets[seat], state.setup
        if name in COUNTS:
            topic, each = COUNTS[name]
            return Remark("trend", topic, each * shift.gain, TEXT(f"ends_{name}", **shift.rounded()))
        about: dict[str, object] = {}
        worth: int
        if name == "penalty":
            topic, worth, about = "debt", setup.debt_penalty, {"points": -setup.debt_penalty}
        elif name == "ribbons":
            topic, worth = "ribbons", RIBBON_LEAD
        elif name == "project":
            topic, worth, about = "projects", setup.first_prizes[subject], {"project": PROJECT_NAMES[subject]}
        elif name == "streak":
            topic, worth, about = "streaks", sheet.value(STREAK), {"street": STREET_NAMES[subject]}
        elif name == "large":
            topic, worth, about = "hotels", sheet.value(LARGE), {"avenue": subject + 1}
        else:
            topic, worth, about = "hotels", -sheet.value(LARGE) - 1, {"avenue": subject + 1, "seat": rival}
        return Remark("trend", topic, worth * shift.gain, TEXT(f"ends_{name}", **about, **shift.in_percent()))

    def is_worth_telling(self, entry: Message, seat: int) -> bool:
        if entry["code"] == "vegas.final_score":
            return False
        return entry["params"].get("seat", seat) == seat or entry["code"] in RIVALS_NEWS
