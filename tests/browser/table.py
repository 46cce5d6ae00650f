"""The page, as a player handles it."""

import json
import math
import re

from playwright.sync_api import expect

from holeinone.web.app import STATIC
from tests.helpers import ROOT

MESSAGES = {
    language: json.loads((STATIC / f"messages/{language}.json").read_text(encoding="utf-8"))
    for language in ("en", "nb")
}
SAME_SPOT = 18
CENTRE = """(selector) => new Promise(function wait(resolve) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (box) resolve([box.x + box.width / 2, box.y + box.height * 0.7]);
  else setTimeout(wait, 2, resolve);
})"""


class Table:
    def __init__(self, page, language):
        self.page, self.language, self._pressed = page, language, (-99, -99)
        self.dock, self.sheet, self.message = (
            page.locator(f"#{n}") for n in ("dock", "sheet", "message")
        )

    def open(self, url):
        self.page.goto(url)
        self.page.wait_for_selector(".card.up")
        return self

    def words(self, key):
        """A pattern for a message in this language, whatever its values."""
        message = MESSAGES[self.language][key]
        forms = message.values() if isinstance(message, dict) else [message]
        return re.compile(
            "|".join(".*".join(map(re.escape, re.split(r"\{\w+\}", f))) for f in forms)
        )

    def press(self, key, within=None):
        name = re.compile(f"^({self.words(key).pattern})$")
        self.click((within or self.page).get_by_role("button", name=name).first)
        return self

    def click(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self._afresh(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        control.click()

    def menu(self, key):
        if self.sheet.is_visible():
            self.page.keyboard.press("Escape")
        self.press("menu")
        self.press(key, self.sheet)

    def score(self, name):
        return self.page.locator(f'#scores [data-score="{name}"] dd')

    def card(self, name):
        return self.page.locator(f'.card[data-card="{name}"]')

    def centre(self, move):
        return self.page.evaluate(
            CENTRE, "#stock" if move == "draw" else f'.card.free[data-card="{move}"]'
        )

    def play(self, moves, by="mouse", position=None):
        """The keyboard needs the position, to know each card's column."""
        for move in moves:
            x, y = self.centre(move)
            if by != "keyboard":
                x = self._afresh(x, y, can_shift=move == "draw")
            if by == "mouse":
                self.page.mouse.click(x, y)
            elif by == "touch":
                self.page.touchscreen.tap(x, y)
            else:
                dealt = position.deal
                column = move != "draw" and int(dealt.game.slots[dealt.cards.index(move)].x) + 1
                self.page.keyboard.press(str(column % 10) if column else "d")
        return self

    def _afresh(self, x, y, can_shift=False):
        """A second press on a spot would be the same gesture, so it moves aside or waits."""
        if math.dist((x, y), self._pressed) <= SAME_SPOT:
            if can_shift:
                x += SAME_SPOT + 1
            if math.dist((x, y), self._pressed) <= SAME_SPOT:
                self.pause()
        self._pressed = (x, y)
        return x

    def pause(self):
        """Long enough for the next press to be a gesture of its own."""
        self.page.wait_for_timeout(260)
        return self

    def numbered(self):
        steps = self.page.eval_on_selector_all(
            "[data-step]", "all => all.map((e) => [+e.dataset.step, e.dataset.card ?? 'draw'])"
        )
        return tuple(move for _, move in sorted(steps))

    def expect_waste(self, count):
        expect(self.page.locator('.card.up[data-pile="waste"]')).to_have_count(count)

    def check_accessibility(self):
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert [(each["id"], each["nodes"][0]["html"][:200]) for each in found] == []
        wide = (
            "[document.documentElement, dock, sheet].filter((e) => e.scrollWidth > e.clientWidth)"
        )
        assert self.page.evaluate(f"{wide}.map((e) => e.id)") == []
