"""The course of a game: the first shuffles, the order of turns, and what happens between years."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import bags, scoring
from serai.games.asara.rules.names import CARDS, LIT, MARKETS, NONE, OVER, PLACING, TURRET
from serai.games.asara.rules.position import Position


def begin_turn(position: Position, seat: i64) -> None:
    position.turn = seat
    position.acting = bits.bit(seat)


def end_turn(position: Position) -> None:
    """A player with no cards is skipped, and the year ends when nobody has any."""
    _clear_turn(position)
    for later in range(1, position.players + 1):
        seat = (position.turn + later) % position.players
        if position.seats[seat].hand:
            begin_turn(position, seat)
            return
    _end_year(position)


def _clear_turn(position: Position) -> None:
    position.phase = PLACING
    position.area = position.pile = NONE
    position.seen = position.sections = 0


def _end_year(position: Position) -> None:
    setup = position.setup
    for seat in range(position.players):
        player = position.seats[seat]
        player.years += scoring.year_points(setup, player, position.patronage == seat)
    if position.year == setup.years:
        position.phase = OVER
        position.acting = 0
        return
    position.areas.clear()
    for player in position.seats:
        player.coins += setup.income
    _prepare_year(position)


def _prepare_year(position: Position) -> None:
    for kind in range(MARKETS):
        lacking = position.setup.market_size - bags.size(position.markets[kind])
        position.markets[kind] += position.piles.take(kind, lacking)
    await_shuffle(position, CARDS)


def _begin_year(position: Position) -> None:
    for player in position.seats:
        player.hand = position.piles.take(CARDS, position.setup.hand_size)
    position.year += 1
    begin_turn(position, position.patronage)


def await_shuffle(position: Position, pile: i64) -> None:
    _clear_turn(position)
    position.acting = 0
    position.due = pile


def after_shuffle(position: Position, pile: i64) -> None:
    """Go on with the game. The piles of tiles are shuffled in turn before the first year, and later only by a spy."""
    if pile == CARDS:
        _begin_year(position)
    elif position.year > 0:
        end_turn(position)
    elif pile < (LIT if position.setup.lit_windows else TURRET):
        await_shuffle(position, pile + 1)
    else:
        _prepare_year(position)
