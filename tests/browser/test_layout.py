"""The table as it is drawn, against the rules and the window."""

from itertools import combinations, groupby

import pytest
from playwright.sync_api import expect

from holeinone.rules.games import GAMES
from tests.browser.conftest import DESKTOP, PHONE
from tests.helpers import losing, winning

SIZES = [(320, 568), (360, 740), (568, 320), (740, 360), (768, 1024), (1440, 900), (2560, 1440)]
MEASURE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const box = (e) => ({ ...e.getBoundingClientRect().toJSON(), layer: +e.style.zIndex });
  const all = (selector) => [...document.querySelectorAll(selector)];
  const root = document.documentElement;
  return {
    cards: all(".card").sort((a, b) => a.dataset.place - b.dataset.place).map(box),
    controls: all("#top button, #tools button, #scores div").map(box),
    table: box(document.getElementById("table")),
    dock: box(dock),
    shelved: all("#dock .leaf, #message > span").map(box),
    needed: all(".leaf:first-child :is(.why > :is(.sentence, .sides, .next), .primary)").map(box),
    scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
  };
}"""
PHONES = [(360, 640), (360, 740), (740, 360)]
DESIGNED = [(320, 568), (360, 740), (740, 360), (1440, 900)]
# Presses each free card and the stock all over, and each covered card on the strip that shows.
TARGETS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const takes = (e, x, y) => document.elementFromPoint(x, y)?.closest("button") === e;
  const target = (e) => {
    const box = e.getBoundingClientRect();
    const xs = [box.left + 1, box.left + box.width / 2, box.right - 1];
    const ys = [box.top + 1, box.top + box.height / 2, box.bottom - 1];
    return { ...box.toJSON(), whole: xs.every((x) => ys.every((y) => takes(e, x, y))) };
  };
  const strip = (e) => {
    const { x, y, width, height } = e.firstChild.getBoundingClientRect();
    const down = y + 0.3 * Math.min(width, height);
    return [0.1, 0.5, 0.9].every((share) => takes(e, x + width * share, down));
  };
  return {
    targets: all(".card.free, #stock").map(target),
    faces: all(".card.free .turn").map((e) => e.getBoundingClientRect().toJSON()),
    strips: all('.card[data-pile="tableau"]:not(.free)').map(strip),
  };
}"""
# Gives each face-up card the most marks that it can have.
MARKED = """({ table }) => {
  const cards = table.frame.cards.filter(Boolean), filler = Array(9).fill("");
  table.mark({ numbered: [...filler, ...cards], doubted: [...filler, ...cards] });
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((e) => e.getBoundingClientRect().toJSON()).filter((box) => box.width);
  const marked = '.card.up[data-pile="tableau"]';
  return {
    stamps: boxes(`${marked} .stamp`),
    ranks: boxes(`${marked} .index > :first-child`),
    suits: boxes(`${marked}:not([data-shape="slim"]) .index > :nth-child(2)`),
  };
}"""
# A flash may be over before a busy machine looks.
NOTE_BLAMED = """() => new MutationObserver(() => {
  const cards = [...document.querySelectorAll(".blamed")].map((e) => e.dataset.card);
  if (cards.length) globalThis.flashed = cards;
}).observe(document.body, { subtree: true, attributeFilter: ["class"] })"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def inside(box, room):
    return all(
        box[near] >= room[near] - 1 and box[far] <= room[far] + 1
        for near, far in (("left", "right"), ("top", "bottom"))
    )


def measured(table):
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        seen = table.page.evaluate(MEASURE)
        window = {"left": 0, "top": 0, "right": width, "bottom": height}
        assert not seen["scrolls"]
        assert all(inside(box, window) for box in seen["controls"]), (width, height)
        assert not [pair for pair in combinations(seen["controls"], 2) if overlap(*pair)], width
        assert all(inside(card, seen["table"]) for card in seen["cards"]), (width, height)
        yield seen


@pytest.mark.parametrize("name", GAMES)
def test_what_looks_covered_is_covered_and_nothing_is_cut_off(visit, name):
    game, is_left_handed = GAMES[name], list(GAMES).index(name) % 2 == 1
    table = visit(f"?game={name}&deal=1", settings={"leftHanded": is_left_handed}, language="nb")
    for seen in measured(table):
        cards = seen["cards"]
        for slot, place in enumerate(game.slots):
            on_top = {
                other
                for other in range(52)
                if overlap(cards[slot], cards[other])
                and cards[other]["layer"] > cards[slot]["layer"]
            }
            assert set(place.covered_by) <= on_top
            assert all(game.above[slot] >> other & 1 for other in on_top), (slot, on_top)


def apart(a, b):
    return max(
        a["left"] - b["right"],
        b["left"] - a["right"],
        a["top"] - b["bottom"],
        b["top"] - a["bottom"],
    )


def check_targets(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    seen = table.page.evaluate(TARGETS)
    assert len(seen["targets"]) > 1
    for target in seen["targets"]:
        assert any(target["width"] >= w and target["height"] >= h for w, h in ((44, 44), (34, 64)))
        assert target["whole"], size
    assert not [pair for pair in combinations(seen["targets"], 2) if overlap(*pair)], size
    assert all(apart(*pair) >= 3 for pair in combinations(seen["faces"], 2)), size
    assert all(seen["strips"]), (size, seen["strips"])


@pytest.mark.parametrize(
    ("game", "left_handed"),
    [("hole-in-one", False), ("hole-in-one-deep", True), ("golf", False), ("tripeaks", True)],
)
def test_a_finger_has_room_on_every_free_card_all_through_a_game(visit, game, left_handed):
    number, line = winning(game)
    options = {"leftHanded": left_handed}
    table = visit(f"?game={game}&deal={number}", PHONES[0], settings=options, has_touch=True)
    dealt_to_waste = not GAMES[game].waste_starts_empty
    for made, move in enumerate(line):
        table.expect_waste(made + dealt_to_waste)
        if made % 8 == 0 or made == len(line) - 1:
            for size in PHONES:
                check_targets(table, size)
            check_targets(table, PHONES[made % len(PHONES)])
        table.play([move], by="touch")
    table.expect_waste(len(line) + dealt_to_waste)


@pytest.mark.parametrize(("single_row", "rows"), [(False, [2, 6, 2]), (True, [10])])
def test_a_phone_has_two_tiers_unless_one_row_is_chosen(visit, single_row, rows):
    table = visit("?deal=1", PHONE, settings={"singleRow": single_row})
    tops = [face["top"] for face in table.page.evaluate(TARGETS)["faces"]]
    assert [len(list(row)) for _, row in groupby(tops)] == rows


@pytest.mark.parametrize(
    ("game", "single_row", "face_up"),
    [
        ("hole-in-one", False, 30),
        ("hole-in-one", True, 30),
        ("golf", False, 35),
        ("tripeaks-open", False, 28),
    ],
)
def test_marks_hide_no_rank_or_suit(visit, game, single_row, face_up):
    table = visit(f"?game={game}&deal=1", settings={"singleRow": single_row})
    for size, _ in zip(SIZES, measured(table), strict=True):
        seen = table.inside("table/table.js", MARKED)
        assert len(seen["stamps"]) == 2 * len(seen["ranks"]) == 2 * face_up
        indices = seen["ranks"] + seen["suits"]
        assert not [s for s in seen["stamps"] for index in indices if overlap(s, index)], size


def places(table):
    """At each size. Nothing lies over a card, and a reason is in sight without scrolling."""
    seen_at = []
    for width, height in DESIGNED:
        table.page.set_viewport_size({"width": width, "height": height})
        seen = table.page.evaluate(MEASURE)
        assert not any(overlap(part, card) for part in seen["shelved"] for card in seen["cards"])
        assert all(inside(part, seen["dock"]) for part in seen["needed"]), width
        seen_at.append(seen["cards"])
    return seen_at


@pytest.mark.parametrize(("game", "left_handed"), [("hole-in-one", True), ("golf", False)])
def test_no_card_moves_for_a_hint_a_message_or_a_panel(visit, site_url, game, left_handed):
    number, line = losing(game)
    options = {"leftHanded": left_handed, "countUnseen": True, "customary": True, "timer": True}
    table = visit(f"?game={game}&deal={number}", language="nb", url=site_url, settings=options)
    at_rest = places(table)
    table.whole_hint().page.keyboard.press("r")
    expect(table.message).to_have_text(table.words("error.nothing-to-redo"))
    assert places(table) == at_rest
    table.menu("analysis")
    expect(table.dock.locator(".why")).to_be_visible()
    assert places(table) == at_rest
    table.leave().ready().play(line)
    expect(table.dock).to_contain_text(table.words("end.lost"))
    at_the_end = places(table)
    table.press("close", table.dock)
    assert places(table) == at_the_end
    table.press("tool.result").press("review")
    expect(table.dock).to_contain_text(table.words("headline.score"))
    assert places(table) == at_the_end
    table.press("tool.laterMistake")
    expect(table.dock.locator(".why")).to_be_visible()
    places(table)


def test_a_refusal_shows_its_cause(visit, site_url):
    table = visit("?game=tripeaks-open&deal=40", PHONE, url=site_url)
    blamed = table.page.locator(".blamed")
    table.page.evaluate(NOTE_BLAMED)
    table.card("KC").click(position={"x": 15, "y": 10})
    assert set(table.page.wait_for_function("() => globalThis.flashed").json_value()) == {
        "8D",
        "4H",
    }
    table.play(["4S"])
    expect(table.message.locator(".chip")).to_have_text(["9", "J", "10♣\ufe0e"])
    expect(blamed).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "size", "scheme"), [("en", DESKTOP, "light"), ("nb", PHONE, "dark")]
)
def test_the_table_and_every_sheet_pass_axe(visit, language, size, scheme):
    options = dict.fromkeys(("countUnseen", "markPlayable", "fourColours", "meter"), True)
    table = visit("?deal=1", size, language, settings=options, color_scheme=scheme).play(["3C"])
    expect(table.page.locator("html")).to_have_attribute("lang", language)
    expect(table.page.locator(".playable")).to_have_count(3)
    table.check_accessibility()
    table.press("tool.new").sheet.locator("summary").click()
    table.check_accessibility()
    for name in ("menu", "today", "keys", "unfinished"):
        table.inside(
            "navigation/current-router.js", "({ router }, name) => router.openSheet(name)", name
        )
        table.check_accessibility()
    for sheet in (
        "daily",
        "round",
        "aces",
        "lessons",
        "share",
        "statistics",
        "history",
        "data",
        "settings",
        "rules",
    ):
        table.menu(sheet)
        expect(table.sheet.locator("h2")).to_have_text(table.words(sheet))
        expect(table.sheet).not_to_contain_text(table.words("loading"))
        expect(table.sheet).not_to_contain_text("undefined")
        table.check_accessibility()
