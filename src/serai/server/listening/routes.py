"""A bot says that it listens, and a host seats it. To listen is to accept every invitation that fits."""

from fastapi import Response

from serai.games import find_game
from serai.server import names
from serai.server.api.answers import TableAnswer
from serai.server.api.listening import Engagements, Listening, ListeningBots
from serai.server.http.caller import CurrentCaller, TableId
from serai.server.http.responses import answers_with, new_router
from serai.server.listening import store
from serai.server.listening.text import ListeningRefused
from serai.server.tables import lobby
from serai.server.tables.store import count_unfinished
from serai.server.tables.table import Table

SECONDS_BETWEEN_WRITES = 10

router = new_router("/api", "Listening bots")


@router.put("/me/listening")
async def listen(body: Listening, caller: CurrentCaller) -> Engagements:
    """Keep the calling bot online for 30 seconds, and learn where it is needed."""
    if not caller.player.bot:
        raise ListeningRefused("listener_not_bot")
    await caller.require_member()
    database, now = caller.club.database, caller.club.clock.now()
    listener = store.Listener(caller.player, sorted({find_game(name).name for name in body.games}), body.tables, now)
    stored = await database.read(store.online, now, caller.player.id)
    if not any(old._replace(seen_at=now) == listener and now - old.seen_at < SECONDS_BETWEEN_WRITES for old in stored):
        await database.write(store.keep, listener)
    return await database.read(store.engagements, listener, caller.club.clock)


@router.delete("/me/listening", status_code=204)
async def stop_listening(caller: CurrentCaller) -> None:
    """Go offline at once. The bot keeps its seats."""
    await caller.club.database.write(store.remove, caller.player.id)


@router.get("/listening-bots")
async def listening_bots(caller: CurrentCaller) -> ListeningBots:
    """The bots that are online."""
    database, now = caller.club.database, caller.club.clock.now()
    online = await database.read(store.online, now)
    shown = names.distinct([bot.player.name for bot in online])
    return {
        "bots": [
            {
                "id": bot.player.id,
                "name": name,
                "games": bot.games,
                "busy": await database.read(store.is_busy, bot, caller.club.clock),
            }
            for bot, name in zip(online, shown, strict=True)
        ]
    }


@router.put("/tables/{id}/bots/{player}", responses=answers_with(TableAnswer))
async def invite_bot(table_id: TableId, player: str, caller: CurrentCaller) -> Response:
    """As the host, give an open seat to a bot that is online. Inviting it again changes nothing."""
    club, host, now = caller.club, caller.player.id, caller.club.clock.now()
    await caller.require_member()
    table = await club.tables.get(table_id)
    table.info.require_host(host)
    if table.info.seats_of(player):
        return caller.answer(table)
    online = await club.database.read(store.online, now, player)
    bot = next((bot for bot in online if table.info.game in bot.games), None)
    if bot is None:
        raise ListeningRefused("listener_offline")
    is_at_limit = await club.database.read(count_unfinished, player) >= club.settings.limits.tables_per_player
    if is_at_limit or await club.database.read(store.is_busy, bot, club.clock):
        raise ListeningRefused("listener_busy", name=bot.player.name)
    return caller.answer(await club.tables.change(table_id, _seat, host, bot))


def _seat(table: Table, host: str, bot: store.Listener) -> None:
    table.info.require_host(host)
    lobby.join(table, bot.player, [lobby.seat_for(bot.player)], is_at_limit=False)
