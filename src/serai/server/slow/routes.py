"""The routes for the next game, holidays, muting, notes, the time used and the older chat."""

from typing import Annotated

from fastapi import Path, Query

from serai.server.api.slow import (
    ChatPage,
    Holiday,
    MutedPlayers,
    NewHoliday,
    NewNote,
    NextGame,
    PrivateNote,
    SeatClock,
    SeatClocks,
)
from serai.server.http.caller import AskedSeat, Caller, CurrentCaller, TableId
from serai.server.http.responses import new_router
from serai.server.slow import awaiting, holidays, mutes, notes
from serai.server.tables import clocks
from serai.server.tables.info import Seat, TableInfo

PlayerId = Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]
Before = Annotated[int | None, Query(ge=0, lt=2**53, description="The id of the earliest line that the client has.")]

router = new_router("/api", "Slow games")


@router.get("/me/next")
async def next_game(caller: CurrentCaller, after: str | None = None) -> NextGame:
    """The next table that awaits the caller, other than the one that `after` names."""
    found = await awaiting.tables_of(caller.club, caller.player.id, after)
    return {"table": found[0] if found else None, "count": len(found)}


@router.get("/me/holiday")
async def holiday(caller: CurrentCaller) -> Holiday:
    """Whether the caller is on holiday, and how many days they have left."""
    club, allowance = caller.club, caller.club.settings.limits.holiday_days
    until, taken = await club.database.read(holidays.account_of, caller.player.id, club.clock.now())
    return {
        "until": None if until is None else club.clock.on_the_wall(until),
        "days_left": max(0, allowance - taken),
        "days_a_year": allowance,
    }


@router.put("/me/holiday")
async def take_holiday(body: NewHoliday, caller: CurrentCaller) -> Holiday:
    """Stop the caller's clocks in all slow games, from now on."""
    club = caller.club
    await club.database.write(
        holidays.take, caller.device, body.days, club.clock.now(), club.settings.limits.holiday_days
    )
    await holidays.tell_tables(club, caller.player.id)
    return await holiday(caller)


@router.delete("/me/holiday")
async def end_holiday(caller: CurrentCaller) -> Holiday:
    """Come back early. The days that have not begun are given back."""
    club = caller.club
    await club.database.write(holidays.end, caller.device, club.clock.now())
    await holidays.tell_tables(club, caller.player.id)
    return await holiday(caller)


@router.get("/me/muted")
async def muted(caller: CurrentCaller) -> MutedPlayers:
    """The players whose lines the caller's page hides. A table's answer has their lines all the same."""
    return {"players": await caller.club.database.read(mutes.muted_by, caller.player.id)}


@router.put("/me/muted/{player}")
async def mute_for_me(player: PlayerId, caller: CurrentCaller) -> MutedPlayers:
    """Mute a player for the caller alone, at every table."""
    await caller.club.database.write(mutes.mute, caller.device, player, caller.club.settings.limits.muted_per_player)
    return await muted(caller)


@router.delete("/me/muted/{player}")
async def unmute_for_me(player: PlayerId, caller: CurrentCaller) -> MutedPlayers:
    """Read a player's lines again."""
    await caller.club.database.write(mutes.unmute, caller.player.id, player)
    return await muted(caller)


@router.get("/tables/{id}/note")
async def note(table_id: TableId, caller: CurrentCaller, seat: AskedSeat = None) -> PrivateNote:
    """The caller's private note for one of their seats, by default the first."""
    own = await _own_seat(caller, table_id, seat)
    return _shown(caller, await caller.club.database.read(notes.read, table_id, caller.player.id, own))


@router.put("/tables/{id}/note")
async def save_note(table_id: TableId, body: NewNote, caller: CurrentCaller) -> PrivateNote:
    """Replace that note. Nobody else ever sees it."""
    own = await _own_seat(caller, table_id, body.seat)
    text = notes.cleaned(body.text, caller.club.settings.limits.note_length)
    return _shown(
        caller, await caller.club.database.write(notes.save, caller.device, table_id, own, text, body.revision)
    )


async def _own_seat(caller: Caller, table_id: str, asked: int | None) -> int:
    player, info = caller.player.id, (await caller.club.tables.get(table_id)).info
    if info.status == "waiting":  # The seats may yet be shuffled.
        info.require("playing")
    return info.own_seat(player, min(info.seats_of(player), default=None) if asked is None else asked)


def _shown(caller: Caller, note: notes.Note) -> PrivateNote:
    return {"text": note.text, "revision": note.revision, "limit": caller.club.settings.limits.note_length}


@router.get("/tables/{id}/clocks")
async def seat_clocks(table_id: TableId, caller: CurrentCaller) -> SeatClocks:
    """The time that each seat has used so far, and what is left in its bank. A table with no clock counts too."""
    table = await caller.club.tables.get(table_id)
    now = table.clock.now()
    return {"seats": [_clock_of(table.info, seat, now) for seat in table.info.seats]}


def _clock_of(info: TableInfo, seat: Seat, now: float) -> SeatClock:
    if seat.used is None:
        return {"used": None, "bank": None, "running": False}
    run = clocks.present_run(seat, now)
    return {
        "used": round(seat.used + run, 3),
        "bank": None if info.bank_seconds is None else round(max(0, seat.bank - run), 3),
        "running": seat.runs_from is not None and seat.runs_from <= now,
    }


@router.get("/tables/{id}/chat")
async def chat_history(table_id: TableId, caller: CurrentCaller, before: Before = None) -> ChatPage:
    """Up to 50 lines of chat: the latest, or those before a line."""
    lines, has_earlier = (await caller.club.tables.get(table_id)).chat_for(caller.id).page(before)
    return {"lines": lines, "has_earlier": has_earlier}
