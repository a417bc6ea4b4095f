"""A position's keys, read into a state. What no game could have come to is refused."""

from collections import Counter
from collections.abc import Iterator

from serai.core import bits
from serai.core.errors import BadPosition
from serai.core.messages import Mistake, quoted
from serai.core.mistakes import inside, mistake
from serai.core.position import unknown_seats
from serai.core.state import NO_PILE
from serai.core.text import MISTAKE as CORE
from serai.games.vegas.positions.model import Player, VegasPosition
from serai.games.vegas.positions.text import MISTAKE
from serai.games.vegas.present.notation import CARD_NUMBERS, CARD_TEXTS
from serai.games.vegas.rules import ending, grid, projects
from serai.games.vegas.rules.cards import PAIRS, card_of, effect_of, number_of
from serai.games.vegas.rules.names import EFFECT_NAMES, PROJECT_NAMES
from serai.games.vegas.rules.projects import PILES, THREE_SMALL
from serai.games.vegas.rules.setup import Setup, lots_named
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.scorepad.reading import read_sheet


def public_state(setup: Setup, position: VegasPosition) -> VegasState:
    """What all can see as the round begins. The unseen cards are missing."""
    state = VegasState(setup, len(position.players))
    state.due, state.round = NO_PILE, position.round
    state.acting = 0 if position.over else bits.below(state.players)
    mistakes = [*unknown_seats(state.players, position.seat, "seat"), *_votes(state, position)]
    mistakes += [*_draw_projects(state, position.projects), *_lay_out_cards(state, position)]
    for seat, player in enumerate(position.players):
        sheet, wrong = read_sheet(player, setup)
        wrong = wrong or [*_add_marks(sheet, player), *_count_turns(sheet, player, state)]
        mistakes += [inside(found, "players", seat) for found in wrong]
        state.sheets[seat].copy_from(sheet)
        state.show(seat)
    BadPosition.raise_any(mistakes)
    mistakes = [inside(found, "players", at) for at, sheet in enumerate(state.shown) for found in _awards(state, sheet)]
    if position.over and not any(map(ending.ends_game, state.shown)):
        mistakes.append(mistake(CORE("not_over"), "over"))
    BadPosition.raise_any(mistakes)
    return state


def _votes(state: VegasState, position: VegasPosition) -> Iterator[Mistake]:
    """A seat knows its own `vote`, and all know who `borrowed` once the game is over."""
    is_playing = position.seat is not None and not position.over
    if position.vote is None and is_playing and not state.is_voting():
        yield mistake(CORE("missing"), "vote")
    if position.vote and not is_playing:
        yield mistake(CORE("not_here"), "vote")
    if position.turn and (not is_playing or state.is_voting()):
        yield mistake(CORE("not_here"), "turn")
    for seat, player in enumerate(position.players):
        if player.borrowed and not position.over:
            yield mistake(CORE("not_here"), "players", seat, "borrowed")
        state.borrowers |= player.borrowed << seat


def _draw_projects(state: VegasState, names: list[str]) -> Iterator[Mistake]:
    for pile, name in enumerate(names):
        project = PROJECT_NAMES.index(name) if name in PROJECT_NAMES else None
        is_out_of_reach = state.players == 1 and project == THREE_SMALL
        if project is None or state.setup.project_piles[project] != pile or is_out_of_reach:
            yield mistake(MISTAKE("other_pile", value=quoted(name), pile=pile + 1), "projects")
        else:
            state.projects[pile] = project


def _lay_out_cards(state: VegasState, position: VegasPosition) -> Iterator[Mistake]:
    stacks = state.stacks
    rounds = (state.round - 1) % (stacks.height - 1) + 1 if state.round else 0
    wrong = [
        mistake(CORE("wrong_count", limit=PAIRS if rounds else 0, count=len(given)), key)
        for key, given in (("pairs", position.pairs), ("next_effects", position.next_effects))
        if len(given) != (PAIRS if rounds else 0)
    ]
    if len(position.aside) != PAIRS * rounds:
        miscount = MISTAKE("aside_count", round=state.round, limit=PAIRS * rounds, count=len(position.aside))
        wrong.append(mistake(miscount, "aside"))
    yield from wrong
    if wrong or not rounds:
        return
    cards = [CARD_NUMBERS[card] for card in position.aside]
    for pair, last, effect in zip(position.pairs, cards[-PAIRS:], position.next_effects, strict=True):
        if effect_of(CARD_NUMBERS[pair]) != effect_of(last):
            yield mistake(MISTAKE("pair_effect", item=CARD_TEXTS[last]), "pairs")
        cards.append(card_of(number_of(CARD_NUMBERS[pair]), EFFECT_NAMES.index(effect)))
    deck = Counter(state.setup.cards)
    for card, count in Counter(cards).items():
        if count > deck[card]:
            yield mistake(CORE("out_of_stock", item=CARD_TEXTS[card], count=count, limit=deck[card]))
    for index, card in enumerate(cards):
        stacks.put(index % PAIRS, index // PAIRS, card)
    stacks.top = rounds
    state.offer = stacks.offer()


def _add_marks(sheet: Sheet, player: Player) -> Iterator[Mistake]:
    """Without `copies`, the westmost of equal numbers is the one that was written."""
    if player.copies is not None:
        named, unmatched = lots_named(player.copies), lots_named(player.copies)
        for west in bits.listed(sheet.open & ~sheet.copies):
            run = bits.bit(west)
            while east := grid.east_neighbours(run) & sheet.copies & ~run:
                run |= east
            unmatched = unmatched & ~run if bits.count(run & ~named) == 1 else unmatched | run
        if unmatched:
            yield mistake(MISTAKE("copies"), "copies")
        sheet.copies = named
    sheet.staged, shows = lots_named(player.staged), sum(player.shows.values())
    if sheet.staged & ~(sheet.open & sheet.setup.stars) or bits.count(sheet.staged) != shows:
        yield mistake(MISTAKE("staged", count=shows), "staged")
    if sheet.open & grid.STREET_A and not sheet.holes:
        yield mistake(MISTAKE("no_hole"), "golf")


def _count_turns(sheet: Sheet, player: Player, state: VegasState) -> Iterator[Mistake]:
    """A turn writes one number at most, and uses one effect at most."""
    played = state.round if state.is_over() else max(0, state.round - 1)
    effects = bits.count(sheet.setup.cranes & ~sheet.unbuilt) + sum(player.improved.values())
    effects += sum(player.shows.values()) + len(sheet.limo.route()) // 2
    written = bits.count(sheet.open & ~sheet.copies)
    unexplained = sheet.ribbons - max(0, written - effects)
    refusals = max(0, -(-unexplained // max(1, sheet.setup.refusal_boxes)))
    if (turns := max(written, effects, sheet.bonuses) + refusals) > played:
        yield mistake(MISTAKE("too_early", count=turns, limit=played))


def _awards(state: VegasState, sheet: Sheet) -> Iterator[Mistake]:
    """Hotels and projects depend on who came first, and so on the other sheets."""
    others = [other for other in state.shown if other is not sheet]
    for avenue in bits.listed(sheet.small_hotels):
        if not any(bits.has(other.large_hotels, avenue) for other in others):
            yield mistake(MISTAKE("no_first", avenue=avenue + 1), "large_hotels")
    for pile in range(PILES):
        project, prize = state.projects[pile], sheet.prize(pile)
        first, later = state.setup.first_prizes[project], state.setup.later_prizes[project]
        if prize not in (0, first) and not (prize == later and any(other.prize(pile) == first for other in others)):
            yield mistake(MISTAKE("prize", pile=pile + 1, first=first, later=later), "projects")
        elif not prize and later and not state.is_voting() and not projects.lacking(sheet, project):
            yield mistake(MISTAKE("unscored", pile=pile + 1), "projects")
    if ending.ends_game(sheet) and not state.is_over():
        yield mistake(MISTAKE("ended"))
