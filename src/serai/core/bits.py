"""Sets of small numbers, held as the bits of one integer. Members run from 0 to 61."""

from mypy_extensions import i64


def bit(member: i64) -> i64:
    """The set of one member."""
    one: i64 = 1
    return one << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def below(limit: i64) -> i64:
    """The set of 0 to `limit` - 1."""
    return bit(limit) - 1


def highest(members: i64) -> i64:
    """The largest member, or -1 for the empty set."""
    return i64(int(members).bit_length()) - 1


def lowest(members: i64) -> i64:
    """The smallest member, or -1 for the empty set."""
    return highest(members & -members)


def without_lowest(members: i64) -> i64:
    return members & (members - 1)


def count(members: i64) -> i64:
    """How many members there are: the bits are added in pairs, then in fours, then in bytes."""
    members -= (members >> 1) & 0x1555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    members += members >> 8
    members += members >> 16
    return (members + (members >> 32)) & 0x7F


def listed(members: i64) -> list[int]:
    """The members, ascending."""
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members = without_lowest(members)
    return found
