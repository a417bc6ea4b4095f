"""The daily deal's boards, first tries and practice."""

from datetime import date
from typing import Annotated

from fastapi import Query, Response

from serai.server.api.answers import TableAnswer
from serai.server.api.daily import DailyAnswer, DailyGame
from serai.server.daily import boards
from serai.server.daily.deals import Deal
from serai.server.editions import choosing
from serai.server.editions.routes import Game
from serai.server.http.caller import Caller, CurrentCaller
from serai.server.http.responses import answers_with, new_router
from serai.server.tables import arranging, lobby
from serai.server.tables.info import Origin, Seat, TableInfo
from serai.server.tables.routes.lobby import open_table

Day = Annotated[date | None, Query(description="By default, today.")]

router = new_router("/api/daily", "The daily deal")


@router.get("")
async def daily_boards(caller: CurrentCaller, day: Day = None) -> DailyAnswer:
    """A day's board for each game. Scores and tables show once the caller's own try is over, or no try can count."""
    return await caller.club.database.read(boards.of_day, caller.club.tries, day, caller.id)


@router.post("/{game}/tries", responses=answers_with(TableAnswer))
async def first_try(kind: Game, body: DailyGame, caller: CurrentCaller) -> Response:
    """Begin the caller's one try that counts. Asking again answers with the same table."""
    club, player = caller.club, caller.player
    caller.require_passphrase(body.passphrase)
    deal, table_id = await club.database.write(club.tries.begin, kind.name, body.day, player.id)
    club.master.wake()
    info, origin = _table_of(deal, caller)
    return caller.answer(await club.tables.create(info, await choosing.stamped(club.database, info, origin), table_id))


@router.post("/{game}/practice", responses=answers_with(TableAnswer))
async def practise_a_deal(kind: Game, body: DailyGame, caller: CurrentCaller) -> Response:
    """Open a practice game, with hints, of a deal whose board is open to the caller."""
    club, player = caller.club, caller.player
    caller.require_passphrase(body.passphrase)
    info, origin = _table_of(await club.database.read(club.tries.to_practise, kind.name, body.day, player.id), caller)
    info.practice = info.hints = True
    return caller.answer(await open_table(caller, info, origin))


def _table_of(deal: Deal, caller: Caller) -> tuple[TableInfo, Origin]:
    seats = [lobby.seat_for(caller.player), *(Seat(level=level) for level in deal.rivals)]
    return arranging.arranged(deal.rules, seats, f"/daily/{deal.day}", deal.seal), Origin(deal.edition, deal.seed)
