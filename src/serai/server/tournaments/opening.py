"""Opens a tournament for people to join, and deletes one."""

import time

from sqlalchemy import Connection, delete, func, insert, select

from serai.games import find_game
from serai.server import keys
from serai.server.alerts.alerter import Alerter
from serai.server.api.tournaments import NewTournament, Terms
from serai.server.editions.choosing import Chosen
from serai.server.players import store as players
from serai.server.players.store import Device
from serai.server.storage.schema import tournaments
from serai.server.tables import arranging, clocks
from serai.server.tables.info import ORIGIN, Origin, TableInfo
from serai.server.tournaments import announcing, store
from serai.server.tournaments.text import TournamentRefused

LIVE_RETURN_SECONDS = 120
"""How long a table on a live clock waits when all its people have timed out, as a whole round waits with it."""


def terms_of(request: NewTournament, chosen: Chosen) -> Terms:
    """The terms, checked, with the game's own spelling of its name and options."""
    rules = find_game(request.game).set_up(request.table_size, request.options, chosen.edition)
    spelt = {"game": rules.name, "options": dict(rules.options), "edition": chosen.edition.name}
    terms = Terms.model_validate(request.model_dump(exclude={"name", "passphrase"}) | spelt)
    info = on_the_clock(arranging.arranged(rules, [], ""), terms)
    if terms.real_tables and (info.has_clock or terms.duplicate or terms.odd == "bot"):
        raise TournamentRefused("not_at_real_tables")
    if not terms.real_tables and not info.has_clock:
        raise TournamentRefused("needs_clock")
    if terms.table_size > 2 and terms.duplicate and terms.odd == "smaller":
        raise TournamentRefused("duplicate_needs_equal_tables")
    if terms.table_size > 2 and terms.format == "league" and terms.odd == "bye":
        raise TournamentRefused("league_needs_everyone")
    clocks.check(info)
    return terms


def on_the_clock(info: TableInfo, terms: Terms) -> TableInfo:
    info.turn_seconds, info.bank_seconds = terms.turn_seconds, terms.bank_seconds
    info.increment_seconds = terms.increment_seconds
    info.return_seconds = None if info.is_slow else LIVE_RETURN_SECONDS
    return info


def add(
    connection: Connection, organiser: Device, name: str, terms: Terms, chosen: Chosen, limit: int, alerts: Alerter
) -> str:
    players.lock_as(connection, organiser)
    unfinished = tournaments.c.organiser_id == organiser.player_id, tournaments.c.status != "over"
    if connection.execute(select(func.count()).where(*unfinished)).scalar_one() >= limit:
        raise TournamentRefused("too_many", limit=limit)
    edition, tournament_id = chosen.edition, keys.new_id()
    is_built_in = edition.is_built_in()
    figures = edition.name if is_built_in else edition.model_dump(mode="json")
    origin = Origin(figures, official=chosen.rated and not is_built_in, checked=chosen.checked)
    row = {
        "id": tournament_id,
        "version": 0,
        "name": name,
        "organiser_id": organiser.player_id,
        "terms": terms.model_dump_json(),
        "origin": ORIGIN.dump_json(origin).decode(),
        "rated": chosen.rated,
        "listed": terms.listed,
        "status": "waiting",
        "created_at": time.time(),
    }
    connection.execute(insert(tournaments), row)
    announcing.opened(connection, alerts, store.load(connection, tournament_id))
    return tournament_id


def remove(connection: Connection, tournament_id: str, is_owner: bool) -> None:
    """Its tables and their results stay."""
    tournament = store.changing(connection, tournament_id)
    if tournament.status != "waiting" and not is_owner:
        raise TournamentRefused("owner_deletes")
    if tournament.status == "playing":
        raise TournamentRefused("unfinished")
    connection.execute(delete(tournaments).where(tournaments.c.id == tournament_id))
