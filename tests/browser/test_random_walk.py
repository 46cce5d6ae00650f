"""A seeded wanderer, who does everything in any order. Only what they act on may change."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.helpers import losing

STEPS = 36
GAME = "tripeaks"
SEEN = """() => ({
  waste: [...document.querySelectorAll('.card[data-pile="waste"]')]
    .sort((a, b) => a.style.zIndex - b.style.zIndex).map((e) => e.dataset.card),
  free: [...document.querySelectorAll(".card.free")].map((e) => e.dataset.card),
  tools: [...tools.children].map((e) => e.id),
})"""
LEGAL = """() => [...document.querySelectorAll(
  '#table:not(.watching) :is(.card.playable, #stock[aria-disabled="false"])',
)].map((e) => e.dataset.card ?? "draw")"""


class Walk:
    def __init__(self, table, seed):
        self.chance, self.tabs, self.table = random.Random(seed), [table], table
        self.finished = table.store(GAME, *losing(GAME))
        self.done = Counter()

    def stored(self):
        games = self.table.api("export.json")["games"]
        return {game["id"]: (game["revision"], game["moves"], game["ending"]) for game in games}

    def step(self, act):
        """An act returns how many actions it meant for the game on its table."""
        before, game = self.stored(), self.table.address.get("play")
        meant = act() or 0
        self.table.settle()
        after = self.stored()
        assert {each for each in before if after.get(each) != before[each]} <= {meant and game}
        assert not [each for each, (_, _, end) in after.items() if end and end["abandoned"]]
        if meant and game in after:
            assert after[game][0] - before.get(game, (0,))[0] <= meant
        self.expect_the_stored_game()
        self.done[act.__name__] += 1

    def expect_the_stored_game(self):
        if game := self.table.address.get("play"):
            frame = self.table.api(f"games/{game}")["frame"]
            self.table.expect_waste(len(frame["waste"]))
            assert self.seen()["waste"] == [frame["cards"][place] for place in frame["waste"]]

    def seen(self):
        return self.table.page.evaluate(SEEN)

    def move(self, taps=1):
        if not (legal := self.table.page.evaluate(LEGAL)):
            return 0
        waste = len(self.seen()["waste"])
        self.table.pause().tap([self.table.centre(self.chance.choice(legal))] * taps, "touch")
        expect(self.table.page.locator('.card[data-pile="waste"]')).to_have_count(waste + 1)
        return 1

    def double_tap(self):
        return self.move(taps=2)

    def go_back_in_the_game(self):
        tool = self.table.page.locator(self.chance.choice(["#undo", "#redo", "#restart"]))
        if tool.count():
            self.table.click(tool, force=True)
        return tool.count()

    def move_in_an_outage(self):
        self.table.page.context.set_offline(True)
        meant = self.move()
        self.table.page.context.set_offline(False)
        return meant

    def reload(self):
        before = (self.table.address, self.seen())
        self.table.reload().settle()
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

    def change_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.table.another_tab())
            assert self.tabs[1].settle().page.evaluate(SEEN) == self.seen()
        self.table = self.tabs[1 - self.tabs.index(self.table)]
        self.table.page.evaluate("dispatchEvent(new Event('focus'))")

    def deal(self):
        self.table.page.keyboard.press("n")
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
        self.table.settle()
        for act in self.chance.sample([self.move, self.reload, self.go_back_in_the_game], 2):
            self.step(act)
        self.table.leave()
        assert not came_from or self.table.settle().address == came_from

    def open_something(self):
        if self.chance.random() < 0.5:
            self.table.menu("lessons")
            self.table.click(self.table.sheet.locator(".item").nth(self.chance.randrange(6)))
        else:
            self.table.menu("history")
            row = self.table.sheet.locator(f'[data-key="{self.finished}"]')
            self.table.press(self.chance.choice(["review", "watch.game"]), row)
        expect(self.table.sheet).to_be_hidden()


@pytest.mark.parametrize("seed", [1, 2])
def test_no_game_changes_unless_the_player_acts_on_it(visit, seed):
    walk = Walk(visit(f"?game={GAME}&deal=1", PHONE, has_touch=True), seed)
    acts = [walk.move, walk.double_tap, walk.go_back_in_the_game, walk.move_in_an_outage]
    acts += [walk.reload, walk.back, walk.forward, walk.change_tab, walk.deal, walk.follow_a_link]
    acts += [walk.open_something, walk.look_aside_and_return]
    for act in walk.chance.sample(acts * STEPS, STEPS):
        if act == walk.look_aside_and_return:
            act()
        else:
            walk.step(act)
    assert len(walk.done) >= len(acts) - 2
