"""The one exit for what a tournament shows. Of a sealed round it tells only who sits where, and who has finished."""

from typing import Any

from sqlalchemy import Connection, func, or_, select

from serai.server.api.tournaments import (
    Terms,
    TournamentAnswer,
    TournamentGame,
    TournamentRound,
    TournamentSeat,
    TournamentSummary,
)
from serai.server.storage.clock import Clock
from serai.server.storage.schema import entrants, players, tournaments
from serai.server.tournaments import store
from serai.server.tournaments.model import Game, Round, Tournament
from serai.server.tournaments.standings import points_in, standings

LONGEST_LIST = 100


def answer(
    connection: Connection, tournament_id: str, player_id: str | None, is_owner: bool, clock: Clock
) -> TournamentAnswer:
    tournament = store.load(connection, tournament_id)
    own, due_at, status = tournament.entrant_of(player_id), tournament.next_round_at, tournament.status
    may_organise = tournament.may_be_run_by(player_id, is_owner)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "terms": tournament.terms,
        "rated": tournament.is_on_rated_edition and not tournament.terms.duplicate,
        "status": status,
        "organiser": connection.scalar(select(players.c.name).where(players.c.id == tournament.organiser_id)),
        "may_organise": may_organise,
        "may_delete": (may_organise and status == "waiting") or (is_owner and status == "over"),
        "takes_newcomers": tournament.takes_newcomers,
        "entrant": own.id if own else None,
        "planned_rounds": tournament.planned_rounds,
        "next_round": len(tournament.rounds) + 1 if tournament.is_ready_for_round else None,
        "next_round_at": None if due_at is None else clock.on_the_wall(due_at),
        "standings": standings(tournament),
        "rounds": [_round(tournament, each, player_id, is_owner) for each in tournament.rounds],
    }


def listed(connection: Connection, player_id: str | None) -> list[TournamentSummary]:
    """The club's listed tournaments and the player's own: the unfinished ones first, and then the latest."""
    present = select(func.count()).where(entrants.c.tournament_id == tournaments.c.id, entrants.c.attendance == "in")
    present = present.where(or_(entrants.c.player_id.is_not(None), entrants.c.name.is_not(None)))
    entries = select(entrants.c.tournament_id).where(entrants.c.player_id == (player_id or ""))
    entered, joined = tournaments.c.id.in_(entries), tournaments.c.id.in_(entries.where(entrants.c.attendance == "in"))
    own = or_(entered, tournaments.c.organiser_id == (player_id or ""))
    query = select(*store.WITHOUT_EDITION, present.scalar_subquery().label("present"), joined.label("joined"))
    query = query.where(or_(tournaments.c.listed, own)).limit(LONGEST_LIST)
    order = tournaments.c.status == "over", joined.desc(), tournaments.c.created_at.desc()
    return [
        {
            "id": row.id,
            "name": row.name,
            "game": (terms := Terms.model_validate_json(row.terms)).game,
            "format": terms.format,
            "status": row.status,
            "players": row.present,
            "joined": bool(row.joined),
            "organises": player_id is not None and row.organiser_id == player_id,
        }
        for row in connection.execute(query.order_by(*order))
    ]


def archived(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """The tournaments that a player organised or played in, with their own line of the standings."""
    joined = tournaments.c.id.in_(select(entrants.c.tournament_id).where(entrants.c.player_id == player_id))
    theirs = select(tournaments.c.id).where(or_(joined, tournaments.c.organiser_id == player_id))
    found = [
        store.load(connection, each) for each in connection.scalars(theirs.order_by(tournaments.c.created_at)).all()
    ]
    return [
        {
            "id": each.id,
            "name": each.name,
            "organised": each.organiser_id == player_id,
            "standing": next((row for row in standings(each) if row["player"] == player_id), None),
        }
        for each in found
    ]


def _round(tournament: Tournament, played: Round, player_id: str | None, is_owner: bool) -> TournamentRound:
    points, is_sealed = {} if played.is_final else points_in(played), played.is_sealed

    def shown(game: Game) -> TournamentGame:
        has_table = not (tournament.terms.real_tables or game.awaits_table)
        may_look = not is_sealed or player_id in tournament.players_among(game.seats)
        visible = Game(game.id, game.number, game.seats) if is_sealed else game
        return {
            "number": game.number,
            "table": game.id if has_table and may_look else None,
            "finished": game.outcome is not None,
            "source": visible.outcome.source if visible.outcome else None,
            "may_enter": tournament.may_enter(game, player_id, is_owner),
            "seats": [_seat(visible, seat, points.get(game.number)) for seat in range(len(game.seats))],
        }

    games = [shown(game) for game in played.games]
    return {"number": played.number, "final": played.is_final, "sealed": is_sealed, "games": games, "byes": played.byes}


def _seat(game: Game, seat: int, points: list[float] | None) -> TournamentSeat:
    outcome = game.outcome if game.outcome and game.outcome.source != "void" else None
    replaced = game.played if game.entered and game.played and game.played.source != "void" else None
    return {
        "entrant": game.seats[seat],
        "score": outcome.scores[seat] if outcome else None,
        "place": outcome.places[seat] if outcome else None,
        "forfeited": bool(outcome and seat in outcome.forfeited),
        "points": points[seat] if points else None,
        "played_score": replaced.scores[seat] if replaced else None,
    }
