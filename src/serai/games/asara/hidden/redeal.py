"""Dealing afresh all that one seat has not seen, so that the game so far looks the same to it."""

from serai.core.history import Event, Shuffle, advance, move_of, pack
from serai.core.rng import Rng
from serai.core.secrets import Redeal
from serai.games.asara.rules import bags, following_suit, moves
from serai.games.asara.rules.cards import cards_of, play_of
from serai.games.asara.rules.names import BUILDING, CARDS, LIT, RECRUIT
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState


def redeal(setup: Setup, events: list[Event], viewer: int, rng: Rng) -> list[Event]:
    tracer = _Tracer(setup, viewer)
    for index, event in enumerate(events):
        tracer.follow(index, event)
    dealt = tracer.redealt(rng)
    return [dealt.get(index, event) for index, event in enumerate(events)]


class _Pile:
    """Follows the items of a pile's latest shuffle by their places in its order."""

    def __init__(self, index: int, shuffle: Shuffle, players: int) -> None:
        self.index = index
        self.left = list(range(len(shuffle.order)))
        """Top first."""
        self.deal = Redeal(shuffle, self.left)
        self.held: list[list[int]] = [[] for _ in range(players)]
        self.hidden_moves: dict[int, tuple[int, int, list[int]]] = {}
        """By the event's index: a seat, its move, and the items that the move names in secret."""

    def take(self, count: int) -> list[int]:
        taken, self.left = self.left[:count], self.left[count:]
        return taken

    def bury(self, count: int) -> None:
        self.left = self.left[count:] + self.left[:count]

    def show(self, places: list[int]) -> None:
        self.deal.unseen -= set(places)

    def first(self, item: int, places: list[int]) -> int:
        return next(place for place in places if self.deal.order[place] == item)

    def release(self, seat: int, item: int) -> int:
        place = self.first(item, self.held[seat])
        self.held[seat].remove(place)
        return place


class _Tracer:
    """Finds what the viewer has seen of each pile, and what the others' moves tell of the rest."""

    def __init__(self, setup: Setup, viewer: int) -> None:
        self._setup = setup
        self._viewer = viewer
        self._state = AsaraState(setup)
        self._piles: dict[int, _Pile] = {}
        self._leads: dict[int, int] = {}
        """By area, the place of this year's first card there."""

    def follow(self, index: int, event: Event) -> None:
        state = self._state
        if isinstance(event, Shuffle):
            self._piles[event.pile] = _Pile(index, event, self._setup.players)
            if event.pile == CARDS:
                self._leads = {}
                for seat in range(self._setup.players):
                    self._draw_cards(seat, self._setup.hand_size)
        else:
            self._move(index, state.turn, move_of(event))
        advance(state, event)
        for kind, pile in self._piles.items():  # Any other tile that has left a pile did so face up.
            pile.show(pile.take(len(pile.left) - state.piles.size(kind)))
        if state.seen and state.turn == self._viewer:
            self._piles[state.pile].show(self._piles[state.pile].left[: state.seen])

    def redealt(self, rng: Rng) -> dict[int, Event]:
        """The events that change, by their indexes."""
        state, lit = self._state, self._piles.get(LIT)
        if lit and state.phase == BUILDING and not state.sections:
            lit.show(lit.held[state.turn])  # They may be all that lets this builder build.
        events: dict[int, Event] = {}
        for kind, pile in self._piles.items():
            events[pile.index] = shuffle = pile.deal.stirred(rng)
            for index, (seat, move, places) in pile.hidden_moves.items():
                items = [shuffle.order[place] for place in places]
                renamed = (
                    moves.keep(items[0]) if kind == LIT else moves.place(moves.area(move), play_of(bags.of(items)))
                )
                events[index] = pack(seat, renamed)
        return events

    def _move(self, index: int, seat: int, move: int) -> None:
        kind = moves.kind(move)
        if kind == moves.PLACE:
            self._place(index, seat, move)
        elif kind == moves.DECLINE:
            self._piles[self._state.pile].bury(1)
        elif kind == moves.KEEP:
            self._keep(index, seat, move)
        elif kind == moves.ADD and moves.added_kind(move) == LIT:
            self._piles[LIT].show([self._piles[LIT].release(seat, moves.added_face(move))])

    def _draw_cards(self, seat: int, count: int) -> None:
        deck = self._piles[CARDS]
        deck.held[seat] += deck.take(count)
        deck.show(deck.held[self._viewer])

    def _place(self, index: int, seat: int, move: int) -> None:
        deck, area, play = self._piles[CARDS], moves.area(move), moves.play(move)
        if following_suit.shows_lack(self._setup, bags.size(cards_of(play))):
            deck.deal.keep_unlike(self._leads[area], deck.held[seat])
        places = [deck.release(seat, colour) for colour in bags.listed(cards_of(play))]
        self._leads.setdefault(area, places[0])
        if following_suit.is_face_down(area, play):
            deck.hidden_moves[index] = seat, move, places
        else:
            deck.show(places)
        if area == RECRUIT:
            self._draw_cards(seat, self._setup.recruits)

    def _keep(self, index: int, seat: int, move: int) -> None:
        pile = self._piles[LIT]
        place = pile.first(moves.kept_face(move), pile.left)
        pile.deal.keep_unlike(place, pile.left[: pile.left.index(place)])  # Of equal tiles, the top one is kept.
        pile.left.remove(place)
        pile.held[seat].append(place)
        pile.hidden_moves[index] = seat, move, [place]
        if self._state.to_keep == 1:
            pile.bury(self._state.seen - 1)
