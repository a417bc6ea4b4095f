import re

from playwright.sync_api import expect

from serai.coach.shipped import shipped

PUZZLES = list(shipped("asara").values())


def test_a_puzzle_is_solved_by_its_best_plan_and_then_counted(visit):
    puzzle = next(each for each in PUZZLES if re.fullmatch(r"place (recruit|bank) \w+", each.solution["right"][0][0]))
    _, area, colour = puzzle.solution["right"][0][0].split()
    me = visit(by="keyboard", size="laptop")
    me.page.goto(f"/puzzles/{puzzle.id}")
    me.settle()
    me.sees(f"Puzzle {PUZZLES.index(puzzle) + 1} · Year {puzzle.game().state.year}")
    me.pick(me.page.locator(f'[data-target="card-{colour}"]').last)
    me.choose(f"area-{area}")
    me.confirm()
    me.sees("That is right")
    me.check_one_screen()
    me.act("puzzles")
    me.sees(f"1 of {len(PUZZLES)} solved")
    me.check_screen()


def test_giving_up_shows_the_solution_and_why_and_leads_on(visit):
    me = visit(by="touch", size="phone", language="ja", double=True)
    me.page.goto("/puzzles")
    me.pick('[data-game="vegas"] [data-action="shipped"]')
    me.settle()
    me.check_one_screen()
    me.act("give-up")
    expect(me.page.locator(".target[data-highlighted]").first).to_be_visible()
    me.act("why")
    expect(me.page.locator(".reasons > ul li").first).to_have_text(re.compile("[ぁ-ん]"))
    me.check_screen()
    me.page.keyboard.press("Escape")
    me.act("next-puzzle")
    me.sees("第2問")
