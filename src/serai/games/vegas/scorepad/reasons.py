"""Scoring a game that was played on a real table, with the reasons for each line."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from serai.core import bits
from serai.core.messages import Message
from serai.core.result import Result, Tally
from serai.games.vegas.present.standings import debts_of
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.rules import bank, limousine, ribbons, streaks
from serai.games.vegas.rules.names import SIDE_NAMES, STREET_NAMES
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.setup import FOUNTAIN, LARGE, LEFT, PAR3, PAR4, PAR5, SMALL, STRANDED, STREAK, VIP, Setup
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.scorepad.reading import Player, read_players


def tally(document: Mapping[str, Any], setup: Setup) -> Tally:
    described = read_players(document, setup)
    players = [player for player, _ in described]
    state = VegasState(setup, len(players))
    for seat, (player, sheet) in enumerate(described):
        state.sheets[seat].copy_from(sheet)
        state.show(seat)
        if player.borrowed:
            state.borrowers |= bits.bit(seat)
    result = Result.of(state)
    reasons = [_Reasons(state, players, result, seat).by_line() for seat in range(len(players))]
    return Tally([player.name for player in players], result, reasons)


class _Reasons:
    def __init__(self, state: VegasState, players: list[Player], result: Result, seat: int) -> None:
        self.state = state
        self.players = players
        self.result = result
        self.seat = seat
        self.sheet = state.shown[seat]
        self.rivals = state.rivals()

    def by_line(self) -> dict[str, list[Message]]:
        return {
            "projects": list(self._projects()),
            "ribbons": list(self._ribbons()),
            "shows": list(self._shows()),
            "hotels": list(self._hotels()),
            "streaks": list(self._streaks()),
            "golf": list(self._golf()),
            "limo": list(self._limo()),
            "debt": list(self._debt()),
        }

    def _projects(self) -> Iterator[Message]:
        for pile in range(PILES):
            if points := self.sheet.prize(pile):
                yield TEXT("reason_project", pile=pile + 1, points=points)

    def _ribbons(self) -> Iterator[Message]:
        sheet = self.sheet
        facts = {
            "unspent": sheet.unspent(),
            "place": ribbons.place(sheet, self.rivals),
            "points": ribbons.points(sheet, self.rivals),
        }
        if not sheet.unspent():
            yield TEXT("reason_no_ribbons")
        elif others := self._level_on_ribbons():
            yield TEXT("reason_ribbons_tied", **facts, others=others)
        else:
            yield TEXT("reason_ribbons", **facts)
        if sheet.copies and self.players[self.seat].bonuses is None:
            yield TEXT("reason_unpaid_copies")

    def _shows(self) -> Iterator[Message]:
        for column, side in enumerate(SIDE_NAMES, LEFT):
            if count := self.sheet.step(column):
                yield TEXT("reason_shows", count=count, side=side, points=self.sheet.value(column))

    def _hotels(self) -> Iterator[Message]:
        large, small = bits.count(self.sheet.large_hotels), bits.count(self.sheet.small_hotels)
        yield from self._each("reason_large", large, LARGE)
        yield from self._each("reason_small", small, SMALL)
        if others := self._others(lambda seat: self.result.scores[seat] == self.result.scores[self.seat]):
            yield TEXT("reason_tiebreak", others=others, hotels=large + small, large=large)

    def _streaks(self) -> Iterator[Message]:
        for street in range(len(STREET_NAMES)):
            if streaks.best(self.sheet, street):
                yield self._streak(street)

    def _streak(self, street: int) -> Message:
        length, longest = streaks.best(self.sheet, street), self.rivals.streaks[street]
        others = self._others(lambda seat: streaks.best(self.state.shown[seat], street) == longest)
        facts = {"street": STREET_NAMES[street], "length": length}
        if not streaks.leads(length, longest):
            return TEXT("reason_streak", **facts, longest=longest, others=others)
        if others:
            return TEXT("reason_streak_tied", **facts, value=self.sheet.value(STREAK), others=others)
        return TEXT("reason_streak_longest", **facts, value=self.sheet.value(STREAK))

    def _golf(self) -> Iterator[Message]:
        setup = self.sheet.setup
        for par, holes, column in ((3, setup.par3, PAR3), (4, setup.par4, PAR4), (5, setup.par5, PAR5)):
            yield from self._each("reason_holes", bits.count(self.sheet.holes & holes), column, par=par)

    def _limo(self) -> Iterator[Message]:
        sheet = self.sheet
        yield from self._each("reason_vip", bits.count(limousine.served(sheet) & sheet.setup.vip), VIP)
        yield from self._each("reason_fountain", bits.count(limousine.served(sheet) & sheet.setup.fountain), FOUNTAIN)
        yield from self._each("reason_stranded", limousine.moves_home(sheet.limo), STRANDED)

    def _debt(self) -> Iterator[Message]:
        sheet, loan = self.sheet, self.state.loan()
        money, start = bank.money(sheet), sheet.setup.start_money
        yield TEXT("reason_money", total=money + loan, start=start, casinos=money - start, loan=loan)
        yield TEXT("reason_debts", **debts_of(sheet, self.rivals))
        if ribbons.has_fewest(sheet, self.rivals) and (others := self._level_on_ribbons()):
            yield TEXT("reason_fewest_tied", others=others)
        if points := bank.points(sheet, self.rivals, loan):
            yield TEXT("reason_short", points=points)

    def _each(self, code: str, count: int, column: int, **more: int) -> Iterator[Message]:
        if count:
            value = self.sheet.value(column)
            yield TEXT(code, count=count, value=value, points=count * value, **more)

    def _level_on_ribbons(self) -> list[str]:
        return self._others(lambda seat: self.state.shown[seat].unspent() == self.sheet.unspent())

    def _others(self, is_wanted: Callable[[int], bool]) -> list[str]:
        return [player.name for seat, player in enumerate(self.players) if seat != self.seat and is_wanted(seat)]
