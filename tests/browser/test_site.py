"""The static site, under a sub-path of a file server that is then really stopped."""

import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.club.daily import daily_deal
from holeinone.club.puzzles import aces
from holeinone.web import page_files, site
from tests.browser.conftest import PHONE
from tests.browser.hosts import FIREFOX, file_host, firefox
from tests.helpers import winning

PATH = "games/hole in one"
NEEDS_A_SERVER = [
    "review",
    "best.show",
    "coach.watch",
    "outlook",
    "round",
    "data.import",
    "data.csv",
]


def write(folder):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("DAYS_AHEAD", "DAYS_BEHIND", "PICKS"):
            patch.setattr(site, name, 3)
        site.write_site(folder / PATH, datetime.now(UTC).date(), lambda _: None)
    return folder


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    return write(tmp_path_factory.mktemp("host"))


def expect_no_dead_button(table):
    names = table.page.locator("button:visible, a:visible").all_inner_texts()
    assert [
        key for key in NEEDS_A_SERVER for name in names if table.words(key).fullmatch(name)
    ] == []


def test_the_site_plays_with_its_host_gone_and_its_export_is_reviewed_in_a_club(
    installed, visit, published, today, tmp_path
):
    number, asked = daily_deal("tripeaks", today), []
    best = solve(start := deal(number, "tripeaks").start())
    with installed() as open_site:
        with file_host(published) as url:
            table = open_site(f"{url}/{PATH}/?game=tripeaks").keep_offline(days=False)
            browser = table.page.context.new_cdp_session(table.page)
            manifest = browser.send("Page.getAppManifest")
            assert manifest["errors"] == []
            assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == table.site
        table.page.on("request", lambda request: asked.append(request.url))
        table.reload().press("daily.offer").expect_deal(number)
        table.play(best.moves, "keyboard", start)
        expect(table.dock.locator('[data-score="streak"] dd')).to_have_text("1")
        expect_no_dead_button(table)
        table.press("daily.result").press("daily.earlier").pause().press("daily.earlier")
        expect(table.sheet.locator("[data-day]:enabled")).to_have_count(0)
        table.open("?game=golf&deal=1").whole_hint()
        expect(table.message).to_contain_text("Chance of winning")
        expect(table.open(f"?ace={next(iter(aces()))}").tools).not_to_contain_text("Hint")
        expect(table.open("?round=golf.9.7").message).to_have_text(table.words("error.no-server"))
        assert [each for each in asked if not each.startswith(table.site) or "/api/" in each] == []
    with installed() as open_site:
        table = open_site(f"{url}/{PATH}/index.html?game=tripeaks")
        par = int(table.score("par").inner_text())
        expect_no_dead_button(table.press("menu"))
        table.press("results")
        figures = table.sheet.locator("tbody td:first-of-type").all_inner_texts()
        assert figures == ["1", "1", "1", f"{best.strokes - par:+.1f}".replace("-", "−")]
        expect_no_dead_button(table)
        table.check_accessibility()
        table.press("watch.game").press("tool.last")
        expect(table.score("left")).to_have_text("0")
        table.menu("data")
        expect_no_dead_button(table)
        with table.page.expect_download() as download:
            table.press("data.json")
        download.value.save_as(tmp_path / "export.json")

    club = visit(size=PHONE)
    club.menu("data")
    club.sheet.locator("[type=file]").set_input_files(tmp_path / "export.json")
    expect(club.sheet).to_contain_text("The file has 1 game. New here: 1.")
    club.menu("history")
    club.press("review", club.sheet)
    expect(club.dock).to_contain_text(club.words("hindsight.won"))


def test_an_upgrade_comes_whole_and_only_with_the_next_visit(
    visit, published, tmp_path, monkeypatch
):
    host = shutil.copytree(published, tmp_path / "host")
    sources = shutil.copytree(page_files.STATIC, tmp_path / "sources")
    words = sources / "messages/en.json"
    words.write_text(words.read_text(encoding="utf-8").replace('"Undo"', '"Take back"'), "utf-8")
    monkeypatch.setattr(page_files, "STATIC", sources)
    # The browser also looks for an update after each visit, and may be first to install it.
    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const { installing, waiting, active } = await registration.update();
      const newest = installing ?? waiting ?? active;
      while (!["activated", "redundant"].includes(newest.state))
        await new Promise((resolve) => setTimeout(resolve, 20));
      return newest.state;
    }"""
    with file_host(host) as url:
        table = visit(f"{PATH}/?game=golf&deal=1", url=url, service_workers="allow")
        table.play(["draw"]).keep_offline(days=False)
        (late,) = write(host).glob(f"{PATH}/page/*/js/main.js")
        late.rename(tmp_path / "on its way")
        assert table.page.evaluate(update) == "redundant"
        expect(table.reload().tools).to_contain_text("Undo")
        (tmp_path / "on its way").rename(late)
        assert table.page.evaluate(update) == "activated"
    table.play(["draw"]).whole_hint()
    expect(table.message).to_contain_text("Chance of winning")
    expect(table.tools).to_contain_text("Undo")
    expect(table.reload().tools).to_contain_text("Take back")
    table.expect_waste(3)


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_the_site_plays_in_firefox_with_its_host_gone(published, tmp_path):
    number, line = winning("hole-in-one")
    with firefox(tmp_path / "profile") as browser:
        with file_host(published) as url:
            browser.open(f"{url}/{PATH}/?deal={number}")
            browser.click("#dock .primary")
            browser.until("navigator.serviceWorker.controller !== null")
        browser.open(browser.evaluate("location.href"))
        browser.click("#hint")
        browser.shows("message", "Trace each run")
        browser.play(line)
        browser.shows("dock", "You won!")
    with firefox(tmp_path / "profile") as browser:
        browser.open(f"{url}/{PATH}/?sheet=results")
        assert browser.shows("sheet", "Won · 14 strokes").count("Replay") == 1
