"""Short games with a plain mistake in them."""

import serai


def wasted_turn():
    """North takes a single coin, and South buys a base."""
    game = serai.new_game("asara", 2, seed=1)
    for seat, start in (0, "place coin"), (1, "place base"), (1, "buy"):
        game.play(seat, next(move for move in game.legal_moves(seat) if move.startswith(start)))
    return game


def one_round(players):
    """The vote, and a round in which everyone writes on the first lot that they can and uses no effect."""
    game = serai.new_game("vegas", players, seed=1)
    for seat in range(players):
        game.play(seat, "decline")
    for seat in range(players):
        game.play(seat, game.legal_moves(seat)[0])
        game.play(seat, "done")
    return game


def stands_at(visitor, position):
    visitor.page.wait_for_selector(f'.table[data-busy="false"][data-at="{position}"]')


def open_reviewed(visitor, path):
    visitor.page.goto(path)
    visitor.settle()
    if not visitor.page.locator(".replay-notes").count():
        visitor.act("notes")
    visitor.page.wait_for_selector(".stage:has(.report-players):not(:has(.review-progress))")
