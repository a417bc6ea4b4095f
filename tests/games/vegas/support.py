"""Positions for tests, set up with only what matters."""

import pytest

import serai
from serai.games.vegas.rules import cards, writing
from serai.games.vegas.rules.bonuses import take as take_bonus
from serai.games.vegas.rules.names import (
    COLUMN_NAMES,
    DIRECTION_NAMES,
    EFFECT_NAMES,
    LOT_NAMES,
    LOT_NUMBERS,
    PROJECT_NAMES,
    SIDE_NAMES,
)
from serai.games.vegas.rules.setup import avenues_numbered, lots_named

FAR_OFF = ("all-cranes", "two-streets", "seven-hotels")


def vegas_with(pairs="7-crane", projects=FAR_OFF, rivals=(), votes="", edition=None, **marks):
    """Round 1, with these marks on seat 0's sheet. Each rival is a dict of marks, and by default all decline."""
    sheets = [marks, *rivals]
    game = serai.new_game("vegas", len(sheets), seed=0, edition=edition)
    for seat, vote in enumerate(votes.split() or ["decline"] * len(sheets)):
        game.play(seat, vote)
    for pile, name in enumerate(projects):
        game.state.projects[pile] = PROJECT_NAMES.index(name)
    for seat, wanted in enumerate(sheets):
        mark(game.state.sheets[seat], **wanted)
        game.state.show(seat)
    offer(game, pairs)
    return game


def mark(sheet, numbers="", built="", staged="", ribbons=0, bonuses=0, steps=None, limo="", large=(), small=()):
    """`numbers` reads "B9=6 B2=1", in the order of play."""
    sheet.unbuilt &= ~lots_named(built.split())
    for entry in numbers.split():
        lot, number = entry.split("=")
        sheet.unbuilt &= ~lots_named([lot])
        writing.write(sheet, LOT_NUMBERS[lot], int(number))
    sheet.staged = lots_named(staged.split())
    sheet.ribbons = ribbons
    for _ in range(bonuses):
        take_bonus(sheet)
    for column, count in (steps or {}).items():
        sheet.move_on((COLUMN_NAMES + SIDE_NAMES).index(column), count)
    for first, second in limo.split():
        sheet.limo.drive(DIRECTION_NAMES.index(first), DIRECTION_NAMES.index(second))
    sheet.large_hotels = avenues_numbered(large)
    sheet.small_hotels = avenues_numbered(small)


def street(name, numbers):
    """The `numbers` of a street from avenue 1 on, where "." is left as it is."""
    return "".join(f"{name}{avenue}={word} " for avenue, word in enumerate(numbers.split(), 1) if word != ".")


def opened(lots):
    """The `numbers` that open these lots, each with its avenue's number."""
    return "".join(f"{lot}={lot[1:]} " for lot in lots.split())


def all_but(lots):
    return opened(" ".join(lot for lot in LOT_NAMES if lot not in lots.split()))


def offer(game, pairs):
    """Change this round's pairs. If only one is named, all three are alike."""
    game.state.offer = 0
    for pair, text in enumerate((pairs.split() * 3)[:3]):
        number, effect = text.split("-")
        game.state.offer |= cards.offered(pair, int(number), EFFECT_NAMES.index(effect))


def play(game, *moves, seat=0):
    for move in moves:
        game.play(seat, move)


def legal(game, start="", seat=0):
    return [move for move in game.legal_moves(seat) if move.startswith(start)]


def refusal(game, move, seat=0):
    with pytest.raises(serai.IllegalMove) as refused:
        game.play(seat, move)
    return str(refused.value)


def board(game, seat=0):
    return game.rules.board(game.state, seat)


def sheet(game, seat=0):
    return board(game, seat)["sheet"]


def details(game, seat=0):
    return game.guide(seat)["details"]


def standing(game, seat=0):
    return details(game, seat)["standing"]


def points(game, line):
    """Each seat's line of the score, if the game ended now."""
    return [breakdown[line] for breakdown in game.state.breakdowns()]


def edition_with(**tables):
    """The built-in edition with some figures changed."""
    edition = serai.new_game("vegas", 1).rules.edition_data()
    return edition | {"name": "changed"} | {name: edition[name] | table for name, table in tables.items()}


def stacked(players, seed=0, **tops):
    """A game at its vote, in which the named piles (`projects_3=[...]`, `cards=[...]`) start with these items."""
    record = serai.new_game("vegas", players, seed).record()
    for event in record["events"]:
        top = tops.get(event["shuffle"].replace("-", "_"), [])
        for item in top:
            event["order"].remove(item)
        event["order"][:0] = top
    return serai.from_record(record, seed)


def play_until(game, round_number, level="easy"):
    """To the start of a round, or to the end if that comes first."""
    bot = serai.bot(level, seed=1)
    while not game.is_over and game.state.round < round_number:
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
    return game
