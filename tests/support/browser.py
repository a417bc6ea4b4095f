"""A person at the page, who uses a mouse, a finger or only the keyboard."""

import json
from pathlib import Path

import httpx
from playwright.sync_api import expect

PATIENCE = 30_000
CLUB = "club.test"
"""A name that the browser maps to loopback. Under it the page is as insecure as on a local network."""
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


def call(method, url, token=None, **request):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = HTTP.request(method, url, headers=headers, **request)
    HTTP.cookies.clear()
    assert response.is_success, response.text
    return response.json() if response.content else None


class Visitor:
    """`by` is "mouse", "keyboard", or "touch", which is on a phone 360 pixels wide."""

    def __init__(self, browser, site, by="mouse", language="en", dark=False, pace="instant", phone=False):
        self.site = site
        self.by = by
        self.errors = []
        self.token = None
        self._excused = []
        phone = phone or by == "touch"
        settings = {"name": "serai.settings", "value": json.dumps({"pace": pace})}
        self.context = browser.new_context(
            base_url=site,
            viewport={"width": 360, "height": 740} if phone else {"width": 1440, "height": 900},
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
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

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
            self.reach(target)
            self.page.keyboard.press("Space" if target.get_attribute("type") in ("checkbox", "radio") else "Enter")
        elif self.by == "touch":
            target.tap()
        else:
            target.click()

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
        self.pick(f'[data-action="{action}"]')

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

    def check_screen(self):
        """It fits, and axe finds nothing serious."""
        self.check_fit()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate(SERIOUS_FAULTS)
        assert not faults, "\n".join(faults)

    def _token(self, seat, visitor):
        name = NAMES[seat] if seat < len(NAMES) else f"Player {seat + 1}"
        if visitor:
            return visitor.token or visitor.enrol(name).token
        return call("POST", f"{self.site}/api/players", json={"name": name})["token"]

    def _complain(self, text):
        if not any(fragment in text for fragment in self._excused):
            self.errors.append(text)
