import io
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import serai
from tests.browser.scenes import before_the_last_move
from tests.browser.vegas.playing import as_shown, before
from tests.support.browser import SIZES, Table, call
from tests.support.games import cut, random_game

WITH_A_LESSON = [(1280, 584), (390, 584), (320, 488)]
"""These leave the board what the first three `SIZES` do beside a lesson's text."""
SPILT = """() => [...document.querySelectorAll(".vegas, .vegas :is(.lines, .hand, .caption, .leaderboard, .standings)")]
  .filter((each) => each.scrollHeight > each.clientHeight + 3 || each.scrollWidth > each.clientWidth + 3)
  .map((each) => each.className)"""
AS_PLACED = """() => [...document.querySelectorAll(".leaderboard li")]
  .sort((a, b) => a.offsetLeft - b.offsetLeft || a.offsetTop - b.offsetTop)
  .map((row) => row.querySelector(".score").textContent)"""


def check_board(visitor, size):
    visitor.resize(size)
    visitor.check_one_screen()
    visitor.check_fit()
    assert visitor.page.evaluate(SPILT) == [], size


@cache
def crowded(edition="serai-1", seed=0):
    """Records of a game for five, where seat 0 has the most moves of each kind that takes room."""
    record = random_game("vegas", 5, seed=seed, edition=edition).record()
    game, largest = serai.from_record(cut(record, 4)), {}
    for index, event in enumerate(record["events"][4:], 4):
        if "move" not in event:
            break
        for kind, count in Counter(move.split()[0] for move in game.legal_moves(0)).items():
            largest[kind] = max(largest.get(kind, (0, 0)), (count, index))
        game.play(event["seat"], event["move"])
    kinds = "borrow", "write", "improve", "show", "limo"
    if not largest.keys() >= set(kinds):
        return crowded(edition, seed + 1)
    return {kind: cut(record, largest[kind][1]) for kind in kinds}


@pytest.mark.parametrize(("language", "dark", "edition"), [("en", False, "serai-2"), ("ja", True, "serai-1")])
def test_the_largest_positions_fit_every_screen(visit, language, dark, edition):
    player = visit(language=language, dark=dark)
    positions = {kind: (record, 0) for kind, record in crowded(edition).items()} | {"swap": before("swap .*", 90)[:2]}
    for kind, (record, seat) in positions.items():
        player.sit_at(record, seat)
        if kind == "write":
            player.pick(player.page.locator('[data-target^="pair-"][data-legal="true"]').first)
        for size in [*SIZES, (900, 640), *WITH_A_LESSON]:
            check_board(player, size)
            if (kind, size) in {("borrow", "phone"), ("write", "laptop"), ("improve", "phone")}:
                player.check_screen()


def test_a_phone_shows_what_the_projects_ask_and_the_bots_whole_names(visit):
    player = visit(by="touch", size="phone")
    player.sit_at(random_game("vegas", 4, steps=4), others="easy")
    expect(player.page.locator(".goals .condition").filter(visible=True)).to_have_count(3)
    expect(player.page.locator(".rival .name")).to_have_text([f"Easy bot {number}" for number in (1, 2, 3)])
    check_board(player, "phone")


def test_a_game_cut_short_tells_no_ending_and_no_running_score(visit):
    player = visit(size="laptop")
    player.sit_at(serai.new_game("vegas", 2, seed=1))
    player.act("players")
    player.press("Abort the game")
    player.act("agree")
    expect(player.page.locator(".vegas-score")).to_contain_text("Final score")
    expect(player.page.locator(".vegas-ending")).to_have_count(0)


def test_the_finale_crowns_no_seat_that_was_forfeited(visit):
    record, seat, move = before_the_last_move("vegas", 5)
    ranks = random_game("vegas", 5).result().ranks
    best = ranks.index(1)
    room = visit(size=(1280, 720))
    table = room.sit_at(record)
    room.page.goto(f"{table.path}?screen")
    table.call("POST", "/resign", best, json={"seat": best})
    if seat != best:
        table.play(seat, move)
    names = [player["name"] for player in table.answer()["players"]]
    expect(room.page.locator(".finale h2")).to_have_text(f"{names[ranks.index(2)]} wins!")
    expect(room.page.locator(f'.leaderboard [data-sheet="{best}"]').get_by_label("Forfeited")).to_be_visible()


def test_details_open_over_the_board_without_moving_it(visit):
    player = visit(by="touch", size="phone")
    player.sit_at(crowded()["write"])
    city = player.page.locator(".seated > .city-frame")
    place = city.bounding_box()
    details = {".score-strip": "If the game ended now", ".goals": "points: first", ".round": "round", ".rival": "Golf"}
    for opener, words in details.items():
        player.pick(player.page.locator(opener).first)
        expect(player.page.get_by_role("dialog")).to_contain_text(words)
        assert city.bounding_box() == place
        if opener == ".rival":
            player.check_screen()
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize(("players", "cities"), [(5, 5), (12, 8), (50, 6)])
def test_the_partys_screen_shows_real_cities_and_ranks_everyone(visit, players, cities):
    game = random_game("vegas", players, steps=8 * players)
    room = visit(size="laptop")
    table = room.sit_at(game, others="local")
    room.stop_the_clock()
    room.page.goto(f"{table.path}?screen")
    room.page.clock.run_for(1000)
    expect(room.page.locator(".exhibit .city")).to_have_count(cities)
    room.sees(f"{players - len(game.to_act)} of {players} ready")
    totals = sorted((standing["total"] for standing in game.guide(None)["details"]["standings"]), reverse=True)
    assert room.page.evaluate(AS_PLACED) == [as_shown(total) for total in totals]

    names = room.page.locator(".exhibit .name")
    shown = names.all_inner_texts()
    room.page.clock.run_for(9000)
    later = names.all_inner_texts()
    assert later[: cities // 2] == shown[: cities // 2]
    assert (later == shown) == (cities == players)

    room.page.clock.resume()
    for size in ["laptop", (1280, 720)]:
        check_board(room, size)
    if players == 12:
        room.check_screen()
    room.pick(f'.leaderboard [data-sheet="{players - 1}"]')
    expect(room.page.get_by_role("dialog").locator(".city-frame")).to_be_visible()


def test_the_partys_screen_tells_what_is_won_and_ends_with_a_finale(visit):
    record, seat, move = before_the_last_move("vegas", 5)
    room = visit(size="laptop")
    table = room.sit_at(record)
    room.page.goto(f"{table.path}?screen")
    expect(room.page.locator(".awaited .name")).to_have_count(1)
    table.play(seat, move)
    view = table.view()
    names = [player["name"] for player in table.answer()["players"]]
    expect(room.page.locator(".finale h2")).to_contain_text(names[view["result"]["ranks"].index(1)])
    avenue = [entry["params"]["avenue"] for entry in view["log"] if entry["code"].endswith("_hotel")][-1]
    expect(room.page.locator(".news")).to_contain_text(f"hotel, avenue {avenue}")
    check_board(room, "laptop")


def test_the_partys_host_lets_bots_stand_in_from_the_screen_and_from_the_players(visit):
    room = visit(size="laptop").enrol("Host")
    tables, names = f"{room.site}/api/tables", ["Here", "Gone", "Asleep", "Late", "Lost", "Busy"]
    table = call("POST", tables, room.token, json={"game": "vegas", "seats": ["human"] * len(names), "sit": False})
    guests = [call("POST", f"{room.site}/api/players", json={"name": name})["token"] for name in names]
    for guest in guests:
        call("POST", f"{tables}/{table['id']}/join", guest)
    party = Table(room.site, table, guests)
    party.play(0, "borrow")
    room.page.goto(party.path)
    awaited = room.page.locator(".awaited")
    expect(awaited.locator("p > *")).to_have_text(["Waiting for", "Gone", "Asleep", "Late", "2 more"])
    room.pick(awaited.get_by_role("button", name="Gone"))
    room.act("agree")
    expect(awaited.get_by_role("button")).to_have_text(["Asleep", "Late", "Lost", "Busy"])

    room.act("players")
    offers = room.page.locator(".people li").filter(has=room.page.get_by_role("button", name="Let a bot stand in"))
    expect(offers.locator("bdi")).to_have_text(names[2:])
    room.pick(offers.last.get_by_role("button", name="Let a bot stand in"))
    room.act("agree")
    expect(offers.locator("bdi")).to_have_text(names[2:-1])
    absences = [player["absence"] for player in party.answer()["players"]]
    assert absences == [None, "handed_over", None, None, None, "handed_over"]


def test_a_replay_names_whose_city_it_shows_and_the_result_keeps_the_bots_names(visit):
    player = visit(by="touch", size="phone")
    table = player.sit_at(random_game("vegas", 4), others="easy")
    expect(player.page.locator(".by-columns thead bdi")).to_have_text(["North", "Easy 1", "Easy 2", "Easy 3"])
    expect(player.page.locator(".city-owner")).to_have_count(0)
    player.spare_the_coach()
    player.page.goto(f"{table.path.replace('tables', 'replays')}?at=40&seat=2")
    expect(player.page.locator(".city-owner")).to_have_text("Easy bot 2's sheet")
    check_board(player, "phone")


def test_a_refusal_leaves_the_lessons_text_in_view(visit):
    learner = visit()
    learner.sit_at(random_game("vegas", 2, steps=2), others="local", lesson=0)
    for size in SIZES:
        learner.resize(size)
        learner.page.locator('[data-target="pair-1"]').dispatch_event("click")
        note, lesson = learner.note.bounding_box(), learner.page.locator(".lesson").bounding_box()
        apart = [
            one[start] + one[length] <= other[start]
            for one, other in [(note, lesson), (lesson, note)]
            for start, length in [("x", "width"), ("y", "height")]
        ]
        assert any(apart), size


def in_one_ink(page, lot):
    """A lot with no colour of its own. Each is drawn on the same spot, so that only its shape can differ."""
    target = page.locator(f'[data-target="lot-{lot}"]')
    target.evaluate("""lot => {
      for (const each of lot.closest(".lots").children) each.style.display = each.contains(lot) ? "" : "none";
      lot.parentNode.setAttribute("transform", "translate(300 132)");
      for (const part of lot.querySelectorAll("*")) part.style.setProperty("--tone", "white");
    }""")
    return Image.open(io.BytesIO(target.screenshot())).convert("L")


def difference(one, other):
    """In shades of grey out of 255, for the average pixel."""
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def test_each_kind_of_lot_is_told_by_its_shape_in_greyscale(visit):
    game, seat, _ = before("borrow")
    player = visit()
    player.sit_at(game, seat)
    lots = {"plain": "B4", "crane": "B7", "star": "B3", "vip": "B9", "fountain": "B2", "money": "A10"}
    pictures = {kind: in_one_ink(player.page, lot) for kind, lot in lots.items()}
    assert difference(pictures["vip"], in_one_ink(player.page, "C4")) < 1
    for one, other in combinations(lots, 2):
        assert difference(pictures[one], pictures[other]) > 3, (one, other)


def test_a_loss_of_two_digits_fits_its_line_of_the_score(visit):
    player = visit()
    player.sit_at(before_the_last_move("vegas", 2)[0])
    loss = player.page.locator(".line .points", has_text=re.compile("\N{MINUS SIGN}[0-9]{2}")).first
    assert loss.evaluate("(points) => points.scrollWidth - points.clientWidth") == 0
