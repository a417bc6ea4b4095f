"""The one rule for what a game counts for: who forfeits, who is rated against whom, and whose score may be a best.

`docs/results.md` states it for players.
"""

from dataclasses import dataclass

from serai.server.api.answers import Ending
from serai.server.tables.info import Origin, Seat, TableInfo, places_of

MOST_STAND_IN_SHARE = 1 / 4


@dataclass(frozen=True)
class SeatResult:
    """What a finished game counts for, for one seat."""

    place: int
    forfeited: bool
    rivals: list[int]
    """The seats that it is rated against."""
    may_be_best: bool
    may_be_private_best: bool = False
    """On an edition that is not rated, a score is compared only with its player's others on that edition."""


def is_rated(info: TableInfo, origin: Origin) -> bool:
    """A game is rated if it is in earnest, has rivals, and nobody sees the secrets of two seats."""
    contenders = {seat.player or seat.level or index for index, seat in enumerate(info.seats)}
    shares_a_device = any(seat.local or seat.was_local for seat in info.seats)
    return _is_in_earnest(info, origin) and len(contenders) > 1 and not shares_a_device


def has_forfeited(seat: Seat) -> bool:
    """A removed player forfeits only if they had done so before the host removed them."""
    return _chose_to_forfeit(seat) or (seat.absence != "removed" and _missed_too_many_turns(seat))


def costs_the_host(info: TableInfo, origin: Origin) -> bool:
    """Whether the host would forfeit by ending the game, deleting it, or removing a player who is present."""
    is_under_way = info.status == "playing" and not info.can_abort
    return is_under_way and is_rated(info, origin) and bool(info.stakes_of(info.host))


def count(info: TableInfo, origin: Origin, ranks: list[int], ending: Ending) -> list[SeatResult]:
    """What a game that ends now counts for, by seat."""
    is_called_off = ending in ("aborted", "abandoned")
    forfeited = [
        index
        for index, seat in enumerate(info.seats)
        if (_chose_to_forfeit(seat) if is_called_off else has_forfeited(seat))
        or (ending == "closed" and seat.can_return and not seat.shut_out)
    ]
    rated = list(range(len(ranks))) if is_rated(info, origin) and not is_called_off else []
    if ending == "ended":  # Whoever missed turns had no chance to make up for them, so they neither gain nor lose.
        rated = [index for index in rated if index not in forfeited or _chose_to_forfeit(info.seats[index])]
    places = places_of(ranks, forfeited)

    def is_rated_against(index: int, other: int) -> bool:
        seat, rival = info.seats[index], info.seats[other]
        displaced_the_rival = seat.player is not None and seat.counts_for == rival.removed_by
        if seat.changed_hands:
            return False
        if rival.changed_hands:  # The host may be its new player too, so a loss to it counts, and a win does not.
            return places[other] < places[index] and (
                index in forfeited or (displaced_the_rival and ending == "played_out")
            )
        if ending != "played_out":  # An unfinished game shows only who forfeited.
            return (index in forfeited) != (other in forfeited)
        if _counts_as_removed(seat) and index not in forfeited:
            return other in forfeited
        if _counts_as_removed(rival) and other not in forfeited:  # A removal spares its host no loss.
            return index in forfeited or displaced_the_rival
        return other != index

    def is_own_score(index: int) -> bool:
        seat = info.seats[index]
        return index not in forfeited and not (seat.changed_hands or _counts_as_removed(seat))

    sets_bests = not info.practice and not info.seal and ending == "played_out"
    return [
        SeatResult(
            place=place,
            forfeited=index in forfeited,
            rivals=[other for other in rated if is_rated_against(index, other)] if index in rated else [],
            may_be_best=sets_bests and origin.is_rated and is_own_score(index),
            may_be_private_best=sets_bests and not origin.is_rated and is_own_score(index),
        )
        for index, place in enumerate(places)
    ]


def _is_in_earnest(info: TableInfo, origin: Origin) -> bool:
    return not info.practice and not info.seal and origin.is_rated


def _chose_to_forfeit(seat: Seat) -> bool:
    return seat.forfeited or seat.absence == "resigned"


def _counts_as_removed(seat: Seat) -> bool:
    """So does a player who was let in again, if they stayed away or the stand-in's part had grown too large."""
    missed = seat.stand_in_turns + seat.shut_out_turns
    came_back_late = seat.shut_out_turns > 0 and missed > MOST_STAND_IN_SHARE * (seat.turns or 0)
    return seat.absence == "removed" or seat.shut_out or came_back_late


def _missed_too_many_turns(seat: Seat) -> bool:
    """Where the turns were not counted, a player who is still away has missed too many."""
    return seat.can_return if seat.turns is None else seat.stand_in_turns > MOST_STAND_IN_SHARE * seat.turns
