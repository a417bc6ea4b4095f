"""Positions for the tests of Asara's rules."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import serai
from serai.games.asara.editions.model import AsaraEdition
from serai.games.asara.present.notation import TILES, card_bag
from serai.games.asara.rules import bags, towers
from serai.games.asara.rules.names import BUILD, CARD_COLOURS, CARDS, KINDS, PILES


def asara_with(
    *,
    players=2,
    hand="blue blue blue blue blue blue",
    other_hands=(),
    coins=20,
    screen=(),
    skylines=(),
    markets=None,
    piles=None,
    taken_plots=(),
    year=1,
    **options,
):
    """Seat 0 is to place. The others have no cards unless they are given some, so it moves again and again.

    A skyline lists a seat's towers, each as its tiles. The log knows nothing of all this: look with `board`.
    """
    game = serai.new_game("asara", players, seed=0, **options)
    state = game.state
    state.year = year
    for player, cards in zip(state.seats, [hand, *other_hands, "", "", ""], strict=False):
        player.hand = card_bag(cards.split())
    state.seats[0].coins = coins
    for kind, face in map(TILES.get, screen):
        state.seats[0].screen[kind] += bags.one(face)
    for player, skyline in zip(state.seats, skylines, strict=False):
        for tiles in skyline:
            player.raise_tower(_tower(tiles))
    for name, tiles in (markets or {}).items():
        state.markets[KINDS.index(name)] = bags.of([TILES[tile][1] for tile in tiles])
    for name, items in (piles or {}).items():
        order = [CARD_COLOURS.index(item) if name == "cards" else TILES[item][1] for item in items]
        state.piles.stack(PILES.index(name), vec[i64](order))
    for plot in taken_plots:
        state.areas.place(1, BUILD, CARD_COLOURS.index("blue"))
        state.areas.fill_plot(plot)
    return game


def _tower(tiles):
    (_, base), (_, turret), *added = map(TILES.get, tiles.split())
    built = towers.started(base, turret)
    for kind, face in added:
        built = towers.extended(built, kind, face)
    return built


def tower(colour, height=2, lit=0):
    return f"{colour}-base {colour}-turret" + f" {colour}-window" * (height - 2) + f" {colour}-lit" * lit


def dealt(players=2, tops=None, **options):
    """A real game, whose piles were shuffled so that the given items came out on top."""
    record = serai.new_game("asara", players, seed=0, **options).record()
    for shuffle in record["events"]:
        top = (tops or {}).get(shuffle["shuffle"], [])
        for item in top:
            shuffle["order"].remove(item)
        shuffle["order"][:0] = top
    return serai.from_record(record, seed=0)


def edition_with(**changes):
    """The built-in edition with some figures changed: `edition_with(cards__per_colour=7)`."""
    edition = AsaraEdition.load().model_dump(mode="json") | {"name": "Changed"}
    for path, value in changes.items():
        *tables, key = path.split("__")
        table = edition
        for name in tables:
            table = table[name]
        table[key] = value
    return edition


def play(game, *moves):
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def legal(game, start=""):
    return [move for move in game.legal_moves(game.to_act[0]) if move.startswith(start)]


def refusal(game, move):
    """The code that the move is refused with."""
    with pytest.raises(serai.IllegalMove) as refused:
        play(game, move)
    return refused.value.code.removeprefix("asara.")


def board(game, seat=0):
    return game.rules.board(game.state, seat)


def own(game, key, seat=0):
    return board(game, seat)["players"][seat][key]


def pile(state, name):
    """A pile's true order."""
    number = PILES.index(name)
    names = CARD_COLOURS if number == CARDS else {face: text for text, (kind, face) in TILES.items() if kind == number}
    return [names[item] for item in state.piles.listed(number)]


def shuffles(game, since):
    return [event["shuffle"] for event in game.events(since) if "shuffle" in event]
