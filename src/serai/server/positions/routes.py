"""The routes for position files. Reading or writing one is left to a thread."""

import asyncio

from fastapi import Response

from serai.core.documents import parse_document
from serai.core.errors import BadPosition
from serai.games.position_files import from_position, position_text, seat_of_position
from serai.server.api.answers import TableAnswer
from serai.server.api.positions import PlayOn
from serai.server.api.requests import NewTable
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import answers_with, new_router
from serai.server.reviews.routes.replays import Position, ReplayId, Viewer
from serai.server.tables.routes.lobby import create_table
from serai.server.text import Refused

TOML = "application/toml"

router = new_router("/api", "Replays")


@router.post("/positions/tables", responses=answers_with(TableAnswer))
async def play_on(body: PlayOn, caller: CurrentCaller) -> Response:
    """Open a practice game at a position file, in its seat. What that seat cannot see is dealt at random."""
    _ = caller.player
    caller.require_passphrase(body.passphrase)
    return caller.answer(await create_table(caller, await asyncio.to_thread(_table_at, body)))


@router.get(
    "/replays/{id}/positions/{position}/file", response_class=Response, responses={200: {"content": {TOML: {}}}}
)
async def position_file(
    replay_id: ReplayId, position: Position, caller: CurrentCaller, seat: Viewer = None
) -> Response:
    """What a seat knew at a position, as a position file. Without a `seat`, it is the next mover's."""
    replay, _ = await caller.club.replays.get(replay_id)
    text = await asyncio.to_thread(lambda: position_text(replay.view_at(position, seat)))
    return Response(text, media_type=TOML)


def _table_at(body: PlayOn) -> NewTable:
    game = from_position(parse_document(body.text.encode(), body.filename, BadPosition))
    if game.is_over:
        raise Refused("over")
    own = game.to_act[0] if (author := seat_of_position(game)) is None else author
    seats = ["human" if seat == own else body.others for seat in range(game.players)]
    return NewTable.model_validate(
        {"record": game.record(), "seats": seats, "hints": body.hints, "passphrase": body.passphrase}
    )
