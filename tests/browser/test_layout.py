"""The table as it is drawn, against the rules and the window."""

from itertools import combinations, groupby

import pytest
from playwright.sync_api import expect

from holeinone.rules.games import GAMES
from tests.browser.conftest import DESKTOP, PHONE
from tests.helpers import losing, winning

SIZES = [(320, 568), (360, 740), (568, 320), (844, 390), (768, 1024), (1366, 768), (2560, 1440)]
MEASURE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const box = (e) => ({ ...e.getBoundingClientRect().toJSON(), layer: +e.style.zIndex });
  const all = (selector) => [...document.querySelectorAll(selector)];
  const root = document.documentElement;
  return {
    cards: all(".card").sort((a, b) => a.dataset.place - b.dataset.place).map(box),
    controls: all("#top button, #tools button, #scores div").map(box),
    table: box(document.getElementById("table")),
    tied: all("#tethers path").map((e) => [+e.dataset.covered, +e.dataset.cover]),
    scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
  };
}"""
FINGER = 44
PHONES = [(320, 568), (360, 640), (740, 360)]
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
    const { x, y, width } = e.firstChild.getBoundingClientRect();
    return [0.1, 0.5, 0.9].every((share) => takes(e, x + width * share, y + width * 0.3));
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
    indices: boxes(`${marked} :is(.strip, .whole) > path:nth-child(-n + 2)`),
  };
}"""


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
            on_top |= {cover for covered, cover in seen["tied"] if covered == slot}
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
        assert min(target["width"], target["height"]) >= FINGER, size
        assert target["whole"], size
    assert not [pair for pair in combinations(seen["targets"], 2) if overlap(*pair)], size
    assert all(apart(*pair) >= 4 for pair in combinations(seen["faces"], 2)), size
    assert all(seen["strips"]), size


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


@pytest.mark.parametrize(("single_row", "rows"), [(False, [6, 4]), (True, [10])])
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
        assert len(seen["stamps"]) == len(seen["indices"]) == 2 * face_up
        assert not [
            stamp for stamp in seen["stamps"] for index in seen["indices"] if overlap(stamp, index)
        ], size


def test_a_reason_and_a_message_lie_clear_of_the_cards(visit):
    table = visit("?deal=1", language="nb").whole_hint()
    table.page.keyboard.press("r")
    expect(table.message).to_have_text(table.words("error.nothing-to-redo"))
    for size, seen in zip(SIZES, measured(table), strict=True):
        for part in (table.dock, table.message.locator("> span")):
            box = part.evaluate("e => e.getBoundingClientRect().toJSON()")
            assert not any(overlap(box, card) for card in seen["cards"]), size
        assert table.dock.evaluate("e => e.scrollWidth <= e.clientWidth"), size


@pytest.mark.parametrize(("game", "left_handed"), [("hole-in-one", True), ("golf", False)])
def test_the_ending_and_every_option_leave_the_table_visible(visit, game, left_handed):
    number, line = losing(game)
    options = {"leftHanded": left_handed, "countUnseen": True, "customary": True}
    table = visit(f"?game={game}&deal={number}", settings=options).play(line[:9])
    table.expect_waste(9 + (game == "golf"))
    assert len(list(measured(table))) == len(SIZES)
    table.play(line[9:])
    expect(table.dock).to_be_visible()
    for seen in measured(table):
        panel = table.dock.evaluate("e => e.getBoundingClientRect().toJSON()")
        assert not any(overlap(panel, card) for card in seen["cards"])


@pytest.mark.parametrize(
    ("language", "size", "scheme"), [("en", DESKTOP, "light"), ("nb", PHONE, "dark")]
)
def test_the_table_and_every_sheet_pass_axe(visit, language, size, scheme):
    options = dict.fromkeys(("countUnseen", "markPlayable", "fourColours", "meter"), True)
    table = visit("?deal=1", size, language, settings=options, color_scheme=scheme).play(["3C"])
    expect(table.page.locator("html")).to_have_attribute("lang", language)
    expect(table.page.locator(".playable")).to_have_count(3)
    table.check_accessibility()
    table.press("tool.new")
    table.check_accessibility()
    for sheet in (
        "daily",
        "round",
        "aces",
        "lessons",
        "share",
        "unfinished",
        "statistics",
        "history",
        "data",
        "settings",
        "rules",
        "keys",
    ):
        table.menu(sheet)
        expect(table.sheet.locator("h2")).to_have_text(table.words(sheet))
        expect(table.sheet).not_to_contain_text(table.words("loading"))
        expect(table.sheet).not_to_contain_text("undefined")
        table.check_accessibility()
