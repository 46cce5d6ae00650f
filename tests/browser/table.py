"""The page, as a player handles it."""

import json
import re
import time
from types import SimpleNamespace
from urllib.parse import parse_qsl, urljoin, urlsplit

from playwright.sync_api import expect

from holeinone.dealing.picking import ACES
from holeinone.record.games import games_of
from holeinone.record.items import shelf_of
from holeinone.rules.deals import deck
from holeinone.web.page_files import STATIC
from tests.helpers import ROOT

MESSAGES = {
    language: json.loads((STATIC / f"messages/{language}.json").read_text(encoding="utf-8"))
    for language in ("en", "nb")
}
FIRST_ACE = json.loads(ACES.read_bytes())["easy"][0]
IN_MODULE = """async ([name, value]) => {
  const module = await import(new URL(name, document.querySelector("script").src));
  return (WORK)(module, value);
}"""
CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2} ${box.y + box.height * 0.7}`;
}"""
# The page ignores a press that comes too soon. To it, a test's presses come far apart.
UNHURRIED = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let waited = 0;
  addEventListener("pointerdown", () => (waited += globalThis.isHurried ? 0 : 400), true);
  const later = { get() { return get.call(this) + waited; } };
  Object.defineProperty(Event.prototype, "timeStamp", later);
  globalThis.hurry = () => ([globalThis.isHurried, waited] = [true, 0]);
}"""
AXE_FILE = ROOT / "node_modules/axe-core/axe.min.js"
AXE = """() => {
  undrawn.disabled = true;  // or no contrast would be checked
  return axe.run({ resultTypes: ["violations"] }).finally(() => (undrawn.disabled = false));
}"""
SHOWS_DEAL = """(deck) => {
  const cards = [...document.querySelectorAll("#table:not(.absent) .card.up")];
  return cards.length > 0 && cards.every(({ dataset }) => deck[dataset.place] === dataset.card);
}"""


def target_of(move):
    card = "#stock" if move == "draw" else f'.card.free[data-card="{move}"]'
    return f"#table:not(.absent) {card}"


def lesson(name):
    """Its positions, each with a `deal`, and `moves` and an `answer` as lists."""
    return [
        SimpleNamespace(**each | {key: each[key].split() for key in ("moves", "answer")})
        for each in json.loads((STATIC / "lessons.json").read_bytes())[name]
    ]


class Table:
    def __init__(self, page, language):
        self.page, self.language = page, language
        self.dock, self.sheet, self.message, self.tools, self.details = (
            page.locator(f"#{n}") for n in ("dock", "sheet", "message", "tools", "details")
        )

    def open(self, url):
        self.page.goto(urljoin(self.page.url, url))
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("#table:not(.absent) .card.up", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self, query=""):
        url = urljoin(self.page.url, query)
        return Table(self.page.context.new_page(), self.language).open(url)

    def another_device(self, visit, **how):
        """Of the same player."""
        cookies = {"cookies": self.settle().page.context.cookies(), "origins": []}
        return visit(f"?{urlsplit(self.page.url).query}", storage_state=cookies, **how)

    @property
    def site(self):
        return self.page.evaluate("new URL('.', location.href).href")

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).query))

    def api(self, path, body=None):
        """Asks the server as this player, behind the page's back."""
        url, method = urljoin(self.page.url, f"api/{path}"), "GET" if body is None else "POST"
        reply = self.settle().page.request.fetch(url, method=method, data=body)
        assert reply.ok, reply.text()
        return reply.json()

    def inside(self, module, work, value=None):
        """Calls `work`, a function in JavaScript, with one of the page's modules and a value."""
        return self.page.evaluate(IN_MODULE.replace("WORK", work), [module, value])

    def store(self, game, number, actions):
        """A game that was played earlier. Gives its id."""
        play = """({ startGame, act }, [game, deal, actions]) => {
          const id = startGame({ game, deal, source: "number" });
          for (const action of actions) if (act(id, action)) throw new Error(action);
          return id;
        }"""
        return self.inside("games/game-actions.js", play, [game, number, list(actions)])

    def games(self):
        """Those that have been begun, as the device's record has them."""
        every = "({ record }) => record().summaries().map(({ id }) => record().game(id))"
        return [game for game in self.inside("games/record-store.js", every) if game["started_at"]]

    def games_on_server(self):
        """By the server's own reading of its copy."""
        items = self.api("export.json")["items"]
        deals = sorted({shelf_of(item) for item in items})
        shelves = ([item for item in items if shelf_of(item) == deal] for deal in deals)
        return [game for shelf in shelves for game in games_of(shelf)]

    def outcomes(self):
        games = self.inside("games/record-store.js", "({ record }) => record().summaries()")
        return {
            game["deal"]: game["result"]["outcome"]
            for game in games
            if game["started_at"] and game["source"] != "practice"
        }

    def words(self, key):
        """A pattern for a message in this language, whatever its values."""
        message = MESSAGES[self.language][key]
        forms = message.values() if isinstance(message, dict) else [message]
        return re.compile(
            "|".join(".*".join(map(re.escape, re.split(r"\{\w+\}", f))) for f in forms),
            re.IGNORECASE,
        )

    def press(self, key, within=None):
        name = re.compile(f"^([\\d…–]+ )?({self.words(key).pattern})$")
        (within or self.page).get_by_role("button", name=name).first.click()
        return self

    def whole_hint(self):
        """Through its steps, of which a forced run has only the last."""
        while not self.page.locator('#dock[data-panel="why"]').count():
            self.page.click("#hint")
            expect(self.message).not_to_contain_text(self.words("thinking"))
        return self

    def menu(self, key):
        while self.sheet.is_visible():
            self.page.keyboard.press("Escape")
        self.press("menu")
        self.press(key, self.sheet)

    def score(self, name):
        return self.page.locator(f'#scores [data-score="{name}"] dd')

    def card(self, name):
        return self.page.locator(f'.card[data-card="{name}"]')

    def centre(self, move):
        wanted = target_of(move)
        found = self.page.evaluate(CENTRE, wanted)
        found = found or self.page.wait_for_function(CENTRE, arg=wanted).json_value()
        return tuple(map(float, found.split()))

    def play(self, moves, by="mouse", position=None):
        """The keyboard needs the position, to know each card's column."""
        for move in moves:
            x, y = self.centre(move)
            if by == "mouse":
                self.page.mouse.click(x, y)
            elif by == "touch":
                self.page.touchscreen.tap(x, y)
            else:
                dealt = position.deal
                column = move != "draw" and int(dealt.game.slots[dealt.cards.index(move)].x) + 1
                self.page.keyboard.press(str(column % 10) if column else "d")
        return self

    def tap(self, spots, by, apart=0.1, stays_hurried=True):
        """Quick presses. They carry their own times, so a busy machine cannot draw them apart."""
        self.page.wait_for_timeout(400)
        browser = self.page.context.new_cdp_session(self.page)
        self.page.evaluate("hurry()" if stays_hurried else "globalThis.isHurried = true")
        began = time.time()
        for count, (x, y) in enumerate(spots):
            for is_down in (True, False):
                when = {"timestamp": began + apart * count + 0.03 * (not is_down)}
                if by == "touch":
                    kind, points = (
                        ("touchStart", [{"x": x, "y": y}]) if is_down else ("touchEnd", [])
                    )
                    browser.send(
                        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **when}
                    )
                else:
                    kind, press = "mousePressed" if is_down else "mouseReleased", {"x": x, "y": y}
                    press.update(button="left", clickCount=count + 1)
                    browser.send("Input.dispatchMouseEvent", {"type": kind, **press, **when})
        self.page.wait_for_timeout(1000 * apart * len(spots))
        self.page.evaluate("(stays) => (isHurried = stays)", stays_hurried)

    def set_time(self, moment):
        self.page.evaluate("setTime", str(moment))
        return self

    def settle(self):
        """Until the server has all that was done."""
        self.page.evaluate("dispatchEvent(new Event('online'))")  # spares the wait for more
        expect(self.page.locator("#saved")).to_have_attribute("data-saved", "server")
        return self

    def expect_saved(self, place):
        expect(self.page.locator("#saved")).to_have_accessible_name(self.words(f"saved.{place}"))

    def come_back(self):
        """As when the player returns to this tab, and it has heard the news."""
        self.inside("games/sync.js", "({ sync }) => sync()")
        return self

    def stored(self, key):
        return self.inside("device/storage.js", "({ read }, key) => read(key)", key)

    def keep_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def numbered(self):
        steps = self.page.eval_on_selector_all(
            "[data-step]", "all => all.map((e) => [+e.dataset.step, e.dataset.card ?? 'draw'])"
        )
        return tuple(move for _, move in sorted(steps))

    def leave(self):
        return self.press("close", self.tools)

    def expect_deal(self, number):
        """By the cards, since a day's deal and a hole do not show their number."""
        self.page.wait_for_function(SHOWS_DEAL, arg=deck(number))

    def expect_waste(self, count):
        expect(self.page.locator('.card.up[data-pile="waste"]')).to_have_count(count)

    def check_accessibility(self):
        if not self.page.evaluate("'axe' in globalThis"):
            self.page.evaluate(AXE_FILE.read_text(encoding="utf-8"))
        found = self.page.evaluate(AXE)["violations"]
        faults = [(each["id"], each["nodes"][0]["html"][:200]) for each in found]
        assert not faults, str(faults)
        wide = (
            "[document.documentElement, dock, sheet].filter((e) => e.scrollWidth > e.clientWidth)"
        )
        too_wide = self.page.evaluate(f"{wide}.map((e) => e.id)")
        assert not too_wide, f"{too_wide} scroll sideways"
