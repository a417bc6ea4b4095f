"""What one plan does, as far as its player can know beforehand."""

from serai.games.asara.present.notation import tiles_of
from serai.games.asara.rules import bags, following_suit, moves, towers
from serai.games.asara.rules.cards import cards_of
from serai.games.asara.rules.names import CARDS, PLACING
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.state import AsaraState


class Plan:
    def __init__(self, state: AsaraState, seat: int, steps: list[int]) -> None:
        after = state.copy()
        for step in steps:
            after.apply(seat, step)
        self._state = state
        self.places = state.phase == PLACING
        """False for the rest of a turn whose card was placed before."""
        self.area: int = moves.area(steps[0]) if self.places else state.area
        self.cards: int = cards_of(moves.play(steps[0])) if self.places else 0
        self.hand: int = state.seats[seat].hand - self.cards
        """Without any cards that it recruits."""
        self.seats = after.seats
        self.player = after.seats[seat]
        self.coins: int = self.player.coins - (state.setup.income if after.due == CARDS else 0)
        """Without the income, if it ends the year."""
        self.bought = next((tiles_of(step)[0] for step in steps if moves.kind(step) == moves.BUY), None)
        """The tile's kind and face."""
        self.pile = next((moves.pile(step) for step in steps if moves.kind(step) == moves.LOOK), None)
        self.sections: int = state.sections + sections_of(self.player) - sections_of(state.seats[seat])
        """All that the turn builds."""

    def follow(self, area: int) -> int:
        """An area's colour to follow after this plan, or `NONE`."""
        colour = self._state.areas.follow(area)
        is_lead = self.places and area == self.area and following_suit.sets_colour(area, colour)
        return bags.first(self.cards) if is_lead else colour


def sections_of(player: Player) -> int:
    return sum(towers.height(tower) + towers.lit(tower) for tower in player.skyline())


def unbuilt_of(player: Player) -> int:
    return sum(bags.size(bag) for bag in player.screen)


def heights_of(player: Player, colour: int) -> list[int]:
    return [towers.height(tower) for tower in player.skyline() if towers.colour(tower) == colour]
