"""Every way in which a game ends. `counting` says what each counts for."""

from serai.core.result import Result
from serai.server.api.answers import Ending
from serai.server.players.store import Player
from serai.server.tables import counting
from serai.server.tables.events import GameEnded
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def finish(table: Table, ending: Ending) -> None:
    info, result = table.info, Result.of(table.game.state)
    counted = counting.count(info, table.origin, result.ranks, ending)
    info.status, info.awaited, info.paused_at, info.abandon_votes = "over", [], None, []
    scored = result.view()
    info.result = {
        "scores": scored["scores"],
        "ranks": scored["ranks"],
        "breakdown": scored["breakdown"],
        "resigned": [index for index, seat in enumerate(info.seats) if seat.is_given_up],
        "ended_early": ending != "played_out",
        "ending": ending,
        "forfeited": [index for index, seat in enumerate(counted) if seat.forfeited],
        "places": [seat.place for seat in counted],
        "rated": any(seat.rivals for seat in counted),
    }
    table.positions.clear()
    table.emit(GameEnded(table.id, info, counted, table.game.rules.edition.digest()))


def end_as_host(table: Table, host: Player) -> None:
    table.info.require_host(host.id)
    table.info.require("playing")
    table.add_notice(NOTICES("ended"))
    charge_the_host(table)
    finish(table, "aborted" if table.info.can_abort else "ended")


def end_before_deleting(table: Table, host: Player) -> None:
    """A game that its host would forfeit by deleting it gets its result first."""
    if counting.costs_the_host(table.info, table.origin):
        end_as_host(table, host)


def charge_the_host(table: Table) -> None:
    info = table.info
    if counting.costs_the_host(info, table.origin):
        for index in info.stakes_of(info.host):
            if not info.seats[index].forfeited:
                info.seats[index].forfeited = True
                table.add_notice(NOTICES("host_forfeited", name=info.seats[index].name), index)


def abort(table: Table, player: Player) -> None:
    info = table.info
    if player.id != info.host:
        _require_playing_seat(table, player)
    if info.result and info.result["ending"] == "aborted":
        return
    _require_own_game(table)
    if not info.can_abort:
        raise Refused("too_late_to_abort")
    table.add_notice(NOTICES("aborted", name=info.name_of(player.id) or player.name), player=player.id)
    finish(table, "aborted")


def can_abandon(table: Table) -> bool:
    """Bots agree to nothing, so in a rated game a lone person cannot escape a loss this way."""
    least = 2 if counting.is_rated(table.info, table.origin) else 1
    return table.info.status == "playing" and not table.info.part_of and len(table.info.playing()) >= least


def agree_to_abandon(table: Table, player: Player) -> None:
    """It takes all the people who have not given up their seats, those for whom a bot stands in too."""
    info = table.info
    index = _require_playing_seat(table, player)
    if info.result and info.result["ending"] == "abandoned":
        return
    _require_own_game(table)
    if not can_abandon(table):
        raise Refused("nobody_to_agree")
    if player.id not in info.abandon_votes:
        info.abandon_votes.append(player.id)
        table.add_notice(NOTICES("abandon_offered", name=info.seats[index].name), index)
    if info.playing() <= set(info.abandon_votes):
        table.add_notice(NOTICES("abandoned"))
        finish(table, "abandoned")


def decline_to_abandon(table: Table, player: Player) -> None:
    _require_playing_seat(table, player)
    drop_offer_to_abandon(table)


def drop_offer_to_abandon(table: Table) -> None:
    if table.info.abandon_votes:
        table.info.abandon_votes = []
        table.add_notice(NOTICES("abandon_lapsed"))


def close_if_nobody_returned(table: Table) -> None:
    closes_at = table.info.closes_at(table.settings.return_seconds)
    if closes_at is not None and closes_at <= table.clock.now():
        table.add_notice(NOTICES("closed"))
        finish(table, "closed")


def _require_own_game(table: Table) -> None:
    """Only a game under way that its players arranged themselves is theirs to call off."""
    table.info.require("playing")
    if table.info.part_of:
        raise Refused("arranged")


def _require_playing_seat(table: Table, player: Player) -> int:
    index = table.info.own_seat(player.id, None)
    if player.id not in table.info.playing():
        raise Refused("seat_given_up")
    return index
