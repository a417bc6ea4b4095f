"""Writing observations: rows of 16-bit integers."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits


@final
class Row:
    """Observations end to end, each filled in from the left. They begin as zeros, and may be written over.

    A *note* holds the word from which some numbers were last written, so that only those that differ are written again.
    So an observer must take the same notes in the same order every time.
    """

    def __init__(self, size: i64, notes: i64) -> None:
        self.values = vec[i16](memoryview(bytes(2 * size)).cast("h"))
        self.at: i64 = 0
        self.notes = vec[i64](memoryview(bytes(8 * notes)).cast("q"))
        self.note_at: i64 = 0
        self.game: i64 = 1
        """Whoever writes over an observation of another game changes this first. It is never 0."""

    def note(self, word: i64) -> i64:
        """Take the next note, and return what it held."""
        old = self.notes[self.note_at]
        self.notes[self.note_at] = word
        self.note_at += 1
        return old

    def keeps(self, key: i64, size: i64, notes: i64) -> bool:
        """Skip the next numbers and their notes, if they were last written in this game with this key of 16 bits."""
        word = self.game << 16 | key
        if self.note(word) != word:
            return False
        self.at += size
        self.note_at += notes
        return True

    def put(self, value: i64) -> None:
        self.values[self.at] = i16(value)
        self.at += 1

    def clear(self, size: i64) -> None:
        """Make the next numbers 0, and stay before them."""
        values = self.values
        for place in range(self.at, self.at + size):
            values[place] = 0

    def skip(self, size: i64) -> None:
        self.at += size

    def flags(self, members: i64, size: i64) -> None:
        """1 for each member of a set, and 0 for the rest. It takes a note."""
        changed = self.note(members) ^ members
        while changed:
            member = bits.lowest(changed)
            self.values[self.at + member] = i16(members >> member & 1)
            changed = bits.without_lowest(changed)
        self.at += size

    def one_hot(self, value: i64, size: i64) -> None:
        """1 for the value, and 0 for the rest. A negative value stands for none. It takes a note."""
        place = value & ~(value >> 63)
        old = self.note(place)
        self.values[self.at + old] = 0
        self.values[self.at + place] = i16(1 + (value >> 63))
        self.at += size

    def nibbles(self, packed: i64, size: i64) -> None:
        """The numbers that share an integer, in four bits each and from the lowest on. It takes a note."""
        if self.note(packed) != packed:
            values = self.values
            for place in range(self.at, self.at + size):
                values[place] = i16(packed & 15)
                packed >>= 4
        self.at += size
