"""A seeded wanderer, who does everything in any order. Only what they act on may change."""

import os
import random

import pytest
from playwright.sync_api import expect

from holeinone import deal
from tests.browser.conftest import PHONE
from tests.helpers import losing

TURNS = 2  # of each act
DEVICE = {"size": PHONE, "has_touch": True, "service_workers": "allow"}
GAME = "tripeaks"
SEEN = """() => ({
  waste: [...document.querySelectorAll('.card[data-pile="waste"]')]
    .sort((a, b) => a.style.zIndex - b.style.zIndex).map((e) => e.dataset.card),
  free: [...document.querySelectorAll(".card.free")].map((e) => e.dataset.card),
  tools: [...tools.children].map((e) => e.id),
})"""
# A lesson explains a wrong run on the table as it was where the two runs part.
EXPLAINED = """document.querySelector('[data-panel="practice"] .why')"""
LEGAL = """() => [...document.querySelectorAll(
  '#table:not(.watching) :is(.card.playable, #stock[aria-disabled="false"])',
)].map((e) => e.dataset.card ?? "draw")"""


def waste_of(game, line):
    start = deal(game["deal"], game["game"], strict=game["strict"]).start()
    return list(start.replay(line["moves"].split()).view().waste)


class Walk:
    def __init__(self, table, visit, seed, has_server):
        self.has_server = has_server
        self.chance, self.tabs, self.table, self.visit = random.Random(seed), [table], table, visit
        self.finished = table.store(GAME, *losing(GAME))

    def stored(self):
        """The steps of each game, in this device's record."""
        steps = {}
        for item in self.table.come_back().inside(
            "games/record-store.js", "({ record }) => record().items()"
        ):
            actions = [step.split(",")[0] for step in item.get("log", "").split()]
            if played := [action for action in actions if action != "clock"]:
                steps.setdefault(item["of"], {})[item["id"]] = played
        return steps

    def step(self, act):
        """An act returns how many actions it meant for the game on its table."""
        before, game = self.stored(), self.table.address.get("play")
        meant = act() or 0
        self.table.ready()
        after = self.stored()
        assert {each for each in before | after if after.get(each) != before.get(each)} <= {
            meant and game
        }
        was, now = (sum(map(len, each.get(game, {}).values())) for each in (before, after))
        assert 0 <= now - was <= meant
        assert "abandoned" not in self.table.outcomes().values()
        self.expect_the_stored_game()

    def game(self):
        return self.table.inside(
            "games/game-actions.js", "({ gameOf }, id) => gameOf(id)", self.table.address["play"]
        )

    def expect_the_stored_game(self):
        if "play" in self.table.address:
            game = self.game()
            self.table.page.wait_for_function(
                f"""(waste) => {{
                  const shown = ({SEEN})().waste.join();
                  return {EXPLAINED} ? waste.startsWith(shown) : waste === shown;
                }}""",
                arg=",".join(waste_of(game, game)),
            )

    def seen(self):
        expect(self.table.page.locator('[data-verdict="awaited"]')).to_have_count(0)
        return self.table.page.evaluate(SEEN)

    def move(self, taps=1):
        page, waste = self.table.page, len(self.seen()["waste"])
        if not (legal := page.evaluate(LEGAL)):
            return 0
        takes_back = page.evaluate(f"Boolean({EXPLAINED})")
        spot = self.table.centre(self.chance.choice(legal))
        self.table.tap([spot] * taps, "touch", stays_hurried=False)
        page.wait_for_function(f"() => ({SEEN})().waste.length === {waste + 1} || {EXPLAINED}")
        return 1 + takes_back

    def double_tap(self):
        return self.move(taps=2)

    def go_back_in_the_game(self):
        tool = self.table.page.locator(self.chance.choice(["#undo", "#redo", "#restart"]))
        if tool.count():
            tool.click(force=True)
            if self.table.page.locator('[data-panel="question"]').count():
                self.table.dock.locator(".button").last.click()
        return tool.count()

    def play_through_an_outage(self):
        self.table.page.context.set_offline(True)
        meant = self.move() + self.move()
        waste = self.seen()["waste"]
        if "new" in self.seen()["tools"]:
            self.table.reload()
        assert self.seen()["waste"] == waste
        self.table.page.context.set_offline(False)
        return meant

    def play_on_two_devices_at_once(self):
        """Each makes a move that the other does not know of. Neither may be lost."""
        if "new" not in self.seen()["tools"] or not self.table.page.evaluate(LEGAL):
            return 0
        here, url = self.table, self.table.page.url
        meant = 0 if self.game()["started_at"] else self.move()
        there = next(tab for tab in self.all_tabs() if tab.page.context != here.page.context)
        here.come_back()
        there.come_back().open(url)
        lines = []
        for self.table in (there, here):
            self.table.page.context.set_offline(True)
            meant += self.move()
            lines.append(self.seen()["waste"])
        for tab in (there, here):
            tab.page.context.set_offline(False)
            tab.come_back()
        game = self.game()
        kept = [waste_of(game, line) for line in (game, game["ending"] or game, *game["others"])]
        assert all(any(each[: len(line)] == line for each in kept) for line in lines)
        return meant

    def all_tabs(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.table.another_tab())
            if self.has_server:
                self.tabs.append(self.table.another_device(self.visit, **DEVICE).keep_offline())
        return self.tabs

    def reload(self):
        before = (self.table.address, self.seen())
        self.table.reload()
        assert (self.table.address, self.seen()) == before

    def back(self):
        if self.table.page.evaluate("navigation.canGoBack"):
            self.table.page.go_back()

    def forward(self):
        if self.table.page.evaluate("navigation.currentEntry !== navigation.entries().at(-1)"):
            self.table.page.go_forward()
            self.table.ready()
            if "sheet" in self.table.address:
                self.table.page.keyboard.press("Escape")

    def change_tab_or_device(self):
        self.table = self.chance.choice([tab for tab in self.all_tabs() if tab != self.table])
        self.table.come_back()

    def deal(self):
        self.table.page.keyboard.press("n")
        self.table.sheet.locator("summary").click()
        self.table.sheet.locator("[name=deal]").fill(str(self.chance.randint(1, 4)))
        self.table.press("new.deal")
        expect(self.table.sheet).to_be_hidden()

    def follow_a_link(self):
        links = ["deal=2", f"game={GAME}&deal=3", f"game={GAME}&daily=2026-01-15", "guide=1"]
        self.table.open(f"?{self.chance.choice(links)}")

    def look_aside_and_return(self):
        """From a game, whatever is opened and done, leaving leads back to it."""
        came_from = "new" in self.seen()["tools"] and self.table.address
        self.open_something()
        self.table.ready()
        for act in self.chance.sample([self.move, self.reload, self.go_back_in_the_game], 2):
            self.step(act)
        self.table.leave()
        if self.table.ready().address.get("sheet") == "history":
            self.table.page.keyboard.press("Escape")
            expect(self.table.sheet).to_be_hidden()
        assert not came_from or self.table.ready().address == came_from

    def open_something(self):
        if self.chance.random() < 0.5:
            self.table.menu("lessons")
            self.table.sheet.locator(".item").nth(self.chance.randrange(6)).click()
        else:
            self.table.menu("history")
            row = self.table.sheet.locator(f'[data-key="{self.finished}"]')
            self.table.press(self.chance.choice(["review", "watch.game"]), row)
        expect(self.table.sheet).to_be_hidden()


@pytest.mark.parametrize("host", ["club_url", "site_url"])
def test_no_game_changes_unless_the_player_acts_on_it(visit, host, request):
    table = visit(
        f"?game={GAME}&deal=1", url=request.getfixturevalue(host), **DEVICE
    ).keep_offline()
    walk = Walk(table, visit, int(os.environ.get("WALK_SEED", 1)), host == "club_url")
    acts = [walk.move, walk.double_tap, walk.go_back_in_the_game, walk.reload, walk.deal]
    acts += [walk.back, walk.forward, walk.change_tab_or_device, walk.follow_a_link]
    acts += [walk.play_through_an_outage, *[walk.play_on_two_devices_at_once] * walk.has_server]
    acts += [walk.open_something, walk.look_aside_and_return]
    for act in walk.chance.sample(acts * TURNS, len(acts) * TURNS):
        if act == walk.look_aside_and_return:
            act()
        else:
            walk.step(act)
