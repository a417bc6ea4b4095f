"""Each of Vegas's remarks, against the boards and guides of real games in which both plans are played."""

from itertools import islice

from serai.games.vegas.coaching.text import REMARKS
from serai.games.vegas.rules import limousine
from serai.games.vegas.rules.names import LOT_NAMES
from serai.games.vegas.rules.roads import Limo
from tests.coach.claims import check_all, check_no_secret_matters, contrasts, remarks
from tests.games.vegas.support import opened, vegas_with

SETUPS = [(1, {}), (2, {}), (3, {})]


class Seen:
    """The mover's sheet after some moves, with what the end of the round will award it."""

    def __init__(self, game, seat, moves=()):
        rules, state = game.rules, game.state.copy()
        state.acting |= 1 << 60  # The round stays open.
        for move in moves:
            state.apply(seat, rules.move_numbers[move])
        state.acting &= ~(1 << 60)
        state.acting |= 1 << seat
        self.board, self.details = rules.board(state, seat), rules.details(state, seat)
        self.moves, self.seat, self.limo = moves, seat, state.sheets[seat].limo
        self.edition, self.sheet, self.standing = rules.edition_data(), self.board["sheet"], self.details["standing"]
        self.numbers, self.lines = dict(zip(LOT_NAMES, self.sheet["numbers"], strict=True)), self.standing["lines"]
        self.unspent = self.sheet["ribbons"] - self.sheet["spent"]
        self.last = moves[-1].removeprefix("swap ") if moves else None

    def gap(self, span):
        """The lots of an empty span, and the cards that fit on each."""
        ends = [LOT_NAMES.index(lot) for lot in span.split("\N{EN DASH}")]
        lots, street = LOT_NAMES[ends[0] : ends[-1] + 1], [lot for lot in LOT_NAMES if lot[0] == span[0]]
        assert all(self.numbers[lot] is None for lot in lots)
        written = [(LOT_NAMES.index(lot), self.numbers[lot]) for lot in street if self.numbers[lot] is not None]
        deck = [number for numbers in self.edition["cards"].values() for number in numbers]
        fits = [card for card in deck if all(card > n if at < ends[0] else card < n for at, n in written)]
        return len(lots), sorted(fits)

    def lacks(self, avenue, sheet=None):
        numbers = dict(zip(LOT_NAMES, (sheet or self.sheet)["numbers"], strict=True))
        return [f"{street}{avenue}" for street in "ABCD" if numbers[f"{street}{avenue}"] is None]

    def streak(self, street):
        return self.standing["streaks"]["ABCD".index(street)]

    def value(self, column):
        value = self.edition["columns"][column][self.sheet["improved"].get(column, 0)]
        return value[0] if column == "ribbons" else value

    def pile(self, project):
        return [each["name"] for each in self.board["projects"]].index(project)

    def passes(self, lot):
        route, road, avenue = self.sheet["route"], lot[0], int(lot[1:])
        return {f"{road}{avenue - 1}", f"{road}{avenue}"} in [set(pair) for pair in zip(route, route[1:], strict=False)]  # noqa: RUF007

    def stranded(self):
        return self.standing["moves_home"], -self.standing["moves_home"] * self.value("stranded")

    def is_casino(self, lot, *kinds):
        return any(lot in self.edition["city"][kind] for kind in kinds)

    def open_holes(self):
        """The holes on a side of the course where no number has left a gap."""
        holes = self.sheet["holes"]
        sides = range(1, min(holes)), range(max(holes) + 1, 12)
        return [hole for side in sides if all(self.numbers[f"A{each}"] is None for each in side) for hole in side]


def gets_home(limo, tried):
    """By legal drives. A junction from which no way led home before has none now."""
    if limo.is_home():
        return True
    tried.add(limo.at)
    for first, second in ((first, second) for first in range(4) for second in range(4)):
        if not limousine.obstacle(limo, first, second):
            onward = Limo(limo.airport)
            onward.copy_from(limo)
            onward.drive(first, second)
            if (onward.is_home() or onward.at not in tried) and gets_home(onward, tried):
                return True
    return False


def hotel(was, played, better, avenue, points, size):
    is_large = avenue not in was.board["hotels_taken"]
    is_only_better = played.lacks(avenue) and not better.lacks(avenue)
    return is_only_better and is_large == (size == "large") and better.value(size) == points


def spends(was, played, better, cost):
    return better.sheet["spent"] - was.sheet["spent"] == cost and played.sheet["spent"] == was.sheet["spent"]


def fits_in(seen, street, number):
    written = {n for lot, n in seen.numbers.items() if lot[0] == street}
    empty = [lot for lot, n in seen.numbers.items() if lot[0] == street and n is None]

    def in_order(lot):
        row = [number if each == lot else n for each, n in seen.numbers.items() if each[0] == street]
        return [n for n in row if n is not None] == sorted(n for n in row if n is not None)

    return number not in written and any(map(in_order, empty))


def shut_off(was, played, street, number):
    """The number fitted beside a neighbour of the streak, and now it does not, or something stands between them."""
    old, new = ({n for lot, n in seen.numbers.items() if lot[0] == street} for seen in (was, played))
    is_parted = bool({number - 1, number + 1} & (new - old))
    return (
        fits_in(was, street, number)
        and {number - 2, number + 2} & old
        and (is_parted or not fits_in(played, street, number))
    )


# Each takes the position before, after the played plan and after the better one.
CHECKS = {
    "why_dead_gap": lambda was, p, b, lots: was.gap(lots)[1] and not p.gap(lots)[1],
    "why_short_gap": lambda was, p, b, lots, count, numbers, dead: (
        (p.gap(lots)[0], len(set(p.gap(lots)[1]))) == (count, numbers) and dead == count - numbers > 0
    ),
    "why_tight_gap": lambda was, p, b, lots, count, numbers, cards, deck: (
        (p.gap(lots)[0], len(fits := p.gap(lots)[1]), 81) == (count, cards, deck)
        and numbers == "\N{EN DASH}".join(map(str, sorted({fits[0], fits[-1]})))
    ),
    "why_refused": lambda was, p, b: p.moves == ["refuse"] and b.board["turn"]["bonus"] == "adjust",
    "why_hard_lot": lambda was, p, b, lot, cards, deck: (
        len(was.gap(lot)[1]) == cards and p.numbers[lot] is None and b.numbers[lot] is not None
    ),
    "why_golf_ends": lambda was, p, b, count: (
        len(set(was.open_holes()) - set(p.open_holes()) - set(p.sheet["holes"])) == count > 0
    ),
    "why_golf_hole": lambda was, p, b, lot, points: (
        int(lot[1:]) in set(b.sheet["holes"]) - set(p.sheet["holes"]) and b.lines["golf"] - p.lines["golf"] == points
    ),
    "why_star_wasted": lambda was, p, b, lot: (
        lot in was.edition["city"]["stars"] and p.numbers[lot] is not None and lot not in p.sheet["staged"]
    ),
    "why_show": lambda was, p, b, lot, points: (
        lot in b.sheet["staged"] and b.lines["shows"] - was.lines["shows"] == points
    ),
    "why_large_hotel": lambda *seen, avenue, points: hotel(*seen, avenue, points, "large"),
    "why_small_hotel": lambda *seen, avenue, points: hotel(*seen, avenue, points, "small"),
    "why_near_hotel": lambda was, p, b, avenue, lot: b.lacks(avenue) == [lot] and avenue not in b.board["hotels_taken"],
    "why_race": lambda was, p, b, avenue, seat: (
        p.lacks(avenue)
        and seat != was.seat
        and len(was.lacks(avenue, was.board["sheets"][seat])) == 1
        and avenue not in was.board["hotels_taken"]
    ),
    "why_streak_broken": lambda before, p, b, street, was, length: (
        (before.streak(street), p.streak(street)) == (was, length)
    ),
    "why_streak_blocked": lambda was, p, b, street, length, number: (
        was.streak(street) == length and shut_off(was, p, street, number)
    ),
    "why_streak": lambda was, p, b, street, length: b.streak(street) == length > p.streak(street),
    "why_streak_race": lambda was, p, b, street, length, rival: (
        b.streak(street) == length > p.streak(street)
        and rival
        == max(
            each["streaks"]["ABCD".index(street)]
            for seat, each in enumerate(was.details["standings"])
            if seat != was.seat
        )
    ),
    "why_project_met": lambda was, p, b, project, points: (
        len(set(b.standing["progress"][b.pile(project)])) == 1
        and len(set(p.standing["progress"][p.pile(project)])) == 2
        and points == (card := b.board["projects"][b.pile(project)])["later" if card["taken"] else "first"]
    ),
    "why_project": lambda was, p, b, project, have, need: (
        b.standing["progress"][b.pile(project)] == [have, need] != p.standing["progress"][p.pile(project)]
    ),
    "why_cut_off": lambda was, p, b, count, points: p.stranded() == (count, points) and not gets_home(p.limo, set()),
    "why_far_from_home": lambda was, p, b, count, points: p.stranded() == (count, points) and p.last.startswith("limo"),
    "why_home": lambda was, p, b, points: b.sheet["route"][-1] == "C0" and p.stranded()[1] == points,
    "why_home_early": lambda was, p, b: p.sheet["route"][-1] == "C0" and p.last.startswith("limo"),
    "why_casinos": lambda was, p, b, lots: all(
        b.is_casino(lot, "vip", "fountain") and b.passes(lot) and not p.passes(lot) for lot in lots
    ),
    "why_money": lambda was, p, b, lots, money: (
        all(b.is_casino(lot, "money") and b.passes(lot) for lot in lots)
        and b.standing["money"] - was.standing["money"] >= money == len(lots)
    ),
    "why_opens_casino": lambda was, p, b, lots: set(lots) <= set(b.sheet["served"]) - set(p.sheet["served"]),
    "why_bonus_spent": lambda was, p, b, cost, left: spends(was, b, p, cost) and p.unspent == left,
    "why_copy": lambda was, p, b, cost, lot: spends(was, p, b, cost) and lot in b.sheet["copies"],
    "why_swap": lambda was, p, b, cost, effect: spends(was, p, b, cost) and b.moves[-1].startswith(f"swap {effect}"),
    "why_adjust": lambda was, p, b, cost, printed, number, lot: (
        spends(was, p, b, cost)
        and b.numbers[lot] == number != printed == b.board["pairs"][b.board["turn"]["pair"] - 1]["number"]
    ),
    "why_ribbon": lambda was, p, b, left: b.last == "ribbon" and b.unspent == left,
    "why_debts": lambda was, p, b, count, money, points: (
        (p.standing["debts"]["total"] - p.standing["debts"]["ribbons"], p.standing["money"], 20)
        == (count, money, points)
    ),
    "why_no_effect": lambda was, p, b, effect: (
        p.last == "done" != b.last and p.board["pairs"][p.board["turn"]["pair"] - 1]["effect"] == effect
    ),
    "why_improve": lambda before, p, b, column, was, value: (before.value(column), b.value(column)) == (was, value),
    "why_crane_hole": lambda was, p, b, lot, avenue: (
        CHECKS["why_crane"](was, p, b, lot, avenue)
        and lot[0] == "A"
        and (not b.sheet["holes"] or int(lot[1:]) in b.open_holes())
    ),
    "why_crane": lambda was, p, b, lot, avenue: (
        lot in set(p.sheet["unbuilt"]) - set(b.sheet["unbuilt"]) and lot in p.lacks(avenue)
    ),
}


def rare_contrasts():
    limo, three = {"pairs": "7-limo", "limo": "en"}, opened("A5 B5 D5")
    hook = {"pairs": "7-limo", "limo": "ee ee nn ww"}
    for setting, played, better in [
        (limo, ["write 1 B5", "limo ws"], ["write 1 B5", "limo ee"]),
        (limo, ["write 1 B5", "limo ee"], ["write 1 B5", "limo ws"]),
        (hook, ["write 1 B5", "limo se"], ["write 1 B5", "limo ww"]),
        (
            {"pairs": "5-ribbon", "numbers": three, "built": "C5", "rivals": [{"numbers": three}]},
            ["write 1 C4", "ribbon"],
            ["write 1 C5", "ribbon"],
        ),
        (
            {"pairs": "12-ribbon", "numbers": "B1=2 B2=4 B3=6 B4=8 B5=10", "projects": ("all-cranes", "six-even")},
            ["write 1 C9", "ribbon"],
            ["write 1 B6", "ribbon"],
        ),
    ]:
        game = vegas_with(**setting)
        yield game, 0, played, better, remarks(game.rules, game.state, 0, played, better)


def test_every_remark_is_true_by_the_rules():
    def position(game, seat, played, better):
        return [Seen(game, seat, moves) for moves in ((), played, better)]

    met = check_all("vegas", contrasts("vegas", SETUPS, pairs=3), CHECKS, position)
    met |= check_all("vegas", rare_contrasts(), CHECKS, position)
    assert met == {code for code in REMARKS if code.startswith("why_")}


def test_no_remark_depends_on_a_secret():
    check_no_secret_matters(islice(contrasts("vegas", SETUPS[1:2], pairs=1), 0, None, 5))
