"""The other players' sheets as the round began, summed up for the evaluation."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.network import Description
from serai.core.state import zeros
from serai.games.vegas.bots.forecast import UNIT, City, Supply, effort_in, way_home
from serai.games.vegas.rules import bank, limousine, projects, scoring, streaks
from serai.games.vegas.rules.grid import AVENUES, STREETS
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.setup import IMPROVABLE_COLUMNS, LEFT, RIGHT
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

FAR: Final[i64] = 99


def secured_points(sheet: Sheet) -> i64:
    """What no later turn of anyone's can take away."""
    points = scoring.own_points(sheet) - limousine.stranded_points(sheet)
    for street in range(STREETS):
        points += streaks.best(sheet, street)
    return points


@final
class Opponents:
    """Each figure is that of the rival who is best at it. The leader has the most points secured."""

    def __init__(self, players: i64, nobody: Sheet) -> None:
        self.rivals = Rivals(players)
        self.promises = zeros(STREETS)
        self.efforts = zeros(AVENUES)
        self.lacking = zeros(PILES)
        self.rounds: i64 = 0
        self.vacant: i64 = 0
        self.ribbons: i64 = 0
        self.projects: i64 = 0
        self.leader = nobody
        self.leader_points: i64 = 0
        self._nobody = nobody
        self.city = City()
        """After `read`, the leader's."""

    def read(self, state: VegasState, seat: i64, supply: Supply) -> None:
        self.rivals.clear()
        _fill(self.promises, 0)
        _fill(self.efforts, FAR)
        _fill(self.lacking, FAR)
        self.rounds = self.vacant = FAR
        self.ribbons = self.projects = self.leader_points = 0
        self.leader = self._nobody
        self.city.forget()
        for other in range(state.players):
            if other != seat:
                self._add(state.shown[other], state, supply)
        self.city.read(self.leader, supply)

    def _add(self, sheet: Sheet, state: VegasState, supply: Supply) -> None:
        city = self.city
        city.read(sheet, supply)
        self.rivals.add(sheet)
        for street in city.streets:
            self.promises[street.street] = max(self.promises[street.street], street.best_promise())
        for avenue in range(AVENUES):
            self.efforts[avenue] = min(self.efforts[avenue], effort_in(city.efforts, avenue))
        for pile in range(PILES):
            if not sheet.prize(pile):
                self.lacking[pile] = min(self.lacking[pile], projects.lacking(sheet, state.projects[pile]))
        self.rounds = min(self.rounds, city.rounds)
        self.vacant = min(self.vacant, bits.count(sheet.vacant()))
        self.ribbons = max(self.ribbons, sheet.ribbons)
        self.projects = max(self.projects, projects.scored(sheet))
        if secured_points(sheet) >= self.leader_points:
            self.leader, self.leader_points = sheet, secured_points(sheet)

    def describe(self, out: Description) -> None:
        leader, city = self.leader, self.city
        out.amount(self.vacant, 0, 24)
        out.amount(self.rounds, 0, 30)
        out.amount(self.ribbons, 0, 15)
        out.amount(self.projects, 0, 2)
        out.amount(city.room // UNIT, 0, 30)
        out.amount(city.surplus, 0, 6)
        out.amount(bank.money(leader) - bank.own_debts(leader), -7, 3)
        out.amount(leader.unspent(), 0, 6)
        out.amount(limousine.stranded_points(leader) // 3, -10, 0)
        out.amount(way_home(leader.limo), 0, 8)
        out.amount(bits.count(leader.limo.passed & leader.setup.casinos & ~leader.open), 0, 6)
        out.amount(bits.count(leader.course & ~leader.holes), 0, 10)
        out.amount(bits.count(leader.setup.stars & leader.vacant()), 0, 10)
        out.amount(leader.step(LEFT), 0, 8)
        out.amount(leader.step(RIGHT), 0, 6)
        out.amount(bits.count(leader.hotels()), 0, 8)
        for column in range(IMPROVABLE_COLUMNS):
            out.amount(leader.step(column), 0, 3)
        for pile in range(PILES):
            out.amount(self.lacking[pile], 1, 8)


def _fill(items: vec[i64], value: i64) -> None:
    for index in range(i64(len(items))):
        items[index] = value
