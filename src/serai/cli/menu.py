"""Numbered choices. When moves are many, those that begin alike share a number, which leads to a shorter menu."""

from rich.columns import Columns
from rich.text import Text

MOST_CHOICES = 24


class Menu:
    def __init__(self, moves: list[str]) -> None:
        self.choices = _grouped(moves)
        """The moves behind each label."""

    def numbered(self, number: int) -> list[str]:
        """The moves behind a number. There are none behind one that is not on the menu."""
        return list(self.choices.values())[number - 1] if 1 <= number <= len(self.choices) else []

    def __rich__(self) -> Columns:
        entries = [
            Text.assemble((f"{number:>2} ", "bold cyan"), moves[0] if len(moves) == 1 else f"{label} …")
            for number, (label, moves) in enumerate(self.choices.items(), start=1)
        ]
        return Columns(entries, padding=(0, 3), column_first=True)


def _grouped(moves: list[str], words: int = 1) -> dict[str, list[str]]:
    """By the fewest first words that tell some of them apart."""
    if len(moves) <= MOST_CHOICES:
        return {move: [move] for move in moves}
    groups: dict[str, list[str]] = {}
    for move in moves:
        groups.setdefault(" ".join(move.split()[:words]), []).append(move)
    return groups if len(groups) > 1 else _grouped(moves, words + 1)
