"""What a dealer shows. It is built by listing what lies face up, so no card that is still to come is in it."""

import json
from functools import lru_cache
from typing import Any

from sqlalchemy import Row

from serai.games.vegas.game import VegasRules
from serai.games.vegas.present.view import pair_views, project_view
from serai.games.vegas.rules.grid import AVENUES
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.scorepad.dealing import dealt
from serai.server.api.paper import Dealer, DealtProject
from serai.server.paper import rows
from serai.server.paper.dealers import store


def answer(dealer: Row[Any], player_id: str | None, patience: float) -> Dealer:
    state = _state(dealer.edition, min(dealer.players, 2), dealer.seed, dealer.round)
    won = {prize: when for prize, when in json.loads(dealer.won).items() if when <= dealer.round}
    may_deal = store.may_deal(dealer, player_id)
    return {
        "id": dealer.id,
        "edition_name": state.setup.edition.name,
        "loans": list(state.setup.edition.bank.loans),
        "round": dealer.round,
        "furthest": dealer.furthest,
        "projects": [_project(state, pile, won.get(f"project-{pile + 1}")) for pile in range(PILES)],
        "pairs": pair_views(state),
        "hotels": [won.get(f"hotel-{avenue + 1}") for avenue in range(AVENUES)],
        "rounds_to_shuffle": state.stacks.rounds_left(),
        "may_deal": may_deal,
        "may_take_over": not (may_deal or store.seconds_to_take_over(dealer, patience)),
        "pad": dealer.pad_id,
    }


def _project(state: VegasState, pile: int, won_in: int | None) -> DealtProject:
    """All who meet it in one round are first, so it is taken only from the next."""
    return {**project_view(state, pile), "taken": won_in is not None and won_in < state.round, "won_in": won_in}


@lru_cache(maxsize=256)
def _state(edition: str, players: int, seed: str, round_number: int) -> VegasState:
    """The deal depends only on whether there is one player or more."""
    return dealt(VegasRules.set_up(players, {}, rows.setup_of(edition).edition), int(seed, 16), round_number)
