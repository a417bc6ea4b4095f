"""How two plans differ by the rules alone."""

from collections.abc import Iterator

from serai.core import bits
from serai.core.commentary import Remark
from serai.core.messages import Message
from serai.games.vegas.coaching.gaps import Gap, can_get_home, gaps_of
from serai.games.vegas.coaching.text import TEXT
from serai.games.vegas.rules import bank, golf, grid, limousine, moves, projects, shows, streaks, turn
from serai.games.vegas.rules.cards import CRANE, IMPROVE, NUMBERS, SHOW
from serai.games.vegas.rules.names import COLUMN_NAMES, EFFECT_NAMES, LOT_NAMES, PROJECT_NAMES, STREET_NAMES
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

TIGHT = 0.7
"""A gap is worth a remark if it has at most this share of the cards for each lot that the other plan's gaps have."""
COLUMN_LINES = {
    "ribbons": "ribbons",
    "streak": "streaks",
    **dict.fromkeys(("large", "small"), "hotels"),
    **dict.fromkeys(("par3", "par4", "par5"), "golf"),
    **dict.fromkeys(("vip", "fountain", "stranded"), "limo"),
}


class Contrast:
    def __init__(self, state: VegasState, seat: int, played: list[int], better: list[int]) -> None:
        self._state = state
        self._seat = seat
        self._before = state.sheets[seat]
        self._played = self._after(played)
        self._better = self._after(better)
        self._sheets = self._before, self._played, self._better

    def remarks(self) -> Iterator[Remark]:
        parts = self._spacing, self._golf, self._shows, self._hotels, self._streaks, self._projects, self._limousine
        for part in (*parts, self._ribbons, self._debts, self._effects):
            yield from part()

    def _after(self, steps: list[int]) -> Sheet:
        sheet = Sheet(self._state.setup)
        sheet.copy_from(self._before)
        for step in steps:
            turn.take_step(sheet, self._state.offer, step)
        self._state.award(sheet)
        return sheet

    def _spacing(self) -> Iterator[Remark]:
        old = gaps_of(self._before)
        played, better = ([gap for gap in gaps_of(sheet) if gap not in old] for sheet in (self._played, self._better))
        spoilt, spared = (_unfillable(gaps_of(sheet)) - _unfillable(old) for sheet in (self._played, self._better))
        if spoilt > max(0, spared):
            gap = max(played, key=lambda gap: gap.unfillable)
            if not gap.cards:
                message = TEXT("why_dead_gap", lots=_span(gap))
            else:
                figures = {"count": len(gap.lots), "numbers": len(set(gap.cards)), "dead": gap.unfillable}
                message = TEXT("why_short_gap", lots=_span(gap), **figures)
            yield Remark("fault", "spacing", 3 + 2 * (spoilt - max(0, spared)), message)
        elif fillable := [gap for gap in played if not gap.unfillable]:
            gap = min(fillable, key=lambda gap: gap.cards_a_lot)
            whole = next(each for each in old if gap.lots[0] in each.lots)
            if gap.cards_a_lot <= TIGHT * min(each.cards_a_lot for each in (whole, *better)):
                figures = {"count": len(gap.lots), "cards": len(gap.cards), "deck": len(self._state.setup.cards)}
                numbers = _range(str(gap.cards[0]), str(gap.cards[-1]))
                yield Remark("fault", "spacing", 3, TEXT("why_tight_gap", lots=_span(gap), numbers=numbers, **figures))
        if self._played.turn_end == moves.REFUSE and self._better.has_written():
            yield Remark("fault", "spacing", 3, TEXT("why_refused"))
        for lot in self._only_better(self._better.open):
            gap = next(each for each in old if lot in each.lots)
            if len(gap.lots) == 1 and 0 < len(gap.cards) <= len(self._state.setup.cards) / 4:
                figures = {"cards": len(gap.cards), "deck": len(self._state.setup.cards)}
                yield Remark("merit", "spacing", 2.5, TEXT("why_hard_lot", lot=LOT_NAMES[lot], **figures))

    def _golf(self) -> Iterator[Remark]:
        played, better = self._played, self._better
        if (lost := bits.count(self._before.course & ~played.course)) and better.course == self._before.course:
            yield Remark("fault", "golf", 1 + lost / 2, TEXT("why_golf_ends", count=lost), ("golf",))
        if (points := golf.points(better) - golf.points(played)) > 0 and (holes := better.holes & ~played.holes):
            circles = TEXT("why_golf_hole", lot=LOT_NAMES[bits.lowest(holes)], points=points)
            yield Remark("merit", "golf", 1, circles, ("golf",))

    def _shows(self) -> Iterator[Remark]:
        played, better = self._played, self._better
        if played.has_written() and played.turn_end != moves.NO_MOVE and shows.wrote_on_star(played):
            lot = moves.write_lot(played.turn_write)
            if not bits.has(played.staged, lot) and bits.has(better.staged | ~better.open, lot):
                yield Remark("fault", "shows", 1.5, TEXT("why_star_wasted", lot=LOT_NAMES[lot]), ("shows",))
        if _effect(better) == SHOW and _effect(played) != SHOW:
            lot, points = moves.write_lot(better.turn_write), shows.points(better) - shows.points(self._before)
            yield Remark("merit", "shows", 2, TEXT("why_show", lot=LOT_NAMES[lot], points=points), ("shows",))

    def _hotels(self) -> Iterator[Remark]:
        state, played, better = self._state, self._played, self._better
        for avenue in sorted({grid.avenue_of(lot) for lot in self._only_better(better.open)}):
            missing = grid.avenue_lots(avenue) & ~better.open
            is_free = not bits.has(state.hotels_taken, avenue)
            if not missing:
                size = "large" if is_free else "small"
                points = better.value(COLUMN_NAMES.index(size))
                yield Remark("merit", "hotels", 2, TEXT(f"why_{size}_hotel", avenue=avenue + 1, points=points))
            elif bits.count(missing) == 1 and is_free and bits.count(grid.avenue_lots(avenue) & ~played.open) > 1:
                near = TEXT("why_near_hotel", avenue=avenue + 1, lot=LOT_NAMES[bits.lowest(missing)])
                yield Remark("merit", "hotels", 0.5, near, ("hotels",))
            if is_free and not missing and (racers := self._racers(avenue)):
                yield Remark("fault", "hotels", 2.5, TEXT("why_race", avenue=avenue + 1, seat=racers[0]), ("hotels",))

    def _racers(self, avenue: int) -> list[int]:
        """The rivals who lacked one lot of the avenue as the round began."""
        lacking = [bits.count(grid.avenue_lots(avenue) & ~sheet.open) for sheet in self._state.shown]
        return [seat for seat, count in enumerate(lacking) if count == 1 and seat != self._seat]

    def _streaks(self) -> Iterator[Remark]:
        rivals = self._state.rivals(without=self._seat)
        for street, name in enumerate(STREET_NAMES):
            was, played, better = (streaks.best(each, street) for each in self._sheets)
            if played < min(was, better):
                broken = TEXT("why_streak_broken", street=name, was=was, length=played)
                yield Remark("fault", "streaks", int(1 + was - played), broken, ("streaks",))
            elif played == was > 1 and (blocked := self._blocked(street)):
                capped = TEXT("why_streak_blocked", street=name, length=was, number=blocked[0])
                yield Remark("fault", "streaks", 1, capped, ("streaks",))
            if better > max(played, was, 1):
                if self._state.players == 1:
                    longer = TEXT("why_streak", street=name, length=better)
                else:
                    longer = TEXT("why_streak_race", street=name, length=better, rival=rivals.streaks[street])
                yield Remark("merit", "streaks", int(better - played), longer, ("streaks",))

    def _blocked(self, street: int) -> list[int]:
        """The numbers that would lengthen the street's best streak, and that only the played plan keeps from it."""
        was, played, better = (_lengthening(sheet, street) for sheet in self._sheets)
        return sorted((was & better) - played)

    def _projects(self) -> Iterator[Remark]:
        for pile, project in enumerate(self._state.projects):
            if self._played.prize(pile):
                continue
            was, played, better = (projects.lacking(sheet, project) for sheet in self._sheets)
            if points := self._better.prize(pile):
                met = TEXT("why_project_met", project=PROJECT_NAMES[project], points=points)
                yield Remark("merit", "projects", 3, met)
            elif better < min(was, played):
                have, need = projects.progress(self._better, project)
                nearer = TEXT("why_project", project=PROJECT_NAMES[project], have=have, need=need)
                yield Remark("merit", "projects", 0.5, nearer, ("projects",))

    def _limousine(self) -> Iterator[Remark]:
        setup, played, better = self._state.setup, self._played.limo, self._better.limo
        away, cost = limousine.moves_home(played), -limousine.stranded_points(self._played)
        if can_get_home(better) and not can_get_home(played):
            yield Remark("fault", "limo", 4, TEXT("why_cut_off", count=away, points=cost), ("limo",))
        elif away > max(limousine.moves_home(better), limousine.moves_home(self._before.limo)):
            yield Remark("fault", "limo", 0.5, TEXT("why_far_from_home", count=away, points=cost), ("limo",))
        if better.is_home() and not played.is_home():
            yield Remark("merit", "limo", 2, TEXT("why_home", points=cost), ("limo",))
        elif played.is_home() and not better.is_home():
            yield Remark("fault", "limo", 2, TEXT("why_home_early"), ("limo",))
        passed = better.passed & ~played.passed
        if casinos := passed & (setup.vip | setup.fountain):
            yield Remark("merit", "limo", 1.5, TEXT("why_casinos", lots=_names(casinos)), ("limo",))
        if casinos := passed & setup.money:
            money = TEXT("why_money", lots=_names(casinos), money=setup.casino_money * bits.count(casinos))
            yield Remark("merit", "debt", 1, money, ("debt",))
        if casinos := better.passed & ~passed & self._better.open & ~self._played.open & (setup.vip | setup.fountain):
            yield Remark("merit", "limo", 1.5, TEXT("why_opens_casino", lots=_names(casinos)), ("limo",))

    def _ribbons(self) -> Iterator[Remark]:
        was, played, better = self._before, self._played, self._better
        if played.spent > better.spent:
            spent = TEXT("why_bonus_spent", cost=played.spent - was.spent, left=played.unspent())
            yield Remark("fault", "ribbons", 2.5, spent)
        elif better.spent > played.spent:
            yield Remark("merit", "ribbons", 1.6, self._bonus(better.spent - was.spent))
        elif better.ribbons > played.ribbons:
            yield Remark("merit", "ribbons", 1.8, TEXT("why_ribbon", left=better.unspent()))

    def _bonus(self, cost: int) -> Message:
        better = self._better
        if better.turn_copy != moves.NO_MOVE:
            return TEXT("why_copy", cost=cost, lot=LOT_NAMES[moves.copy_target(better.turn_copy)])
        if moves.is_swap(better.turn_end):
            return TEXT("why_swap", cost=cost, effect=EFFECT_NAMES[moves.effect_used(better.turn_end)])
        lot = moves.write_lot(better.turn_write)
        printed = better.number(lot) - moves.write_adjustment(better.turn_write)
        return TEXT("why_adjust", cost=cost, printed=printed, number=better.number(lot), lot=LOT_NAMES[lot])

    def _debts(self) -> Iterator[Remark]:
        debts = bank.own_debts(self._played)
        if debts > bank.own_debts(self._better):
            figures = {"count": debts, "money": bank.money(self._played), "points": -self._state.setup.debt_penalty}
            yield Remark("fault", "debt", 1, TEXT("why_debts", **figures), ("debt",))

    def _effects(self) -> Iterator[Remark]:
        played, better, used = self._played, self._better, _effect(self._better)
        if played.turn_end == moves.DONE and used is not None:
            effect = EFFECT_NAMES[turn.chosen_effect(played, self._state.offer)]
            yield Remark("fault", "effects", 2.8, TEXT("why_no_effect", effect=effect))
        move = moves.unswapped(better.turn_end)
        if used is None or move == moves.unswapped(played.turn_end):
            return
        if used == IMPROVE:
            column = move - moves.IMPROVEMENTS
            name, values = COLUMN_NAMES[column], {"was": self._before.value(column), "value": better.value(column)}
            yield Remark("merit", "effects", 1.5, TEXT("why_improve", column=name, **values), (COLUMN_LINES[name],))
        elif used == CRANE:
            lot = move - moves.CRANES
            about = {"lot": LOT_NAMES[lot], "avenue": grid.avenue_of(lot) + 1}
            if golf.is_in_play(better, lot):
                yield Remark("merit", "effects", 2.5, TEXT("why_crane_hole", **about))
            else:
                yield Remark("merit", "effects", 1.5, TEXT("why_crane", **about))

    def _only_better(self, lots: int) -> list[int]:
        return bits.listed(lots & ~self._played.open)


def _effect(sheet: Sheet) -> int | None:
    return moves.effect_used(sheet.turn_end) if moves.is_effect(sheet.turn_end) else None


def _lengthening(sheet: Sheet, street: int) -> set[int]:
    numbers, length = sheet.numbers_in[street], streaks.best(sheet, street)
    fitting = [number for number in range(NUMBERS) if sheet.fits[number] & grid.street_lots(street)]
    return {number for number in fitting if streaks.longest(numbers | bits.bit(number), streaks.ANY) > length}


def _unfillable(gaps: list[Gap]) -> int:
    return sum(gap.unfillable for gap in gaps)


def _names(lots: int) -> list[str]:
    return [LOT_NAMES[lot] for lot in bits.listed(lots)]


def _span(gap: Gap) -> str:
    return _range(LOT_NAMES[gap.lots[0]], LOT_NAMES[gap.lots[-1]])


def _range(first: str, last: str) -> str:
    return first if first == last else f"{first}\N{EN DASH}{last}"
