"""What the page says and shares, and that all of it can be seen on a small screen."""

import re

import pytest
from playwright.sync_api import expect

from holeinone import deal
from holeinone.dealing.named import daily_deal
from tests.helpers import losing, wander
from tests.processes import server

SMALL = [(320, 568), (740, 360)]
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const isCovered = !element.contains(middle) && getComputedStyle(element).pointerEvents !== "none";
  const spills = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
  return box.width > 0 && element.checkVisibility({ visibilityProperty: true })
    && (spills || isCovered || box.x < 0 || box.y < 0
    || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5);
}).map((element) => element.outerHTML.slice(0, 120))"""
FRAME = "#title b, #details, #scores div, #corner button, #tools button"


def expect_whole(table, selector=FRAME, panel=True):
    for width, height in SMALL:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(CUT_OFF, selector) == [], width
        name, details = table.page.locator("#title b").bounding_box(), table.details.bounding_box()
        assert name["y"] + name["height"] <= details["y"] + 1, width
        assert not (panel and table.dock.evaluate("e => e.scrollHeight > e.clientHeight + 1")), (
            width
        )


@pytest.mark.parametrize("language", ["nb"])  # its words are the longer
def test_nothing_is_cut_off_on_a_small_phone(visit, today, language):
    table = visit("?game=golf-queens&deal=999999999999&strict=1", SMALL[0], language)
    table.whole_hint()
    expect(table.details).to_contain_text(table.words("assisted"))
    expect_whole(table, panel=False)

    number, line = losing("golf-wrap")
    other = wander(deal(number, "golf-wrap").start(), 1).moves
    table.open(f"?play={table.store('golf-wrap', number, [*line, 'restart', *other])}")
    expect(table.dock).to_contain_text(table.words("end.again.uncounted"))
    expect_whole(table)
    table.press("review")
    expect(table.dock).to_contain_text(table.words("hindsight"))
    expect_whole(table, f"{FRAME}, #dock .heading button", panel=False)

    start = deal(daily_deal("tripeaks", today), "tripeaks").start()
    table.open(f"?game=tripeaks&daily={today}").play(wander(start, 1).moves, "keyboard", start)
    expect(table.dock).to_contain_text(table.words("absence.no-nickname"))
    expect_whole(table)

    table.press("tool.new")
    table.sheet.locator("summary").click()
    table.sheet.locator("[name=deal]").fill("1.5")
    for width, height in SMALL:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.press("new.deal").sheet.get_by_role("alert")).not_to_be_empty()
        parts = "#sheet [role=alert], #sheet .footer button"
        table.page.wait_for_function(f"(parts) => !({CUT_OFF})(parts).length", arg=parts)
    expect_whole(visit("?deal=1", SMALL[0], language, settings={"welcomed": False}))


def test_a_change_of_language_changes_every_line_at_once(visit):
    table = visit("?deal=1").play(["3C"])
    other = table.another_tab("?lesson=runs")
    table.whole_hint()
    expect(table.dock).to_contain_text("strokes expected")
    table.menu("settings")
    table.sheet.get_by_label("Norsk bokmål").click()
    expect(table.sheet.get_by_label("Norsk bokmål")).to_be_focused()
    expect(table.dock).to_contain_text("slag forventet")
    for tab in (table, other):
        expect(tab.page.locator("#undo")).to_have_text("Angre")
        markup = tab.page.locator("body").aria_snapshot() + tab.page.inner_text("body")
        assert re.findall(r"\b(?:the|of|card|Deal|Strokes)\b", markup) == []
    expect(table.reload().page.locator("#undo")).to_have_text("Angre")


@pytest.mark.own_browser
def test_play_does_not_wait_for_the_other_language(visit, site_url):
    table, held = visit(url=site_url), []
    table.page.goto("about:blank")
    table.page.route("**/nb.json", lambda route: held.append(route))
    table.open(f"{site_url}/?deal=1").play(["3C"]).menu("settings")
    table.sheet.get_by_label("Norsk bokmål").click()
    expect(table.page.locator("#undo")).to_have_text("Undo")
    while not held:
        table.page.wait_for_timeout(20)
    held[0].continue_()
    expect(table.page.locator("#undo")).to_have_text("Angre")


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        ("hole-in-one", ["3C"], "Column 10, from the top: {10}, {20}, {30} (free). The hole card"),
        ("tripeaks", [], "Row 1, from the left: face down, face down, face down. Row 2"),
    ],
)
def test_s_describes_every_card_in_sight(visit, game, line, words):
    table = visit(f"?game={game}&deal=1").play(line)
    table.expect_waste(1)
    names = table.page.eval_on_selector_all(
        '.card.up[data-pile="tableau"]',
        "all => all.map((e) => [+e.dataset.place, e.ariaLabel.split(',')[0].toLowerCase()])",
    )
    table.page.keyboard.press("s")
    said = table.page.locator("#spoken p").last.inner_text()
    assert len(names) >= 10
    assert [name for _, name in names if name not in said] == []
    assert re.sub(r"\{(\d+)\}", lambda place: dict(names)[int(place[1])], words) in said


@pytest.mark.parametrize("sound", [True, False])
def test_sound_follows_its_own_setting_when_motion_is_off(visit, sound):
    table = visit("?game=golf&deal=1", settings={"motion": False, "sound": sound})
    table.page.evaluate("() => { tones = 0; OscillatorNode.prototype.start = () => tones++; }")
    table.page.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    table.play(["draw"])
    expect(table.page.locator("#stock .count")).to_have_text("15")
    assert table.page.evaluate("tones") == sound


@pytest.mark.own_browser
def test_a_browser_with_no_web_audio_plays_in_silence(visit, site_url):
    table = visit(url=site_url)
    table.page.add_init_script("delete AudioContext; delete OscillatorNode; delete GainNode")
    table.open("?game=golf&deal=1").play(["draw"] * 3).expect_waste(4)


def test_sharing_uses_the_share_sheet_and_never_an_address_that_only_works_here(visit, tmp_path):
    table = visit("?game=golf&deal=711945860926")
    table.page.evaluate("() => { navigator.share = async (what) => { shared = what; }; }")
    table.menu("share")
    table.press("share.send")
    link = table.page.evaluate("shared.url")
    visit(link.removeprefix("http://golf.test/")).expect_deal(711945860926)
    friend = visit(link.removeprefix("http://golf.test/")[:-3])
    expect(friend.message).to_have_text(friend.words("error.link"))
    with server(tmp_path) as (url, _):
        table = visit("?game=golf&deal=711945860926", url=url)
        table.menu("share")
        expect(table.sheet).to_contain_text(table.words("share.local"))
        expect(table.sheet.locator("input")).to_have_value("711,945,860,926")
