"""The owner of a box enters it in the editor."""

# ruff: noqa: RUF001 - Japanese is typed and shown

import io
import time
import tomllib
from functools import reduce

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import serai
from serai.games import find_game
from tests.browser.vegas.playing import make
from tests.support.browser import Table, call
from tests.support.games import EDITIONS
from tests.support.owners import make_owner
from tests.support.server import NO_RATE_LIMITS, running_server

VEGAS = find_game("vegas").edition_type
SHEET = VEGAS.load(EDITIONS["vegas"])


class Editor:
    """The editor's own controls, as a visitor uses them."""

    def __init__(self, visitor, game):
        self.visitor, self.page = visitor, visitor.page
        self.step = self.page.locator("section[data-step]")
        self.page.goto("/")
        visitor.pick(f'a[href="/editions/{game}"]')
        visitor.pick(".card .button.primary")

    def show(self, step):
        self.visitor.pick(f'nav [data-step="{step}"]')
        expect(self.step).to_have_attribute("data-step", step)

    def agree(self, step):
        """Say that the step on show matches the box."""
        expect(self.step).to_have_attribute("data-step", step)
        self.visitor.act("onward")
        expect(self.step).not_to_have_attribute("data-step", step)

    def box(self, at):
        return self.page.locator(f'[data-figure="{at}"]')

    def tap(self, *targets):
        for target in targets:
            self.visitor.pick(f'[data-target="{target}"]')

    def type(self, at, value):
        """Enter a number, a table of them, or a list of either, which is first given the right length."""
        if isinstance(value, int):
            self.box(at).fill(str(abs(value)))
            return
        row = self.page.locator(f'[data-row="{at}"]:has(.length)')
        if row.count():
            more = len(value) - row.locator(".entry").count()
            for _ in range(abs(more)):
                row.locator(f'[data-action="{"lengthen" if more > 0 else "shorten"}"]').click()
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            self.type(f"{at}.{key}", entry)

    def download(self):
        with self.page.expect_download() as saving:
            self.visitor.act("download")
        return saving.value.path()

    def mistakes(self, within=""):
        return self.page.locator(f"{within} [data-mistake]")


def enter_the_city(editor, city):
    page = editor.page
    for step in "cranes", "stars":
        editor.visitor.act("clear")
        editor.tap(*(f"lot-{lot}" for lot in city[step]))
        editor.agree(step)
    editor.visitor.act("clear")
    for kind in "VIP", "Fountain", "Money":
        page.get_by_role("radio", name=kind).check()
        editor.tap(*(f"lot-{lot}" for lot in city[kind.lower()]))
    editor.type("bank.casino", SHEET.bank.casino)
    editor.agree("casinos")
    for hole, (was, par) in enumerate(zip(VEGAS.load(VEGAS.page_default).city.pars, city["pars"], strict=True), 1):
        for _ in range((par - was) % 3):
            page.locator(f'[data-target="hole-{hole}"]').tap()
    editor.agree("pars")
    editor.tap(f"junction-{city['airport']}")
    editor.agree("airport")


def enter_the_rest(editor, sheet):
    page = editor.page
    editor.type("columns", sheet["columns"])
    editor.agree("columns")
    for side, column in sheet["shows"].items():
        editor.type(f"shows.{side}.values", column["values"])
        for box, debt in enumerate(page.locator(f'[data-row="shows.{side}.values"] [data-debt]').all(), 1):
            if (debt.get_attribute("aria-pressed") == "true") != (box in column["debts"]):
                debt.tap()
    editor.agree("shows")
    editor.type("ribbons.boxes", sheet["ribbons"]["boxes"])
    editor.agree("track")
    for effect, numbers in sheet["cards"].items():
        page.get_by_role("radio", name=effect).check()
        editor.visitor.act("clear")
        for number in numbers:
            page.locator(f'[data-add="{number}"]').tap()
    editor.agree("cards")
    editor.show("bonuses")
    editor.type("ribbons", {key: sheet["ribbons"][key] for key in ("refusal", "bonus_costs")})
    editor.agree("bonuses")
    editor.type("bank", {key: sheet["bank"][key] for key in ("start", "loans", "penalty")})
    editor.agree("bank")
    for name in VEGAS.load().projects:
        card = dict(sheet["projects"].get(name, {}))
        page.locator(f'[data-row="projects.{name}"] select').select_option(
            f"Pile {card.pop('pile')}" if card else "Left out"
        )
        editor.type(f"projects.{name}", card)
    editor.agree("projects")
    page.get_by_label("The edition's name").fill(sheet["name"])


@pytest.fixture
def club(tmp_path):
    with running_server(tmp_path, *NO_RATE_LIMITS) as server:
        yield server


def test_an_owner_enters_a_sheet_makes_it_the_clubs_and_finishes_a_rated_game_on_it(visit, club):
    owner, sheet = visit(at=club.url, by="touch", size="phone").enrol("North"), SHEET.model_dump(mode="json")
    page = owner.page
    make_owner(club, call("GET", f"{club.url}/api/me", owner.token)["id"])
    editor = Editor(owner, "vegas")
    enter_the_city(editor, sheet["city"])
    page.reload()
    expect(editor.step).to_have_attribute("data-step", "columns")
    enter_the_rest(editor, sheet)
    assert VEGAS.load(editor.download()) == SHEET
    owner.press("Make it the club's")
    owner.sees("It is the club's default for new tables")
    owner.check_screen()

    page.goto("/")
    owner.pick(page.locator('[data-game="vegas"]').get_by_role("button", name="Play against bots"))
    expect(page.get_by_label("Edition", exact=True)).to_have_value("The other side of town (official)")
    owner.pick(page.get_by_role("radio", name="1", exact=True))
    owner.press("Start the game")
    owner.settle()
    table = Table(club.url, {"id": page.url.rpartition("/")[2]}, [owner.token])
    assert table.view()["edition"] == sheet

    owner.act("rules")
    expect(page.locator("[data-unchecked]")).to_have_attribute("data-unchecked", "0")
    expect(page.locator('[data-topic="ribbon"]')).to_contain_text("the track's 20 boxes. ")
    expect(page.locator('[data-topic="golf"] .hole')).to_have_text(["3", "3", "5", "4", "4"])
    round_ = page.locator('[data-topic="round"]')
    expect(round_.locator(".pair")).to_contain_text(["7", "14"])
    expect(round_.locator("figcaption")).to_contain_text("7 with Crane, or 14 with Limo")
    owner.press("Close")

    bot = serai.bot("easy", seed=1)
    make(owner, "decline")
    page.goto("about:blank")  # An open table plays forced steps itself, and would race with the moves below.
    while not (view := table.view())["is_over"]:
        if view["legal_moves"]:
            table.play(0, bot.choose(view))
        else:
            time.sleep(0.02)
    page.goto(table.path)
    owner.sees("The game was rated.")
    page.goto("/results")
    score = view["result"]["scores"][0]
    expect(page.locator(".edition-bests tbody tr > *")).to_have_text([sheet["name"], f"{score} (North)", str(score)])
    ladder = call("GET", f"{club.url}/api/ratings", owner.token)["ratings"]["vegas"]
    assert [rating["games"] for rating in ladder if rating["name"] == "North"] == [1]


def test_every_figure_of_asara_is_entered_and_tried_against_a_bot(visit):
    wanted = tomllib.loads(EDITIONS["asara"].read_text(encoding="utf-8"))
    player = visit(size="laptop")
    editor = Editor(player, "asara")

    def figure(at):
        return reduce(lambda found, key: found[int(key) if key.isdigit() else key], at.split("."), wanted)

    def keys(selector, name):
        return player.page.locator(selector).evaluate_all(f"all => all.map((each) => each.dataset.{name})")

    for step in "tiles", "recruit", "lit", "prizes", "areas", "setup", "points":
        editor.show(step)
        for at in keys("[data-row]:has(.length)", "row"):
            editor.type(at, figure(at))
        for at in keys(".figure-row:not(:has(.length)) [data-figure], .tile-count [data-figure]", "figure"):
            editor.type(at, figure(at))
    editor.show("finish")
    player.page.get_by_label("The edition's name").fill(wanted["name"])
    expect(player.page.locator(".step-links.callout button")).to_have_text(["Tiles†", "Recruiting†", "Lit windows†"])
    player.press("Try it against a bot")
    player.settle()
    answer = player.context.request.get(f"/api/tables/{player.page.url.rpartition('/')[2]}").json()
    assert (answer["view"]["edition"], answer["rated"]) == (wanted, False)


def test_mistakes_show_beside_their_fields_in_the_players_language_and_can_be_undone(visit):
    player = visit(by="keyboard", language="ja", size="phone")
    editor = Editor(player, "vegas")
    lot = player.page.locator('[data-target="lot-A1"]')
    was = lot.get_attribute("aria-pressed")
    editor.tap("lot-A1")
    expect(lot).not_to_have_attribute("aria-pressed", was)
    player.check_screen()
    editor.show("columns")
    editor.box("columns.large.1").fill("１００")
    expect(editor.mistakes('[data-row="columns.large"]')).to_have_text("99以下にしてください（今は 100）")
    expect(editor.box("columns.large.1")).to_have_accessible_description("99以下にしてください（今は 100）")
    expect(player.page.locator('[data-action="onward"]')).to_be_disabled()
    player.check_screen()

    player.page.reload()
    expect(editor.mistakes()).to_have_count(1)
    player.page.keyboard.press("Control+z")
    expect(editor.mistakes()).to_have_count(0)
    player.act("undo")
    expect(lot).to_have_attribute("aria-pressed", was)
    player.act("redo")
    expect(lot).not_to_have_attribute("aria-pressed", was)

    editor.show("track")
    editor.type("ribbons.boxes", 2)
    expect(editor.mistakes()).to_have_attribute("data-mistake", "mistake.vegas.bonuses_past_track")
    editor.show("finish")
    expect(player.page.locator('[data-action="save"]')).to_be_disabled()


def test_a_file_is_opened_saved_once_and_picked_by_a_name_that_stays_text(visit):
    name = "<img src=x> {name} & co"
    text = EDITIONS["vegas"].read_text(encoding="utf-8").replace(SHEET.name, name)
    player = visit(double=True).enrol("North")
    page = player.page
    page.goto("/editions/vegas")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": f"# checked: Stars\r\n{text}".encode("utf-16")}
    page.get_by_label("Or open an edition file").set_input_files(file)
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator('nav [data-state="checked"]')).to_have_text("Stars")
    player.pick('nav [data-step="finish"]')
    player.act("save")
    player.sees("Saved. You can pick it")
    page.goto("/editions/vegas")
    expect(page.locator(".edition h3").filter(has_text=name)).to_have_count(1)
    player.check_screen()
    player.pick(page.locator(".edition").filter(has_text=name).get_by_role("link", name="Rules"))
    expect(page.locator('[data-topic="show"]')).to_contain_text("on a star lot, the Show")
    expect(page.locator('[data-topic="crane"]')).to_contain_text("with a crane† is")

    page.goto("/")
    player.pick(page.locator('[data-game="vegas"]').get_by_role("button", name="Play with friends"))
    page.get_by_label("Edition", exact=True).select_option(f"{name} (yours)")
    player.sees("so the game is not rated")
    player.press("Open the table")
    expect(page.locator(".terms")).to_contain_text(f"Edition: {name}")
    expect(page.locator(".terms")).to_contain_text("Not rated")


def test_a_slanted_photo_is_straightened_under_the_grid_and_is_sent_nowhere(visit):
    marks = {"A1": (200, 120), "A11": (640, 160), "D11": (740, 500), "D1": (60, 460)}
    picture, file = Image.new("RGB", (800, 600), "white"), io.BytesIO()
    for x, y in marks.values():
        ImageDraw.Draw(picture).ellipse((x - 14, y - 14, x + 14, y + 14), "#00ff00")
    picture.save(file, "PNG")
    player = visit(size="laptop")
    page, sent = player.page, []
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    Editor(player, "vegas")
    chooser = page.get_by_label("Lay a photo under the grid")
    chooser.set_input_files({"name": "sheet.png", "mimeType": "image/png", "buffer": b"no picture"})
    player.sees("cannot read that file as a picture")
    chooser.set_input_files({"name": "sheet.png", "mimeType": "image/png", "buffer": file.getvalue()})
    photo = page.get_by_alt_text("Your photo of the sheet")
    photo.evaluate("image => image.decode()")
    player.check_screen()
    for lot, (x, y) in marks.items():
        box = photo.bounding_box()
        page.locator("dialog").get_by_role("button", name=lot, exact=True).hover()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] * x / 800, box["y"] + box["height"] * y / 600)
        page.mouse.up()
    player.press("Done")
    page.reload()
    page.get_by_label("Drawing over the photo").fill("0")
    page.locator(".underlay img").evaluate("image => image.decode()")
    screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    for lot in marks:
        box = page.locator(f'[data-target="lot-{lot}"]').bounding_box()
        red, green, _ = screen.getpixel((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        assert green - red > 150, lot
    assert max(sent) < 4000
