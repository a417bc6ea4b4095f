"""The coach: reviews of whole games, verdicts on single turns, and hints. All of it works from views."""

from serai.coach.analysis import analyse
from serai.coach.outlook import outlook
from serai.coach.report import Review, Verdict
from serai.coach.reviews import review, reviewing
from serai.coach.verdicts import hint, judge

__all__ = ["Review", "Verdict", "analyse", "hint", "judge", "outlook", "review", "reviewing"]
