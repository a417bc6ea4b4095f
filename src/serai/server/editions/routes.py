"""The routes for saved editions, for the owner's choices among them, and for the editor."""

import asyncio
from typing import Annotated

from fastapi import Depends, Path

from serai.core.edition_file import commented
from serai.core.errors import BadEdition
from serai.core.rules import Rules
from serai.games import GAMES, find_game
from serai.server.api.editions import (
    Approval,
    Bests,
    EditionChange,
    EditionCheck,
    EditionDraft,
    EditionFile,
    EditionList,
    ListedEdition,
    NewEdition,
    OpenedEdition,
    PlayersEditions,
    TableEdition,
)
from serai.server.api.requests import Upload
from serai.server.editions import bests, drafts, keeping, store
from serai.server.http.caller import CurrentCaller, TableId
from serai.server.http.responses import new_router
from serai.server.owners.caller import CurrentOwner

router = new_router("/api", "Editions")


async def _game_in_path(game: Annotated[str, Path(examples=list(GAMES))]) -> type[Rules]:
    return find_game(game)


Game = Annotated[type[Rules], Depends(_game_in_path)]
EditionId = Annotated[str, Path(alias="edition")]


@router.get("/editions/{game}")
async def editions(kind: Game, caller: CurrentCaller) -> EditionList:
    """The editions that the caller can pick."""
    database = caller.club.database
    return {
        "editions": await database.read(store.listed, kind.name, caller.id),
        "default": await database.read(store.default, kind.name),
        "assumed": list(kind.edition_type.assumed),
        "limit": caller.club.settings.limits.editions_per_player,
    }


@router.post("/editions/{game}")
async def save_edition(kind: Game, body: NewEdition, caller: CurrentCaller) -> ListedEdition:
    """Keep an edition under its name. Only the caller and the club's owners see it."""
    club, device, draft = caller.club, caller.device, drafts.from_request(kind, body)
    caller.require_passphrase(body.passphrase)
    return store.shown(await club.database.write(keeping.save, device, draft, club.settings.limits.editions_per_player))


@router.put("/editions/{game}/{edition}")
async def change_edition(
    kind: Game, edition_id: EditionId, body: EditionChange, caller: CurrentCaller
) -> ListedEdition:
    """Change one of the caller's editions or, for an owner, an official one. Tables keep the figures that they have."""
    club, device, draft = caller.club, caller.device, drafts.from_request(kind, body)
    return store.shown(await club.database.write(keeping.revise, device, edition_id, draft, body.digest))


@router.delete("/editions/{game}/{edition}", status_code=204)
async def delete_edition(kind: Game, edition_id: EditionId, caller: CurrentCaller) -> None:
    """Delete one of the caller's editions or, for an owner, anyone's. Its games and best scores stay."""
    await caller.club.database.write(keeping.remove, caller.device, kind.name, edition_id)


@router.get("/admin/editions/{game}")
async def editions_of_others(kind: Game, owner: CurrentOwner) -> PlayersEditions:
    """For an owner: what the other players have saved."""
    return {"editions": await owner.club.database.read(store.of_others, kind.name, owner.id)}


@router.put("/admin/editions/{game}/{edition}/official")
async def make_official(kind: Game, edition_id: EditionId, body: Approval, owner: CurrentOwner) -> ListedEdition:
    """For an owner: let everyone pick the edition, and rate the tables that are opened on it from now on."""
    club, limit = owner.club, owner.club.settings.limits.official_editions
    row = await club.database.write(keeping.make_official, owner.id, kind.name, edition_id, body.digest, limit)
    return store.shown(row)


@router.delete("/admin/editions/{game}/{edition}/official")
async def withdraw_official(kind: Game, edition_id: EditionId, owner: CurrentOwner) -> ListedEdition:
    """For an owner: give the edition back to its author. Tables that are open on it stay rated."""
    return store.shown(await owner.club.database.write(keeping.withdraw, owner.caller.device, kind.name, edition_id))


@router.put("/admin/editions/{game}/{edition}/default", status_code=204)
async def make_default(kind: Game, edition_id: EditionId, owner: CurrentOwner) -> None:
    """For an owner: have the page offer this built-in or official edition first."""
    await owner.club.database.write(keeping.make_default, owner.id, kind.name, edition_id)


@router.get("/tables/{id}/edition")
async def edition_of_table(table_id: TableId, caller: CurrentCaller) -> TableEdition:
    """A table's edition, as it was when the table was opened."""
    table = await caller.club.tables.get(table_id)
    origin, edition = table.origin, find_game(table.info.game).edition_type.embedded(table.origin.edition)
    figures = edition.model_dump(mode="json")
    return {"figures": figures, "checked": origin.checked, "digest": edition.digest(), "rated": origin.is_rated}


@router.get("/bests")
async def best_scores(caller: CurrentCaller) -> Bests:
    """The club's and the caller's best scores, for each edition."""
    return {"bests": await caller.club.database.read(bests.listed, caller.id)}


@router.post("/editor/{game}/check")
async def check_edition(kind: Game, body: EditionDraft, _: CurrentCaller) -> EditionCheck:
    """What is wrong in an edition, with the place of each mistake."""
    try:
        kind.edition_type.embedded(body.figures)
    except BadEdition as invalid:
        return {"mistakes": list(invalid.mistakes)}
    return {"mistakes": []}


@router.post("/editor/{game}/read")
async def read_edition_file(kind: Game, body: Upload, _: CurrentCaller) -> OpenedEdition:
    """The edition in a TOML or JSON file."""
    draft = await asyncio.to_thread(drafts.from_upload, kind, body)
    return {"figures": draft.edition.model_dump(mode="json"), "checked": draft.checked}


@router.post("/editor/{game}/write")
async def write_edition_file(kind: Game, body: EditionDraft, _: CurrentCaller) -> EditionFile:
    """An edition as a commented file."""
    draft = drafts.from_request(kind, body)
    return {"text": await asyncio.to_thread(commented, draft.edition, draft.checked)}
