"""The figures of the other sheets that a score depends on."""

from typing import final

from mypy_extensions import i64

from serai.core import bits
from serai.core.state import zeros
from serai.games.vegas.rules import streaks
from serai.games.vegas.rules.grid import STREETS
from serai.games.vegas.rules.sheet import Sheet


@final
class Rivals:
    """What a sheet is measured against. It makes no difference whether that sheet itself is among them."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.unspent: i64 = 0
        """The set of their counts of unspent ribbon boxes."""
        self.streaks = zeros(STREETS)
        """Their longest streak in each street."""

    def clear(self) -> None:
        self.unspent = 0
        for street in range(STREETS):
            self.streaks[street] = 0

    def add(self, sheet: Sheet) -> None:
        self.unspent |= bits.bit(sheet.unspent())
        for street in range(STREETS):
            self.streaks[street] = max(self.streaks[street], streaks.best(sheet, street))
