"""What the coach says of its playouts, against the final boards of those playouts."""

import random
import re
from statistics import fmean

import pytest

import serai
from serai.bots import Rng, Search
from serai.coach import judge, playouts
from serai.coach.reasons import FEWEST_DEALS, explain, trends
from serai.core.commentary import Shift
from serai.core.result import Result
from serai.games.asara.coaching.text import REMARKS as ASARA
from serai.games.vegas.coaching.text import REMARKS as VEGAS
from tests.coach.claims import alone_with, random_plan
from tests.games.vegas.support import play_until
from tests.support.games import random_game

ENOUGH = 10**9


def firsts(details, contest):
    [entries] = [each["entries"] for each in details["contests"] if each["name"] == contest]
    return {entry["seat"] for entry in entries if entry["place"] == 1}


def rival_wins(board, details, own, contest, prize, seat):
    assert [each["prizes"][0] for each in details["contests"] if each["name"] == contest] == [prize]
    return seat in firsts(details, contest) and own not in firsts(details, contest)


def project_met(board, details, own, project):
    return board["sheet"]["projects"][[each["name"] for each in board["projects"]].index(project)] > 0


# Each reads one ended game from the mover's board and guide.
PERCENTAGES = {
    "asara.ends_wins": lambda board, details, own, contest, prize: own in firsts(details, contest),
    "asara.ends_rival_wins": rival_wins,
    "asara.ends_overtaken": rival_wins,
    "vegas.ends_penalty": lambda board, details, own, points: details["standing"]["lines"]["debt"] == -points,
    "vegas.ends_ribbons": lambda board, details, own: details["standing"]["ribbon_place"] == 1,
    "vegas.ends_project": project_met,
    "vegas.ends_streak": lambda board, details, own, street: street in details["standing"]["leads"],
    "vegas.ends_large": lambda board, details, own, avenue: avenue in board["sheet"]["large_hotels"],
    "vegas.ends_race": lambda board, details, own, avenue, seat: (
        avenue in board["sheets"][seat]["large_hotels"] and avenue not in board["sheet"]["large_hotels"]
    ),
}
MEANS = {
    "asara.ends_sections": lambda board, own: board["players"][own]["building"],
    "asara.ends_years": lambda board, own: board["players"][own]["prestige"] - board["players"][own]["building"],
    "asara.ends_unbuilt": lambda board, own: len(board["players"][own]["screen"]),
    "vegas.ends_empty": lambda board, own: board["sheet"]["numbers"].count(None),
    "vegas.ends_holes": lambda board, own: len(board["sheet"]["holes"]),
    "vegas.ends_shows": lambda board, own: sum(board["sheet"]["shows"].values()),
    "vegas.ends_hotels": lambda board, own: len(board["sheet"]["large_hotels"] + board["sheet"]["small_hotels"]),
    "vegas.ends_casinos": lambda board, own: len(set(board["sheet"]["served"]) - {"A2", "A10", "D2", "D10"}),
}


def in_mid_game(name, players=2):
    game, bot = serai.new_game(name, players, 3), serai.bot("easy", 1)
    while name == "asara" and game.state.year < 3:
        game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    return play_until(game, 14) if name == "vegas" else game


def played_out(game, plans, deals, monkeypatch, seed=0):
    monkeypatch.setattr(playouts, "MOST_DEALS", deals)
    search = Search(game.view(game.to_act[0]), Rng(seed))
    steps = [[game.rules.move_numbers[move] for move in plan] for plan in plans]
    return search, playouts.play_out(search, *steps, ENOUGH, Rng(seed))


def two_plans(game):
    draws = random.Random(0)
    return [random_plan(game, game.to_act[0], draws) for _ in range(2)]


@pytest.mark.parametrize(("name", "codes"), [("asara", ASARA), ("vegas", VEGAS)], ids=serai.GAMES)
def test_every_figure_is_what_the_playouts_ended_with(name, codes, monkeypatch):
    game = in_mid_game(name, 3)
    rules, own, commentator = game.rules, game.to_act[0], game.rules.commentator()
    _, deals = played_out(game, two_plans(game), FEWEST_DEALS, monkeypatch)
    ends = {line: [getattr(deal, line).ended for deal in deals] for line in ("played", "better")}
    seen = {line: [(rules.board(end, own), rules.details(end, own)) for end in ends[line]] for line in ends}
    counts = {line: [commentator.measures(end, own) for end in ends[line]] for line in ends}
    met = set()
    for measure in {measure for line in counts.values() for each in line for measure in each}:
        shift = Shift(*(fmean(each.get(measure, 0) for each in counts[line]) for line in ends))
        message = commentator.trend(game.state, own, measure, shift).message
        code, params = message["code"], dict(message["params"])
        said = {line: params.pop(line) for line in ends}
        for line, boards in seen.items():
            if code in MEANS:
                assert said[line] == round(fmean(MEANS[code](board, own) for board, _ in boards), 1), message
            else:
                assert said[line] == round(100 * fmean(PERCENTAGES[code](*end, own, **params) for end in boards))
        if code == "asara.ends_overtaken":
            assert firsts(game.guide(own)["details"], params["contest"]) == {own}
        met.add(code.removeprefix(f"{name}."))
    assert met >= {code for code in codes if code.startswith("ends_")} - {"ends_overtaken"}


def test_a_tower_is_overtaken_only_if_it_leads_now():
    game = in_mid_game("asara")
    commentator, details = game.rules.commentator(), game.guide(0)["details"]
    said = set()
    for contest, name in enumerate(each["name"] for each in details["contests"][:-1]):
        for own in range(2):
            code = commentator.trend(game.state, own, ("rival_wins", contest, 1 - own), Shift(1, 0)).message["code"]
            assert (code == "asara.ends_overtaken") == (firsts(details, name) == {own})
            said.add(code)
    assert len(said) == 2


def test_a_trend_holds_on_fresh_deals_and_is_never_against_the_better_plan(monkeypatch):
    game, plans = alone_with("ribbon", "15-crane"), [["write 1 A1", "done"], ["write 1 A11", "ribbon"]]

    def found(plans, seed):
        deals = played_out(game, plans, 16, monkeypatch, seed)[1]
        made = trends(game.rules.commentator(), game.state, 0, deals)
        return {remark.message["code"]: remark.message["params"] for remark in made}

    for seed in range(2):
        holes = found(plans, seed)["vegas.ends_holes"]
        assert holes["better"] > holes["played"]
    assert "vegas.ends_holes" not in found(plans[::-1], 0)
    assert found([plans[0]] * 2, 0) == {}


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_next_turns_are_a_playouts_own_and_begin_with_the_plan(name, monkeypatch):
    game = in_mid_game(name)
    own, plans, texts = game.to_act[0], two_plans(game), game.rules.move_texts
    search, deals = played_out(game, plans, 4, monkeypatch)
    for plan, playout in zip(plans, playouts.typical(search, deals), strict=True):
        line = playouts.continuation(game.rules, game.rules.commentator(), playout, own)
        steps = [(each.before, step) for each in playout.opening if each.seat == own for step in each.steps]
        moves = [texts[step] for _, step in steps if name == "asara" or texts[step] != "done"]
        told = [entry["params"]["move"] for entry in line["log"] if entry["seat"] == own and "move" in entry["params"]]
        assert [move for move in told if not move.startswith("swap")] == [m for m in moves if not m.startswith("swap")]
        assert [texts[step] for _, step in steps][: len(plan)] == plan
        assert sum(move.startswith(("place", "write", "refuse")) for move in told) == playouts.TURNS_TOLD
        assert line["scores"] == Result.of(playout.ended).scores
        for before, seat, taken in playout.opening:
            assert taken[0] in before.moves(seat)


def test_the_game_that_is_told_does_not_end_against_the_verdict(monkeypatch):
    game = in_mid_game("vegas", 1)
    search, deals = played_out(game, two_plans(game), 4, monkeypatch)
    for winner in deals:
        margins = {id(deal.better): 1 if deal is winner else -1 for deal in deals}
        margins[id(next(deal for deal in deals if deal is not winner).better)] = 20
        monkeypatch.setattr(playouts, "_margin", lambda playout, seat, margins=margins: margins.get(id(playout), 0))
        assert playouts.typical(search, deals) is winner


def test_a_better_move_that_spends_two_cards_owns_up_to_it_last():
    game = serai.new_game("asara", 2, seed=1)
    game.play(0, next(move for move in game.legal_moves(0) if move.startswith("place bank")))
    search, texts = Search(game.view(1), Rng(0)), game.rules.move_texts
    one, two = (
        search.candidate([next(move for move in game.state.moves(1) if re.fullmatch(pattern, texts[move]))])
        for pattern in (r"place coin \w+", r"place bank \w+\W\w+")
    )
    codes = [reason["code"] for reason in explain(search, one, two, 0, Rng(0))["reasons"]]
    assert (codes[0], codes[-1]) == ("asara.why_more_coins", "asara.why_worth_a_pair")


def test_with_no_budget_for_a_playout_the_rules_still_give_reasons():
    search = Search(alone_with("ribbon", "15-crane").view(0), Rng(0))
    plans = [["write 1 A1", "done"], ["write 1 A11", "ribbon"]]
    plans = [search.candidate([search.rules.move_numbers[move] for move in plan]) for plan in plans]
    explanation = explain(search, *plans, 0, Rng(0))
    assert (explanation["playouts"], explanation["played"], explanation["topic"]) == (0, None, "spacing")
    assert "no card fits on A2\N{EN DASH}A11" in explanation["reasons"][0]["text"]


def test_a_game_without_a_commentator_names_a_line_of_the_score(monkeypatch):
    game = alone_with("ribbon", "15-crane")
    monkeypatch.setattr(type(game.rules), "commentator", lambda rules: None)
    assert judge(game.view(0), ["write 1 A1", "done"], budget=4000)["reason"]["code"] == "coach.more_points"


@pytest.mark.parametrize(("name", "first", "then"), [("asara", "Year 1", "Year 2"), ("vegas", "The vote", "Round 1")])
def test_a_review_names_each_turns_year_or_round(name, first, then):
    turns = serai.coach.review(random_game(name, 2, 45).record(), budget=1)["moves"]
    assert list(dict.fromkeys(turn["period"]["text"] for turn in turns))[:2] == [first, then]
