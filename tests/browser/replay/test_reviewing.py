import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import serai
from serai.bots import Rng, Search
from serai.coach.reasons import explain
from serai.coach.text import TEXT
from tests.browser.replay.scenes import open_reviewed, stands_at, wasted_turn
from tests.support.browser import call
from tests.support.games import cut

GAME = wasted_turn()
GAMES = Path(__file__).parents[3] / "web" / "src" / "games"


def with_a_mistake(visitor, path, best, **more):
    """Opens the server's review with a known verdict on the first turn, so that no test relies on the search."""

    def plant(route):
        answer = route.fetch().json()
        if review := answer["review"]:
            reason = TEXT("more_points", points=6, line="white", source="")
            review["moves"][0].update(best=best, grade="mistake", graded_by="chance", loss=0.12, reason=reason)
            review["moves"][0].pop("explanation", None)
            review["moves"][0].update(more)
            review["moves"][1].update(grade="good", best=["place coin blue"])
            review["players"][0]["costliest"] = [0]
        route.fulfill(json=answer)

    visitor.page.route(f"**/api{path}/review", plant)
    open_reviewed(visitor, path)


def own_colour():
    return GAME.events()[5]["move"].split()[-1]


def test_the_report_shows_the_coachs_figures_and_the_graph_leads_to_a_move(visit, replay_of):
    me, path = visit(dark=True), replay_of(GAME)
    open_reviewed(me, path)
    review = call("GET", f"{me.site}/api{path}/review")["review"]
    accuracies = me.page.locator(".report-players td:first-of-type").all_inner_texts()
    assert [int(text[:-1]) for text in accuracies] == pytest.approx([p["accuracy"] for p in review["players"]], abs=0.5)
    plot = me.page.locator(".graph-plot")
    plot.click(position={"x": plot.bounding_box()["width"] / 3, "y": 10})
    stands_at(me, 6)
    me.page.get_by_label("Moves", exact=True).check()
    expect(me.page.locator(".moves .grade")).to_have_count(2)
    me.check_screen()


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        ("en", "About 6 points more from the tallest white tower"),
        ("zh-TW", "可從最高的白塔多得約 6 分"),
        ("ja", "最も高い白の塔で約6点多く得られます"),
    ],
)
def test_a_costly_decision_shows_the_better_move_on_the_board_and_why(visit, replay_of, language, reason):
    me = visit(by="touch", language=language)
    with_a_mistake(me, replay_of(GAME), [f"place bank {own_colour()}"])
    me.pick(".costly .button:last-child")
    me.sees(reason)
    expect(me.page.locator('[data-target="area-bank"][data-highlighted]')).to_be_visible()
    me.check_screen()


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_try_again_lets_the_player_find_the_move(visit, replay_of, by):
    me = visit(by=by)
    with_a_mistake(me, replay_of(GAME), [f"place bank {own_colour()}"])
    me.page.keyboard.press("Escape")

    def try_area(area):
        me.act("retry")
        me.page.wait_for_selector('[data-acting="true"]')
        expect(me.page.locator("[data-highlighted]")).to_have_count(0)
        me.pick(me.page.locator(f'[data-target="card-{own_colour()}"]').last)
        me.choose(f"area-{area}")
        me.confirm()

    try_area("patronage")
    expect(me.prompt.locator(".grade")).to_be_visible()
    try_area("bank")
    me.sees("You found the coach's move")


def test_next_mistake_leads_to_the_reasons_and_the_next_turns_of_both_lines(visit, replay_of):
    start, best = serai.from_record(cut(GAME.record(), 5)), [f"place bank {own_colour()}"]
    search = Search(start.view(0), Rng(0))
    plans = [search.candidate([start.rules.move_numbers[move]]) for move in (f"place coin {own_colour()}", best[0])]
    explanation = explain(search, *plans, 20_000, Rng(0))
    me = visit(by="touch", size="phone")
    with_a_mistake(me, replay_of(GAME), best, explanation=explanation)
    me.page.keyboard.press("Escape")
    me.act("next")
    stands_at(me, 6)
    expect(me.page.locator('[data-action="better"]')).to_have_count(0)
    me.sees("Year 1")
    me.check_one_screen()
    me.act("next-mistake")
    stands_at(me, 5)
    me.act("better")
    me.act("why")
    me.sees("The better move gets 8 coins, and yours only 5.")
    expect(me.page.locator(".continuations li")).to_have_count(
        len(explanation["played"]["log"] + explanation["better"]["log"])
    )
    me.check_screen()


def test_any_move_can_be_tried_and_played_on_from(visit, replay_of):
    me = visit(by="keyboard")
    me.page.route("**/review", lambda route: route.fulfill(json={"status": "done", "ahead": 0, "review": None}))
    me.page.goto(f"{replay_of(GAME)}?at=7&seat=0")
    stands_at(me, 7)
    me.act("try")
    me.page.wait_for_selector('[data-acting="true"]')
    me.pick(me.page.locator('.target[data-legal="true"]').last)
    me.confirm()
    expect(me.prompt.locator(".grade")).to_be_visible()
    me.act("play-on")
    me.press("Start the game")
    me.page.wait_for_url(re.compile("/tables/"))
    me.act("log")
    me.sees("Guest buys")


def test_a_crowd_has_a_line_each_but_only_a_few_in_the_legend(visit, replay_of):
    game = serai.new_game("vegas", 50, seed=1)
    game.play(0, "borrow")
    me = visit(by="touch")
    open_reviewed(me, replay_of(game))
    expect(me.page.locator(".graph polyline")).to_have_count(50)
    expect(me.page.locator(".graph-legend li")).to_have_count(4)
    me.pick(me.page.locator(".graph-legend button").last)
    expect(me.page.locator('.graph polyline[data-focus="true"]')).to_have_count(1)
    expect(me.page.locator('.graph-legend [aria-pressed="true"]')).not_to_contain_text("North")
    me.check_fit()


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_game_words_every_reason_and_every_secret(name):
    words = json.loads((GAMES / name / "locales" / "en.json").read_text(encoding="utf-8"))
    game = serai.new_game(name, 2, 0)
    assert {line: words[f"{name}.source.{line}"] for line in game.rules.line_sources} == game.rules.line_sources
    topics = json.loads((GAMES / name / "coaching" / "locales" / "en.json").read_text(encoding="utf-8"))
    assert {f"{name}.topic.{topic}" for topic in game.rules.commentator().advice} <= topics.keys()
    assert {f"{name}.secret.{secret['kind']}" for secret in game.rules.secrets(game.state)} <= words.keys()
