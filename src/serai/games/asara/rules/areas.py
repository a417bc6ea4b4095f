"""This year's workers: who placed what where, the colours to follow, and the building plots."""

from typing import Final, NamedTuple, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced
from serai.core.state import zeros
from serai.games.asara.rules import bags, following_suit
from serai.games.asara.rules.cards import cards_of
from serai.games.asara.rules.names import COIN

# A worker is one integer, with a byte for each of these.
_SEAT: Final[i64] = 0
_AREA: Final[i64] = 8
_PLAY: Final[i64] = 16
_PLOT: Final[i64] = 24


class Worker(NamedTuple):
    seat: int
    area: int
    play: int
    plot: int
    """0 unless it fills one."""

    @property
    def face_down(self) -> bool:
        return following_suit.is_face_down(self.area, self.play)


@final
class Areas:
    def __init__(self, plots: i64, most_workers: i64) -> None:
        self._plots = bits.below(plots) << 1
        self.vacant_plots = self._plots
        """A set of plot numbers."""
        self._visits: i64 = 0
        """A bag of areas, without `coin`."""
        self._leads: i64 = 0
        """A bag that counts, for each area, one more than the colour to follow."""
        self._workers = zeros(most_workers)
        self.worker_count: i64 = 0

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, 0, 0)

    def copy_from(self, other: "Areas") -> None:
        self.vacant_plots = other.vacant_plots
        self._visits = other._visits
        self._leads = other._leads
        self.worker_count = other.worker_count
        for index in range(other.worker_count):
            self._workers[index] = other._workers[index]

    def clear(self) -> None:
        self.vacant_plots = self._plots
        self._visits = 0
        self._leads = 0
        self.worker_count = 0

    def visits(self, area: i64) -> i64:
        """How many of an area's slots are filled. `coin` has no slots."""
        return bags.count(self._visits, area)

    def follow(self, area: i64) -> i64:
        """The colour to follow, or `NONE`."""
        return bags.count(self._leads, area) - 1

    def place(self, seat: i64, area: i64, play: i64) -> None:
        self._workers[self.worker_count] = seat << _SEAT | area << _AREA | play << _PLAY
        self.worker_count += 1
        if following_suit.sets_colour(area, self.follow(area)):
            self._leads += (play + 1) * bags.one(area)
        if area != COIN:
            self._visits += bags.one(area)

    def replace_play(self, index: i64, play: i64) -> None:
        """Change the cards of a face-down worker."""
        worker = self._workers[index]
        self._workers[index] = worker + ((play - _byte(worker, _PLAY)) << _PLAY)

    def fill_plot(self, plot: i64) -> None:
        """The last worker takes the plot."""
        self.vacant_plots -= bits.bit(plot)
        self._workers[self.worker_count - 1] |= plot << _PLOT

    def cards_seen_by(self, seat: i64) -> i64:
        """The bag of the cards that lie face up, and those that the seat itself played."""
        seen: i64 = 0
        for index in range(self.worker_count):
            worker = self._workers[index]
            play = _byte(worker, _PLAY)
            if _byte(worker, _SEAT) == seat or not following_suit.is_face_down(_byte(worker, _AREA), play):
                seen += cards_of(play)
        return seen

    def workers(self) -> list[Worker]:
        """In the order that they were placed."""
        packed = [self._workers[index] for index in range(self.worker_count)]
        return [Worker(_byte(at, _SEAT), _byte(at, _AREA), _byte(at, _PLAY), _byte(at, _PLOT)) for at in packed]


def _byte(worker: i64, field: i64) -> i64:
    return (worker >> field) & 0xFF
