"""How a game came out."""

from dataclasses import dataclass

from serai.core.messages import Message
from serai.core.state import State


@dataclass(frozen=True)
class Result:
    """Each field is a list by seat. Rank 1 is best, and after 1, 1 comes 3. A breakdown adds up to its score."""

    scores: list[int]
    ranks: list[int]
    breakdown: list[dict[str, int]]

    @classmethod
    def of(cls, state: State) -> "Result":
        """The result if the game ended in this state."""
        breakdown = state.breakdowns()
        scores = [sum(lines.values()) for lines in breakdown]
        merits = [(score, state.tiebreak(seat)) for seat, score in enumerate(scores)]
        return cls(scores, [1 + sum(other > merit for other in merits) for merit in merits], breakdown)

    @property
    def win_shares(self) -> list[float]:
        """1 for a lone winner and 0 for a loser. A shared win is divided."""
        winners = self.ranks.count(1)
        return [1 / winners if rank == 1 else 0.0 for rank in self.ranks]


@dataclass(frozen=True)
class Tally:
    """The score of a game played on a real table, with the reasons for each player's lines."""

    names: list[str]
    result: Result
    reasons: list[dict[str, list[Message]]]
    """By seat, then by the key of a line in the breakdown."""
