"""What a finished game counts for."""

from dataclasses import dataclass

from serai.server.tables.events import GameEnded


@dataclass(frozen=True)
class Finisher:
    seat: int
    contender: str
    """A player's id or a bot's level."""
    is_player: bool
    score: int
    rank: int
    resigned: bool


@dataclass(frozen=True)
class Ending:
    game: str
    players: int
    finishers: list[Finisher]
    comparable: bool
    """Whether its scores may stand as anyone's best."""
    rated: bool


def ending_of(event: GameEnded) -> Ending:
    """A game is rated if it is comparable, has rivals, and nobody saw the secrets of two seats."""
    info, result = event.info, event.info.result
    assert result
    finishers = [
        Finisher(index, seat.player or seat.level or "", bool(seat.player), score, rank, seat.is_given_up)
        for index, (seat, score, rank) in enumerate(zip(info.seats, result["scores"], result["ranks"], strict=True))
        if not seat.local
    ]
    comparable = not info.practice and not result["ended_early"] and event.has_built_in_edition
    has_rivals = len({finisher.contender for finisher in finishers}) > 1
    rated = comparable and has_rivals and len(finishers) == len(info.seats)
    return Ending(info.game, len(info.seats), finishers, comparable, rated)
