"""The routes of the dealer."""

from serai.server.api.answers import Invitation
from serai.server.api.paper import Dealer, DealerChanges, PaperGame
from serai.server.http.caller import CurrentCaller
from serai.server.http.links import invitation_to
from serai.server.http.responses import new_router
from serai.server.paper.dealers import answers, store
from serai.server.paper.opening import opened_by

router = new_router("/api/paper/dealers", "At the real table")


@router.post("")
async def open_dealer(body: PaperGame, caller: CurrentCaller) -> Dealer:
    """Shuffle the cards of Vegas and draw its projects, for a game on paper."""
    opened, limit = await opened_by(caller, body), caller.club.settings.limits.dealers_per_player
    return await dealer(await caller.club.database.write(store.add, opened, limit), caller)


@router.get("/{dealer_id}")
async def dealer(dealer_id: str, caller: CurrentCaller) -> Dealer:
    """What lies face up, and what has been won."""
    stored = await caller.club.database.read_one(store.load, dealer_id)
    return answers.answer(stored, caller.id, caller.club.settings.host_away_seconds)


@router.get("/{dealer_id}/invitation")
async def dealer_link(dealer_id: str, caller: CurrentCaller) -> Invitation:
    """The link at which the others follow the deal."""
    return invitation_to(caller, f"/dealers/{(await dealer(dealer_id, caller))['id']}")


@router.patch("/{dealer_id}")
async def deal(dealer_id: str, body: DealerChanges, caller: CurrentCaller) -> Dealer:
    """Turn to the next round, step back to an earlier one, or mark a project or a large hotel as won."""
    await caller.club.database.write(store.change, dealer_id, caller.player.id, body)
    return await dealer(dealer_id, caller)


@router.post("/{dealer_id}/take-over")
async def take_over(dealer_id: str, caller: CurrentCaller) -> Dealer:
    """Go on dealing for a dealer who has done nothing for a while."""
    patience = caller.club.settings.host_away_seconds
    await caller.club.database.write(store.take_over, dealer_id, caller.player.id, patience)
    return await dealer(dealer_id, caller)


@router.post("/{dealer_id}/pad")
async def open_dealers_pad(dealer_id: str, caller: CurrentCaller) -> Dealer:
    """Open the shared score pad for this game, which the followers then find at `pad`."""
    limit = caller.club.settings.limits.pads_per_player
    await caller.club.database.write(store.open_pad, dealer_id, caller.player.id, limit)
    return await dealer(dealer_id, caller)
