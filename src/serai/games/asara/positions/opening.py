"""Starting a game from a position: dealing what is hidden, and telling each seat what it knows."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from serai.core import bits
from serai.core.errors import BadPosition, BadView
from serai.core.position import Opening, Secrets
from serai.core.rng import Rng
from serai.core.rules import Line
from serai.core.state import State
from serai.games.asara.hidden.knowledge import pools_of
from serai.games.asara.hidden.recalling import recalled
from serai.games.asara.hidden.sampling import AsaraSampler
from serai.games.asara.positions.checks import check
from serai.games.asara.positions.model import AsaraPosition
from serai.games.asara.positions.text import MISTAKE
from serai.games.asara.present.notation import HIDDEN, TILES, card_bag, card_texts, tile_texts
from serai.games.asara.present.text import TEXT
from serai.games.asara.present.view import board, secrets
from serai.games.asara.rules import bags
from serai.games.asara.rules.cards import cards_of, play_of
from serai.games.asara.rules.names import CARD_COLOURS, CARDS, LIT, PILES
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState


class AsaraOpening(Opening[AsaraPosition]):
    model = AsaraPosition
    sampler: AsaraSampler

    def __init__(self, setup: Setup, keys: Mapping[str, Any]) -> None:
        check(setup, self.read(keys))
        self._known = recalled(setup, self.position.model_dump())
        try:
            self.sampler = AsaraSampler(self._known)
        except BadView:
            raise BadPosition.saying(MISTAKE("no_deal")) from None

    def lines(self, state: State) -> list[Line]:
        assert isinstance(state, AsaraState)
        lines = [Line(TEXT("position", year=state.year, position=self._known_to(state, None)))]
        for seat, player in enumerate(state.seats):
            cards = card_texts(player.hand)
            facts = {"seat": seat, "count": len(cards)}
            own = TEXT("holds_seen" if cards else "holds", **facts, cards=cards, position=self._known_to(state, seat))
            lines.append(Line(TEXT("holds", **facts), seat, own))
        return lines

    def _known_to(self, state: AsaraState, viewer: int | None) -> str:
        """The position as JSON. Another viewer has its own secrets in place of the author's, and no glimpses."""
        keys = self.position.model_dump()
        if viewer != self.position.seat:
            shown = board(state, viewer)
            keys |= {"seat": viewer, "glimpses": []}
            for area, workers in keys["areas"].items():
                for worker, seen in zip(workers, shown["areas"][area]["workers"], strict=True):
                    worker["cards"] = seen["cards"]
            for seat, player in enumerate(keys["players"]):
                lit = tile_texts(LIT, state.seats[seat].screen[LIT])
                player["hand"] = shown["players"][seat]["hand"] or [HIDDEN] * len(player["hand"])
                player["screen"] = [tile for tile in player["screen"] if tile in TILES and TILES[tile][0] != LIT]
                player["screen"] += lit if seat == viewer else [HIDDEN] * len(lit)
            if shown["turn"] and keys["turn"]["seen"]:
                keys["turn"]["seen"] = shown["turn"]["seen"]
        return json.dumps(keys, separators=(",", ":"))

    def dealt(self, secrets: Secrets) -> AsaraState | None:
        sample = self.sampler.sample(Rng(0))
        if _stock(secrets) != _stock(_secrets_of(sample)):
            return None
        try:
            state = _with_secrets(sample.copy(), secrets)
        except (KeyError, ValueError):  # A card is among the tiles, or a tile among the cards.
            return None
        seat = self.position.seat
        is_alike = _secrets_of(state) == secrets and board(state, seat) == board(sample, seat)
        return state if is_alike and self._cards_fit(state) and self._glimpses_fit(state) else None

    def _cards_fit(self, state: AsaraState) -> bool:
        hands = zip(state.seats, self._known.seats, strict=True)
        workers = zip(state.areas.workers(), self._known.face_down, strict=True)
        return all(_can_be(player.hand, holdings.ruled_out) for player, holdings in hands) and all(
            _can_be(cards_of(worker.play), ruled_out) for worker, ruled_out in workers
        )

    def _glimpses_fit(self, state: AsaraState) -> bool:
        """What a pool's tiles in the pile do not account for must be behind the screens that hold the others."""
        for kind, pile in enumerate(self._known.piles):
            faces = dict(zip(pile, state.piles.listed(kind), strict=True))
            seats = {tile: seat for seat, held in enumerate(self._known.seats) for tile in held.hidden_lit}
            for pool in pools_of(pile + (list(seats) if kind == LIT else [])):
                found = Counter(faces[tile] for tile in pool.tiles if tile in faces)
                for seat in {seats[tile] for tile in pool.tiles if tile in seats}:
                    found.update(bags.listed(state.seats[seat].screen[LIT]))
                if Counter(pool.known) - found:
                    return False
        return True


def _secrets_of(state: AsaraState) -> Secrets:
    return {(each["kind"], each["seat"]): each["items"] for each in secrets(state)}


def _stock(found: Secrets) -> tuple[object, ...]:
    """How much is hidden in each place, and what it is in all."""
    return {place: len(items) for place, items in found.items()}, Counter(i for items in found.values() for i in items)


def _with_secrets(state: AsaraState, found: Secrets) -> AsaraState:
    for seat, player in enumerate(state.seats):
        player.hand = card_bag(found.get(("hand", seat), []))
        screen = [TILES[tile] for tile in found.get(("screen", seat), [])]
        player.screen[LIT] = bags.of([face for kind, face in screen if kind == LIT])
        face_down = iter(found.get(("face_down", seat), []))
        for index, worker in enumerate(state.areas.workers()):
            if worker.seat == seat and worker.face_down:
                cards = [next(face_down) for _ in range(bags.size(cards_of(worker.play)))]
                state.areas.replace_play(index, play_of(card_bag(cards)))
    for pile, name in enumerate(PILES):
        for depth, item in enumerate(found.get((name, None), [])):
            state.piles.put(pile, depth, CARD_COLOURS.index(item) if pile == CARDS else TILES[item][1])
    return state


def _can_be(bag: int, ruled_out: Iterable[int]) -> bool:
    """Each set holds all that the next one does, so any card that suits the first will do for it."""
    cards = bags.listed(bag)
    for colours in ruled_out:
        if (card := next((card for card in cards if not bits.has(colours, card)), None)) is None:
            return False
        cards.remove(card)
    return True
