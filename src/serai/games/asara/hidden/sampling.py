"""Full states drawn at random from those that fit a view."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.errors import BadView
from serai.core.rng import Rng
from serai.core.state import Sampler, zeros
from serai.games.asara.hidden.knowledge import Knowledge, pools_of
from serai.games.asara.rules import bags
from serai.games.asara.rules.cards import play_of
from serai.games.asara.rules.names import CARDS, COLOURS, LIT, NONE
from serai.games.asara.rules.state import AsaraState

_COLOUR_SETS: Final[i64] = 32


@final
class AsaraSampler(Sampler):
    def __init__(self, known: Knowledge) -> None:
        self._known = known.state
        self._tiles = [_HiddenTiles(kind, known) for kind in range(len(known.piles))]
        self._cards = _HiddenCards(known)

    def sample(self, rng: Rng) -> AsaraState:
        state = self._known.copy()
        for tiles in self._tiles:
            tiles.deal(state, rng)
        self._cards.deal(state, rng)
        return state


@final
class _HiddenTiles:
    """The face-down tiles of one kind, pool by pool."""

    def __init__(self, kind: i64, known: Knowledge) -> None:
        self._kind = kind
        placed = [(tile, depth) for depth, tile in enumerate(known.piles[kind])]
        if kind == LIT:
            placed += [(tile, -1 - seat) for seat, holdings in enumerate(known.seats) for tile in holdings.hidden_lit]
        places = [place for tile, place in placed if tile.pool is None]
        place_of = {tile: place for tile, place in placed if tile.pool is not None}
        faces = [int(NONE)] * len(places)
        bounds = [len(places)]
        for pool in pools_of(list(place_of)):
            places += [place_of[tile] for tile in pool.tiles]
            faces += pool.known + [int(NONE)] * (len(pool.tiles) - len(pool.known))
            bounds.append(len(places))
        self._places = vec[i64](places)
        """A depth in the pile, or -1 for behind seat 0's screen, -2 for seat 1's, and so on."""
        self._faces = vec[i64](faces)
        self._bounds = vec[i64](bounds)
        """Where the pools begin and end. The tiles before the first are in none."""
        self._unseen = bags.spread(known.unshown[kind] - bags.of([face for face in faces if face != NONE]))

    def deal(self, state: AsaraState, rng: Rng) -> None:
        unseen, faces = self._unseen[:], self._faces[:]
        rng.shuffle(unseen, 0, len(unseen))
        used: i64 = 0
        for index in range(len(faces)):
            if faces[index] == NONE:
                faces[index] = unseen[used]
                used += 1
        for pool in range(1, len(self._bounds)):
            rng.shuffle(faces, self._bounds[pool - 1], self._bounds[pool])
        for index in range(len(faces)):
            place = self._places[index]
            if place >= 0:
                state.piles.put(self._kind, place, faces[index])
            else:
                state.seats[-1 - place].screen[self._kind] += bags.one(faces[index])


@final
class _HiddenCards:
    """The others' face-down cards, then their hands, then the deck."""

    def __init__(self, known: Knowledge) -> None:
        self._unseen: i64 = known.unseen_cards()
        self._placement_sizes = vec[i64]([len(cards) for cards in known.face_down])
        self._hand_sizes = vec[i64]([len(holdings.ruled_out) for holdings in known.seats])
        ruled_out = [colours for cards in known.face_down for colours in cards]
        ruled_out += [colours for holdings in known.seats for colours in holdings.ruled_out]
        self._ruled_out = vec[i64](ruled_out + [0] * known.state.piles.size(CARDS))
        self._spare = zeros(_COLOUR_SETS)
        """For each set of colours, its unseen cards less the hidden ones that must be of those colours.

        A deal can be completed exactly when none of these is negative (Hall's marriage theorem).
        """
        for colours in range(_COLOUR_SETS):
            self._spare[colours] = bags.size(_of_colours(self._unseen, colours))
            for excluded in self._ruled_out:
                self._spare[colours] -= i64(_is_confined(excluded, colours))
            if self._spare[colours] < 0:
                raise BadView("No deal of the hidden cards fits the view's log")

    def deal(self, state: AsaraState, rng: Rng) -> None:
        cards = self._draw(rng)
        at: i64 = 0
        for index in range(len(self._placement_sizes)):
            if size := self._placement_sizes[index]:
                state.areas.replace_play(index, play_of(_bag(cards, at, size)))
                at += size
        for seat in range(len(self._hand_sizes)):
            state.seats[seat].hand += _bag(cards, at, self._hand_sizes[seat])
            at += self._hand_sizes[seat]
        state.piles.stack(CARDS, cards[at:])

    def _draw(self, rng: Rng) -> vec[i64]:
        """The cards of which something is known are drawn first, and the others are then shuffled."""
        cards, spare, unseen = zeros(len(self._ruled_out)), self._spare[:], self._unseen
        for index in range(len(cards)):
            if self._ruled_out[index]:
                cards[index] = _draw_without(self._ruled_out[index], unseen, spare, rng)
                unseen -= bags.one(cards[index])
        rest = bags.spread(unseen)
        rng.shuffle(rest, 0, len(rest))
        used: i64 = 0
        for index in range(len(cards)):
            if not self._ruled_out[index]:
                cards[index] = rest[used]
                used += 1
        return cards


def _draw_without(excluded: i64, unseen: i64, spare: vec[i64], rng: Rng) -> i64:
    """A card of no excluded colour, and of none that the cards still to be drawn cannot do without."""
    allowed = ~excluded
    for colours in range(_COLOUR_SETS):
        if _is_confined(excluded, colours):
            spare[colours] += 1
        elif spare[colours] == 0:
            allowed &= ~colours
    card = bags.pick(_of_colours(unseen, allowed), rng)
    for colours in range(_COLOUR_SETS):
        spare[colours] -= i64(bits.has(colours, card))
    return card


def _is_confined(excluded: i64, colours: i64) -> bool:
    """Whether a card that is of no excluded colour must be of one of these."""
    return excluded | colours == _COLOUR_SETS - 1


def _of_colours(bag: i64, colours: i64) -> i64:
    for colour in range(COLOURS):
        if not bits.has(colours, colour):
            bag = bags.without(bag, colour)
    return bag


def _bag(cards: vec[i64], start: i64, size: i64) -> i64:
    bag: i64 = 0
    for index in range(start, start + size):
        bag += bags.one(cards[index])
    return bag
