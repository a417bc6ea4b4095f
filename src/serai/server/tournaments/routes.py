"""The routes of tournaments."""

from typing import Annotated

from fastapi import Depends, Path, Response

from serai.games import find_game
from serai.server import user_text
from serai.server.api.answers import Invitation
from serai.server.api.tournaments import EnteredResult, NewEntrant, NewTournament, TournamentAnswer, TournamentList
from serai.server.club import Club
from serai.server.editions import choosing
from serai.server.http.caller import CurrentCaller
from serai.server.http.links import invitation_to
from serai.server.http.responses import answers_with, json_response, new_router
from serai.server.tournaments import answers, director, entries, export, opening, rulings, store
from serai.server.tournaments.rulings import Organiser
from serai.server.tournaments.text import TournamentRefused

NAME_LENGTH = 60
ANSWER = answers_with(TournamentAnswer)

TournamentId = Annotated[str, Path(alias="tournament", pattern=r"^[\w-]{1,64}$")]
RoundNumber = Annotated[int, Path(alias="round", ge=1, lt=2**31)]
GameNumber = Annotated[int, Path(alias="game", ge=1, lt=2**31)]

router = new_router("/api/tournaments", "Tournaments")


async def require_organiser(tournament_id: TournamentId, caller: CurrentCaller) -> Organiser:
    found, is_owner = await caller.club.database.read(store.load, tournament_id), await caller.role() == "owner"
    if not (is_owner or found.may_be_run_by(caller.player.id, is_owner)):
        raise TournamentRefused("organiser_only")
    return Organiser(caller.club, found, caller.id, is_owner)


CurrentOrganiser = Annotated[Organiser, Depends(require_organiser)]


@router.get("")
async def tournaments(caller: CurrentCaller) -> TournamentList:
    """The club's listed tournaments and the caller's own, up to 100: the unfinished ones first."""
    return {"tournaments": await caller.club.database.read(answers.listed, caller.id)}


@router.post("", responses=ANSWER)
async def new_tournament(body: NewTournament, caller: CurrentCaller) -> Response:
    """Open a tournament for people to join. Its organiser plays only if they join too."""
    club, device = caller.club, caller.device
    caller.require_passphrase(body.passphrase)
    name = user_text.name(body.name, NAME_LENGTH)
    chosen = await choosing.resolve(club.database, caller.id, find_game(body.game), body.edition)
    terms, limit = opening.terms_of(body, chosen), club.settings.limits.tournaments_per_player
    return await tournament(
        await club.database.write(opening.add, device, name, terms, chosen, limit, club.alerts), caller
    )


@router.get("/{tournament}", responses=ANSWER)
async def tournament(tournament_id: TournamentId, caller: CurrentCaller) -> Response:
    """Its terms, standings and rounds."""
    return await _answer(caller.club, tournament_id, caller.id, await caller.role() == "owner")


@router.delete("/{tournament}", status_code=204)
async def delete_tournament(organiser: CurrentOrganiser) -> None:
    """Delete one that has not started. An owner can also delete one that is over."""
    await organiser.club.database.write(opening.remove, organiser.tournament.id, organiser.is_owner)


@router.get("/{tournament}/invitation")
async def tournament_link(tournament_id: TournamentId, caller: CurrentCaller) -> Invitation:
    """The link at which people join, and its QR code."""
    return invitation_to(caller, (await caller.club.database.read(store.load, tournament_id)).path)


@router.get("/{tournament}/standings.csv", response_class=Response, response_description="A CSV file")
async def standings_file(tournament_id: TournamentId, caller: CurrentCaller) -> Response:
    """The standings, for a spreadsheet."""
    found = await caller.club.database.read(store.load, tournament_id)
    headers = {"Content-Disposition": f'attachment; filename="standings-{found.id}.csv"'}
    return Response(export.to_csv(found), media_type="text/csv", headers=headers)


@router.post("/{tournament}/join", responses=ANSWER)
async def join_tournament(tournament_id: TournamentId, caller: CurrentCaller) -> Response:
    """Play from the next round on."""
    await caller.club.database.write(entries.join, tournament_id, caller.device)
    return await tournament(tournament_id, caller)


@router.post("/{tournament}/withdraw", responses=ANSWER)
async def withdraw_from_tournament(tournament_id: TournamentId, caller: CurrentCaller) -> Response:
    """Play in no later round. A game that has been drawn goes on."""
    await caller.club.database.write(entries.withdraw, tournament_id, caller.player.id)
    return await tournament(tournament_id, caller)


@router.post("/{tournament}/entrants", responses=ANSWER)
async def add_entrant(body: NewEntrant, organiser: CurrentOrganiser) -> Response:
    """At real tables, add someone by their name alone."""
    name = user_text.name(body.name, organiser.club.settings.limits.name_length)
    await organiser.club.database.write(entries.add_by_name, organiser.tournament.id, name)
    return await _answer_to(organiser)


@router.delete("/{tournament}/entrants/{entrant}", responses=ANSWER)
async def remove_entrant(entrant: str, organiser: CurrentOrganiser) -> Response:
    """Keep a player out of all later rounds."""
    await organiser.club.database.write(entries.remove, organiser.tournament.id, entrant)
    return await _answer_to(organiser)


@router.put("/{tournament}/entrants/{entrant}", responses=ANSWER)
async def restore_entrant(entrant: str, organiser: CurrentOrganiser) -> Response:
    """Bring back a player who was removed or absent."""
    await organiser.club.database.write(entries.restore, organiser.tournament.id, entrant)
    return await _answer_to(organiser)


@router.put("/{tournament}/rounds/{round}", responses=ANSWER)
async def start_round(number: RoundNumber, organiser: CurrentOrganiser) -> Response:
    """Start this round now, unless it has started. Round 1 starts the tournament."""
    await director.start_round(organiser.club, organiser.tournament.id, number)
    return await _answer_to(organiser)


@router.post("/{tournament}/rounds/{round}/stop", responses=ANSWER)
async def stop_round(number: RoundNumber, organiser: CurrentOrganiser) -> Response:
    """Score the round's unfinished tables as they stand. An organiser who is playing at one forfeits it."""
    await rulings.stop_games(organiser, organiser.tournament.round(number).games)
    return await _answer_to(organiser)


@router.put("/{tournament}/rounds/{round}/games/{game}", responses=ANSWER)
async def enter_result(
    round_number: RoundNumber, number: GameNumber, body: EnteredResult, organiser: CurrentOrganiser
) -> Response:
    """Enter a game's result, or correct it. It changes the standings, and no rating or earlier draw."""
    await rulings.enter_result(organiser, organiser.tournament.game(round_number, number), body)
    return await _answer_to(organiser)


@router.post("/{tournament}/end", responses=ANSWER)
async def end_tournament(organiser: CurrentOrganiser) -> Response:
    """Stop all unfinished games, and let the standings stand."""
    await rulings.end_tournament(organiser)
    return await _answer_to(organiser)


async def _answer_to(organiser: Organiser) -> Response:
    return await _answer(organiser.club, organiser.tournament.id, organiser.id, organiser.is_owner)


async def _answer(club: Club, tournament_id: str, player_id: str | None, is_owner: bool) -> Response:
    return json_response(await club.database.read(answers.answer, tournament_id, player_id, is_owner, club.clock))
