"""Makes a confirmed result count: its players get it among their past games, and are rated against each other."""

import json
import time

from sqlalchemy import Connection, insert, update

from serai.games import find_game
from serai.server.api.paper import ConfirmedBy
from serai.server.paper import rows
from serai.server.paper.results import store
from serai.server.results import ratings
from serai.server.results.store import known_players
from serai.server.storage.schema import paper_results, results
from serai.server.tables.counting import SeatResult


def count(connection: Connection, result_id: str, confirmed_by: ConfirmedBy) -> None:
    """Serai did not see the game, so no score of it stands as a best. It counts as of now, as ratings have an order."""
    connection.execute(update(paper_results).where(paper_results.c.id == result_id).values(confirmed_by=confirmed_by))
    result, seats = rows.find(connection, paper_results, result_id, "no_result"), store.seats_of(connection, result_id)
    known = known_players(connection, [seat.player_id for seat in seats])
    members = [seat for seat in seats if seat.player_id in known]
    rivals = {seat.seat: [other.seat for other in members if other.player_id != seat.player_id] for seat in members}
    counted = [SeatResult(seat.rank, False, rivals.get(seat.seat, []) if result.rated else [], False) for seat in seats]
    guests = [{"level": None, "name": seat.name, "place": seat.rank} for seat in seats if store.is_claimable(seat)]
    edition = find_game(result.game).edition_type.model_validate_json(result.edition)
    shared = {
        "table_id": result_id,
        "game": result.game,
        "players": len(seats),
        "edition": edition.digest(),
        "edition_name": edition.name,
        "ending": "played_out",
        "ended_at": time.time(),
        "real_table": True,
        "others": json.dumps(guests),
        **dict.fromkeys(["resigned", "forfeited", "comparable", "practice"], False),
    }
    for seat in members:
        own = {"seat": seat.seat, "player_id": seat.player_id, "score": seat.score, "breakdown": seat.breakdown}
        placing = {"rank": seat.rank, "place": seat.rank, "rated": bool(counted[seat.seat].rivals)}
        connection.execute(insert(results), shared | own | placing)
    contenders, scores = [seat.player_id for seat in seats], [seat.score for seat in seats]
    ratings.apply(connection, result_id, result.game, contenders, counted, scores)
