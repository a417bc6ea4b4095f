"""Positions with two plans each, on which every remark of a game is held against the rules."""

import random

import serai
from serai.bots import Rng
from serai.bots.sampling import sample
from tests.games.vegas.support import stacked
from tests.support.twins import twin_of


def alone_with(effect, number_card):
    """Round 1 of Vegas for one, in which pair 1 is the number of one card with the effect of another."""
    game = stacked(1, cards=[f"4-{effect}", number_card])
    game.play(0, "borrow")
    return game


def random_plan(game, seat, draws):
    """Legal moves up to the end of the turn or a step that reveals something. Each kind of move is as likely."""
    state, steps, texts = game.state.copy(), [], game.rules.move_texts
    while True:
        kinds = {}
        for move in state.moves(seat):
            words = texts[move].split()
            kinds.setdefault(tuple(words[: 2 if words[0] == "place" else 1]), []).append(move)
        steps.append(draws.choice(draws.choice(list(kinds.values()))))
        if state.ends_turn(seat, steps[-1]) or state.reveals(seat, steps[-1]):
            return [texts[step] for step in steps]
        state.apply(seat, steps[-1])


def contrasts(name, setups, pairs):
    """Yields a game, the mover, two plans and the remarks on them, at each step of games that `easy` mostly plays."""
    for seed, (players, options) in enumerate(setups):
        game, draws, rng = serai.new_game(name, players, seed, **options), random.Random(seed), Rng(seed)
        while not game.is_over:
            seat = game.to_act[0]
            for _ in range(pairs):
                played, better = (random_plan(game, seat, draws) for _ in range(2))
                if played != better:
                    yield game, seat, played, better, remarks(game.rules, game.state, seat, played, better)
            usual = game.rules.move_texts[game.rules.beginner_move(game.state, seat, rng)]
            game.play(seat, usual if draws.random() < 0.9 else draws.choice(game.legal_moves(seat)))


def remarks(rules, state, seat, *plans):
    steps = [[rules.move_numbers[move] for move in plan] for plan in plans]
    return list(rules.commentator().contrast(state, seat, *steps))


def check_all(name, found, checks, position):
    """Each remark passes the check of its name, and every remark of the game is met."""
    met = set()
    for game, seat, played, better, made in found:
        seen = None
        for remark in made:
            code, params = remark.message["code"].removeprefix(f"{name}."), remark.message["params"]
            assert remark.topic in game.rules.commentator().advice
            seen = seen or position(game, seat, played, better)
            assert checks[code](*seen, **params), (remark.message["text"], played, better)
            met.add(code)
    return met


def check_no_secret_matters(found):
    for game, seat, played, better, made in found:
        guessed = sample(twin_of(game, seat).view(seat), Rng(1))
        assert remarks(game.rules, guessed, seat, played, better) == made
