"""How a game came out."""

from dataclasses import dataclass

from serai.core.messages import Message
from serai.core.state import State
from serai.core.view import ResultView


@dataclass(frozen=True)
class Result:
    """Each field is a list by seat. Rank 1 is best, and after 1, 1 comes 3. A breakdown adds up to its score."""

    scores: list[int]
    ranks: list[int]
    breakdown: list[dict[str, int]]

    @classmethod
    def of(cls, state: State) -> "Result":
        """The result if the game ended in this state."""
        return cls.ranked(state.breakdowns(), [state.tiebreak(seat) for seat in range(state.players)])

    @classmethod
    def ranked(cls, breakdown: list[dict[str, int]], tiebreaks: list[int] | None = None) -> "Result":
        """The result of these lines. Among equal scores, the higher tiebreak ranks first."""
        scores = [sum(lines.values()) for lines in breakdown]
        merits = list(zip(scores, tiebreaks or [0] * len(scores), strict=True))
        return cls(scores, [1 + sum(other > merit for other in merits) for merit in merits], breakdown)

    @property
    def win_shares(self) -> list[float]:
        """1 for a lone winner and 0 for a loser. A shared win is divided."""
        winners = self.ranks.count(1)
        return [1 / winners if rank == 1 else 0.0 for rank in self.ranks]

    @property
    def payoffs(self) -> list[float]:
        """What each seat plays for: its share of the win or, when alone, its score."""
        return self.win_shares if len(self.scores) > 1 else [float(self.scores[0])]

    def view(self) -> ResultView:
        return {"scores": self.scores, "ranks": self.ranks, "breakdown": self.breakdown}


@dataclass(frozen=True)
class Tally:
    """The score of a game played on a real table, with the reasons for each player's lines."""

    names: list[str]
    result: Result
    reasons: list[dict[str, list[Message]]]
    """By seat, then by the key of a line in the breakdown."""
