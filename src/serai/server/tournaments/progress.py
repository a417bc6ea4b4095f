"""How a tournament moves on: a round begins, its results come in, and then the next is due or the tournament ends."""

import json

from sqlalchemy import Connection

from serai.server.alerts.alerter import Alerter
from serai.server.api.tournaments import Source
from serai.server.owners.events import ResultVoided, TableDeleted
from serai.server.storage.clock import Clock
from serai.server.tables.events import Event, GameEnded, Listeners
from serai.server.tables.info import DAY
from serai.server.tournaments import announcing, recording, store
from serai.server.tournaments.drawing import Draw
from serai.server.tournaments.model import Game, Outcome, Tournament
from serai.server.tournaments.text import TournamentRefused

SOURCES: dict[str, Source] = {"played_out": "played", "ended": "stopped", "closed": "stopped"}
"""By a game's ending. Any other means that an owner has called it off."""


class Progress:
    """Each method is one transaction, or a part of the one that ends a game."""

    def __init__(self, clock: Clock, alerts: Alerter, listeners: Listeners) -> None:
        self._clock = clock
        self._alerts = alerts
        listeners.add(GameEnded, self._game_ended)
        listeners.add(ResultVoided, self._voided)
        listeners.add(TableDeleted, self._table_deleted)

    def begin_round(self, connection: Connection, drawn_from: Tournament, draw: Draw | None) -> None:
        """Nothing happens if the tournament has changed since the draw. With no draw, too few are left to play on."""
        tournament = store.changing(connection, drawn_from.id)
        if tournament.version != drawn_from.version + 1:
            return
        store.set_fields(connection, tournament.id, next_round_at=None)
        if draw:
            store.add_round(connection, tournament.id, draw.round)
            schedule = draw.schedule and json.dumps(draw.schedule)
            store.set_fields(connection, tournament.id, status="playing", schedule=schedule)
            announcing.round_began(connection, self._alerts, tournament, draw.round)
            if not tournament.terms.real_tables and len(draw.schedule or ()) > draw.round.number:
                due_at = self._clock.now() + tournament.terms.round_days * DAY
                store.set_fields(connection, tournament.id, next_round_at=due_at)
            self._settle(connection, tournament.id)
        elif tournament.has_all_results:
            self._finish(connection, tournament)

    def enter(self, connection: Connection, tournament_id: str, game_id: str, outcome: Outcome) -> None:
        store.changing(connection, tournament_id)
        store.set_outcome(connection, game_id, outcome)
        self._settle(connection, tournament_id)

    def end(self, connection: Connection, tournament_id: str, caller_id: str | None, is_owner: bool) -> None:
        tournament = store.changing(connection, tournament_id)
        if tournament.status == "waiting":
            raise TournamentRefused("not_started")
        unfinished = [game for each in tournament.rounds for game in each.games if not game.outcome]
        if unfinished and not tournament.terms.real_tables:
            raise TournamentRefused("unfinished")
        for game in unfinished:
            store.set_outcome(connection, game.id, Outcome.void(len(game.seats)))
        if tournament.status == "playing":
            self._finish(connection, store.load(connection, tournament_id))
            if tournament.terms.real_tables:
                recording.record_games(connection, tournament, caller_id, is_owner)

    def _game_ended(self, connection: Connection, event: GameEnded) -> None:
        result = event.info.result
        if not (event.info.part_of and result and (found := _game_at(connection, event))):
            return None
        tournament, game = found
        if result["ending"] not in SOURCES:
            return self._take(connection, tournament, game, Outcome.void(len(game.seats)))
        for index in result["forfeited"]:
            entrant = tournament.by_id.get(game.seats[index] or "")
            if entrant and entrant.player_id and entrant.attendance == "in" and event.info.seats[index].can_return:
                store.set_attendance(connection, entrant.id, "absent")
                announcing.left_out(connection, self._alerts, tournament, entrant.player_id)
        outcome = Outcome(SOURCES[result["ending"]], result["scores"], result["places"], result["forfeited"])
        return self._take(connection, tournament, game, outcome)

    def _voided(self, connection: Connection, event: ResultVoided) -> None:
        if found := _game_at(connection, event):
            self._take(connection, *found, Outcome.void(len(found[1].seats)))

    def _table_deleted(self, connection: Connection, event: TableDeleted) -> None:
        """A damaged table is deleted without having ended."""
        if (found := _game_at(connection, event)) and not found[1].outcome:
            self._take(connection, *found, Outcome.void(len(found[1].seats)))

    def _take(self, connection: Connection, tournament: Tournament, game: Game, outcome: Outcome) -> None:
        store.set_outcome(connection, game.id, outcome)
        self._settle(connection, tournament.id)

    def _settle(self, connection: Connection, tournament_id: str) -> None:
        """At real tables the organiser says when to go on, so that there is time to put a slip right."""
        tournament = store.load(connection, tournament_id)
        if tournament.status != "playing" or tournament.terms.real_tables or not tournament.has_all_results:
            return
        if tournament.has_rounds_left:
            due_at = self._clock.now() + tournament.terms.break_seconds
            store.set_fields(connection, tournament_id, next_round_at=min(due_at, tournament.next_round_at or due_at))
        else:
            self._finish(connection, tournament)

    def _finish(self, connection: Connection, tournament: Tournament) -> None:
        store.set_fields(connection, tournament.id, status="over", next_round_at=None)
        announcing.ended(connection, self._alerts, tournament)


def _game_at(connection: Connection, event: Event) -> tuple[Tournament, Game] | None:
    """The game that is played at the event's table, with its tournament, which is about to change."""
    if (tournament_id := store.tournament_at(connection, event.table_id)) is None:
        return None
    tournament = store.changing(connection, tournament_id)
    return tournament, next(game for each in tournament.rounds for game in each.games if game.id == event.table_id)
