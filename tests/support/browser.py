"""A person at the page, who uses a mouse, a finger or only the keyboard."""

import json
import math
import shutil
import time
from pathlib import Path

import httpx
from playwright.sync_api import expect

PATIENCE = 30_000
CLUB = "club.test"
"""A name that the browser maps to loopback. Under it the page is as insecure as on a local network."""
SIZES = {"laptop": (1280, 640), "phone": (390, 664), "small phone": (320, 568), "phone on its side": (750, 340)}
"""What a browser leaves of the smallest screens on which a game must fit."""
DOUBLE_TAP = 0.45
"""In seconds: the page takes two taps on one spot for one, unless they are this far apart."""
IN_MENU = {"chat", "players", "rules", "settings", "home", "branch", "link", "record"}
NAMES = ["North", "East", "South", "West"]
HTTP = httpx.Client(timeout=PATIENCE / 1000, trust_env=False, headers={"Connection": "close"})
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

# Null once the target has the focus. Else the keys worth trying, the likeliest first, and where the focus is.
NEXT_KEYS = """target => {
  const here = document.activeElement;
  if (here === target) return null;
  const group = target.matches(".target") && target.closest("[role=group]");
  const place = [...document.querySelectorAll("*")].indexOf(here);
  if (!group || !group.contains(here) || !here.matches(".target")) {
    const behind = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return { place, keys: [behind ? "Shift+Tab" : "Tab"] };
  }
  const [from, to] = [here, target].map((each) => (each.querySelector(".target-ring") ?? each).getBoundingClientRect());
  const [x, y] = [to.x + to.right - from.x - from.right, to.y + to.bottom - from.y - from.bottom];
  const gains = { ArrowRight: x, ArrowLeft: -x, ArrowDown: y, ArrowUp: -y };
  return { place, keys: Object.keys(gains).sort((a, b) => gains[b] - gains[a]) };
}"""
SERIOUS_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`))"""
SMALL_TARGETS = """() => [...document.querySelectorAll(".target[data-legal=true], button, select, summary")]
  .map((each) => [each, (each.querySelector(".target-ring") ?? each).getBoundingClientRect()])
  .filter(([, { width, height }]) => width && Math.min(width, height) < 23.5)
  .map(([each]) => each.outerHTML.slice(0, 160))"""

OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].flatMap((each) => {
  if (each.matches(".button") && !each.checkVisibility()) return [];
  const { left, top, right, bottom } = (each.querySelector(".target-ring") ?? each).getBoundingClientRect();
  const frame = (each.closest("dialog, .board-host") ?? document.querySelector(".stage")).getBoundingClientRect();
  const name = each.dataset.target ?? each.outerHTML.slice(0, 120);
  if (left < frame.left - 1 || top < frame.top - 1 || right > frame.right + 1 || bottom > frame.bottom + 1)
    return [`${name} is cut off`];
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return each.contains(over) ? [] : [`${name} is under ${over?.outerHTML.slice(0, 120)}`];
})"""
NOTE_THE_TAP = """() => addEventListener(
  "mousedown", (tap) => { window.tapped = [tap.clientX, tap.clientY] }, { capture: true, once: true })"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
OVERFLOW = """() => {
  const [page, text] = [document.documentElement, document.querySelector(".prompt-text")];
  return [
    (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) && "The page scrolls",
    text && text.scrollHeight > text.clientHeight + 2 && `The prompt is cut off: ${text.textContent}`,
  ].filter(Boolean);
}"""


class Table:
    """A table behind the page's back, through the API."""

    def __init__(self, site, answer, tokens):
        self.path = f"/tables/{answer['id']}"
        self._url = f"{site}/api{self.path}"
        self._tokens = tokens

    def call(self, method, route="", seat=0, **request):
        """A request by the holder of a seat."""
        return call(method, self._url + route, self._tokens[seat], **request)

    def answer(self, seat=0):
        return self.call("GET", seat=seat, params={"seat": seat})

    def view(self, seat=0):
        return self.answer(seat)["view"]

    def play(self, seat, *moves):
        for move in moves:
            self.call("POST", "/moves", seat, json={"move": move, "seat": seat, "step": self.answer(seat)["step"]})


def find_program(*names):
    """The path of the first of these programs that is installed, if any is."""
    return next(filter(None, map(shutil.which, names)), None)


def call(method, url, token=None, **request):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = HTTP.request(method, url, headers=headers, **request)
    HTTP.cookies.clear()
    assert response.is_success, response.text
    return response.json() if response.content else None


class Visitor:
    """`by` is "mouse", "keyboard", or "touch", which is on a phone.

    `size` is the viewport's width and height, or a key of `SIZES`. With `double`, every pick is a double tap.
    """

    def __init__(
        self,
        browser,
        site,
        by="mouse",
        language="en",
        dark=False,
        pace="instant",
        phone=False,
        size=None,
        double=False,
        quick=False,
    ):
        self.double = double
        self._clock_stopped = False
        self._last_tap = (math.inf, math.inf), 0
        self.site = site
        self.by = by
        self.errors = []
        self.token = None
        self._excused = []
        phone = phone or by == "touch"
        settings = {"name": "serai.settings", "value": json.dumps({"pace": pace, "quick": quick})}
        width, height = SIZES.get(size, size) or ((360, 740) if phone else (1440, 900))
        self.context = browser.new_context(
            base_url=site,
            viewport={"width": width, "height": height},
            is_mobile=phone,
            has_touch=phone,
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if pace == "instant" else "no-preference",
            storage_state={"origins": [{"origin": site, "localStorage": [settings]}]},
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.on("console", lambda message: message.type == "error" and self._complain(message.text))
        self.context.on("weberror", lambda error: self._complain(error.error.stack))
        self.page = self.context.new_page()

    def excuse(self, *fragments):
        """Let pass the console errors that hold one of these, such as the browser's own line for a refused request."""
        self._excused += fragments

    def stop_the_clock(self):
        """From the next page on, time passes only by `page.clock.run_for`."""
        self._clock_stopped = True
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def spare_the_coach(self):
        """Leave replays unreviewed. A long game's review would keep the shared coach from the tests that come next."""
        self.page.route("**/review", lambda route: route.fulfill(json={"status": "queued", "review": None}))

    def enrol(self, name):
        self.token = self.context.request.post("/api/players", data={"name": name}).json()["token"]
        return self

    def sit_at(self, game, seat=0, others="human", friends=None, **table):
        """Open a table where a `Game` or a record stops, and return its `Table`.

        The other seats go to `friends`, a dict of visitors by seat, and to `others`: a bot's level, "local",
        or "human" for players who move only when the test calls `Table.play`.
        """
        record = game if isinstance(game, dict) else game.record()
        visitors = {seat: self, **(friends or {})}
        kinds = ["human" if each in visitors else others for each in range(record["players"])]
        tokens = {each: self._token(each, visitors.get(each)) for each, kind in enumerate(kinds) if kind == "human"}
        host, *guests = tokens.values()
        answer = call("POST", f"{self.site}/api/tables", host, json={"record": record, "seats": kinds, **table})
        for token in guests:
            call("POST", f"{self.site}/api/tables/{answer['id']}/join", token)
        opened = Table(self.site, answer, [tokens.get(each, host) for each in range(len(kinds))])
        for visitor in visitors.values():
            visitor.page.goto(opened.path)
            visitor.settle()
        return opened

    def settle(self):
        """Wait until no move is on its way, and the board shows all that the page has heard."""
        self.page.wait_for_selector(".table[data-busy=false]")

    def pick(self, target):
        """Choose a locator or a selector in this visitor's own way."""
        target = self.page.locator(target) if isinstance(target, str) else target
        if self.by == "keyboard":
            key = "Space" if target.get_attribute("type") in ("checkbox", "radio") else "Enter"
            self.reach(target)
            self.page.keyboard.press(key)
        else:
            self._tap(target)

    def resize(self, size):
        """The page hears of its new size only with the next frame, so its clock must be running."""
        width, height = SIZES.get(size, size)
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(TWO_FRAMES)

    def choose(self, *names):
        """Pick the board's targets of these names in turn, and wait for what each does."""
        for name in names:
            self.pick(f'[data-target="{name}"]')
            self.settle()

    def press(self, name):
        """Pick the button with this name, in the topmost dialog if one is open."""
        topmost = self.page.locator(":is(body, dialog[open]):not(:has(dialog[open]))")
        self.pick(topmost.get_by_role("button", name=name, exact=True).first)

    def act(self, action):
        """Pick one of the page's own buttons, whatever the language: "take-back", "rules", "log" and so on."""
        button = self.page.locator(f'[data-action="{action}"]')
        if action in IN_MENU:
            # A page that is still loading has a header too, whose dialogs go when it does.
            loaded = "body:not(:has(main > .loading))"
            self.page.wait_for_selector(f'{loaded} :is([data-action="{action}"], [data-action="menu"])')
            if not button.count():
                self.act("menu")
        self.pick(button)

    def agree(self):
        """Say yes to the question on show, and wait until the deed is done and the question has gone."""
        self.act("agree")
        expect(self.page.locator('[data-action="agree"]')).to_have_count(0)

    def confirm(self):
        self.act("confirm")
        self.settle()

    def take_back(self):
        self.act("take-back")
        self.settle()

    @property
    def prompt(self):
        return self.page.locator(".prompt-text")

    @property
    def note(self):
        """Why the last target that was picked is unavailable."""
        return self.page.locator(".prompt-note")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def reach(self, target):
        """Move the focus to a locator with Tab and the arrows alone."""
        tried = set()
        for _ in range(400):
            way = target.evaluate(NEXT_KEYS)
            if way is None:
                return
            key = next((key for key in way["keys"] if (way["place"], key) not in tried), way["keys"][0])
            tried.add((way["place"], key))
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {target}")

    def check_fit(self):
        """The page does not scroll sideways, and all that can be chosen is 24 pixels or more each way."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"The page is {width} pixels wide"
        small = self.page.evaluate(SMALL_TARGETS)
        assert not small, "\n".join(["Too small:", *small])

    def check_one_screen(self):
        """The page does not scroll, and every legal target, lesson's mark and button is wholly in view, uncovered."""
        wanted = ".target[data-legal=true], .target[data-highlighted], .prompt-bar .button, .stage-strip .button"
        faults = self.page.evaluate(OVERFLOW) + self.page.evaluate(OUT_OF_VIEW, wanted)
        assert not faults, "\n".join(faults)

    def check_screen(self):
        """It fits, and axe finds nothing serious."""
        self.check_fit()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate(SERIOUS_FAULTS)
        assert not faults, "\n".join(faults)

    def _tap(self, target):
        box = target.bounding_box() or dict.fromkeys(("x", "y", "width", "height"), 0)
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        last_spot, last_time = self._last_tap
        if math.dist(spot, last_spot) < 24:
            time.sleep(max(0, last_time + DOUBLE_TAP - time.monotonic()))
            if self._clock_stopped:
                self.page.clock.run_for(round(1000 * DOUBLE_TAP))
        if self.double:
            self.page.evaluate(NOTE_THE_TAP)
        target.tap() if self.by == "touch" else target.click()
        if self.double:
            spot = self.page.evaluate("window.tapped")
            self._tap_again(*spot)
        self._last_tap = spot, time.monotonic()

    def _tap_again(self, x, y):
        """The second half of a double tap, at its worst: the page has had time to show all that the first did."""
        self.page.wait_for_selector(".table[data-busy=true]", state="detached")
        self.page.mouse.move(x, y)
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def _token(self, seat, visitor):
        name = NAMES[seat] if seat < len(NAMES) else f"Player {seat + 1}"
        if visitor:
            return visitor.token or visitor.enrol(name).token
        return call("POST", f"{self.site}/api/players", json={"name": name})["token"]

    def _complain(self, text):
        if not any(fragment in text for fragment in self._excused):
            self.errors.append(text)
