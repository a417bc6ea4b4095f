"""What the server answers about a player's record, and about the ladder of bots."""

from typing_extensions import TypedDict

from serai.server.api.answers import PastGame, RatingChange, documented


@documented
class RatingChanges(TypedDict):
    changes: list[RatingChange | None]
    """By seat. Null for a bot, and for a player whose rating the game did not touch."""


@documented
class CurrentRating(TypedDict):
    elo: int
    provisional: bool
    games: int


@documented
class Rival(TypedDict):
    player: str | None
    """Null for a built-in bot, a forgotten player, and a guest on someone's device."""
    name: str | None
    """Null for a built-in bot, and for a guest on another player's device."""
    level: str | None
    """A built-in bot's."""


@documented
class PlayedGame(TypedDict):
    result: PastGame
    """Its `table` is empty unless the caller is the player."""
    rivals: list[Rival]
    """The best placed few."""


@documented
class HeadToHead(TypedDict):
    """How often the player finished ahead of a rival in a rated game, level, and behind."""

    rival: Rival
    ahead: int
    level: int
    behind: int


@documented
class RatingPoint(TypedDict):
    at: float
    elo: int


@documented
class LineAverage(TypedDict):
    """The mean points in one line of the score, in the latest games whose scores count as bests."""

    line: str
    own: float
    club: float


@documented
class GameRecord(TypedDict):
    """A player's record in one game."""

    rating: CurrentRating | None
    history: list[RatingPoint]
    """The rating before the first of the latest rated games, and after each."""
    head_to_head: list[HeadToHead]
    """The most frequent rivals first."""
    averages: list[LineAverage]
    beaten: str | None
    """The highest level of the ladder that the player has finished ahead of."""


@documented
class PlayerProfile(TypedDict):
    id: str
    name: str
    bot: bool
    records: dict[str, GameRecord]
    """By game."""
    games: list[PlayedGame]
    """The latest first. Others see only the rated ones."""


@documented
class BotLevel(TypedDict):
    name: str
    elo: int
    """Measured, and fixed."""
    on_ladder: bool
    favourite: str | None
    """The line of the score that it overrates."""


@documented
class GameLadder(TypedDict):
    levels: list[BotLevel]
    """Every built-in bot, the weakest first."""
    rating: CurrentRating | None
    """The caller's."""
    beaten: str | None
    """The highest level that the caller has finished ahead of in a rated game."""
    next: str
    """The level that the caller might try now."""


@documented
class Ladders(TypedDict):
    ladders: dict[str, GameLadder]
    """By game."""
