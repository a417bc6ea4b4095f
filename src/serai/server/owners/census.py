"""How much the club holds, and how much waits."""

from sqlalchemy import Connection, func, select

from serai.server.alerts import outbox
from serai.server.api.console import Census
from serai.server.club import Club
from serai.server.owners import lists
from serai.server.reviews.queue import IS_WAITING
from serai.server.storage.schema import players


async def take(club: Club) -> Census:
    census = await club.database.read(_stored)
    census["queues"] |= {"bots": club.bots.waiting, "hints": club.hints.waiting}
    census["sockets"] = club.sockets.count
    return census


def _stored(connection: Connection) -> Census:
    return {
        "players": connection.execute(select(func.count()).select_from(players)).scalar_one(),
        "tables": lists.count_tables(connection),
        "queues": {
            "reviews": connection.execute(select(func.count()).where(IS_WAITING)).scalar_one(),
            "alerts": outbox.count(connection)["waiting"],
        },
        "sockets": 0,
    }
