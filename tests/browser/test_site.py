"""The static site, under a sub-path of a file server that is then really stopped."""

import shutil

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.dealing.named import daily_deal
from holeinone.web import page_files
from holeinone.web.site import write_site
from tests.browser.conftest import PHONE
from tests.browser.hosts import FIREFOX, file_host, firefox
from tests.browser.table import FIRST_ACE
from tests.helpers import ROOT, winning

PATH = "games/hole in one"


def write(folder):
    write_site(folder / PATH)
    return folder


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    return write(tmp_path_factory.mktemp("host"))


def imported(table, file):
    table.menu("data")
    table.sheet.locator("[type=file]").set_input_files(file)
    return expect(table.sheet)


@pytest.mark.own_browser
def test_the_site_does_it_all_with_its_host_gone_and_its_export_goes_anywhere(
    installed, visit, published, site_url, today, tmp_path
):
    number, asked = daily_deal("tripeaks", today), []
    best = solve(start := deal(number, "tripeaks").start())
    with installed() as open_site:
        with file_host(published) as url:
            table = open_site(f"{url}/{PATH}/?game=tripeaks").keep_offline()
            browser = table.page.context.new_cdp_session(table.page)
            manifest = browser.send("Page.getAppManifest")
            assert manifest["errors"] == []
            assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == table.site
        table.page.on("request", lambda request: asked.append(request.url))
        table.reload().press("daily.offer").expect_deal(number)
        table.play(best.moves, "keyboard", start)
        expect(table.dock.locator('[data-score="streak"] b')).to_have_text("1")
        expect(table.dock.locator('[data-score="best"] b')).to_have_text(str(best.strokes))
        table.press("review").page.wait_for_selector("#dock .chart")
        table.open(f"?ace={FIRST_ACE}").press("tool.hint")
        expect(table.page.locator("[data-step]")).to_have_count(1)
        expect(table.open("?lesson=runs").dock).to_contain_text(table.words("lesson.runs"))
        assert [each for each in asked if not each.startswith(table.site) or "/api/" in each] == []
    with installed() as open_site:
        table = open_site(f"{url}/{PATH}/index.html?game=tripeaks")
        games = [game for game in table.games() if game["deal"] == number]
        assert [game["ending"]["moves"] for game in games] == [" ".join(best.moves)]
        table.menu("data")
        with table.page.expect_download() as download:
            table.press("data.json")
        download.value.save_as(file := tmp_path / "export.json")

    for other in (visit(size=PHONE, url=site_url), visit()):
        imported(other, file).to_contain_text("New here: 1.")
        assert other.reload().games() == games
    assert [game.result.outcome for game in other.games_on_server() if game.ending] == ["won"]


def test_a_site_imports_an_old_export_once_and_nothing_of_a_spoilt_one(visit, site_url, tmp_path):
    table, sample = visit(url=site_url), next(ROOT.glob("tests/*/samples/export-3.json"))
    (spoilt := tmp_path / "cut.json").write_bytes(sample.read_bytes()[:-40])
    imported(table, spoilt).to_contain_text(table.words("error.export-json"))
    assert table.games() == []
    (saved := tmp_path / "saved.json").write_text(sample.read_text("utf-8"), "utf-16")
    imported(table, saved).to_contain_text(table.words("data.imported"))
    games = table.games()
    imported(table, sample).to_contain_text("New here: 0.")
    assert table.games() == games != []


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
      const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
      while (["parsed", "installing"].includes(newest.state)) await pause();
      for (let wait = 0; wait < 150 && newest.state === "installed"; wait++) await pause();
      while (newest.state === "activating") await pause();
      return newest.state;
    }"""
    with file_host(host) as url:
        # With no next deal to find, the old version's engine is first wanted after the upgrade.
        how = {"service_workers": "allow", "settings": {"dealKind": "any"}}
        table = visit(f"{PATH}/?game=golf&deal=1", url=url, **how)
        table.play(["draw"]).keep_offline()
        (late,) = write(host).glob(f"{PATH}/page/*/js/main.js")
        late.rename(tmp_path / "on its way")
        assert table.page.evaluate(update) == "redundant"
        expect(table.reload().tools).to_contain_text("Undo")
        (tmp_path / "on its way").rename(late)
        # The new worker waits for the old to stop, which one with a debugger on it may never do.
        while (state := table.page.evaluate(update)) == "installed":
            debugger = table.page.context.new_cdp_session(table.page)
            debugger.send("ServiceWorker.enable")
            debugger.send("ServiceWorker.stopAllWorkers")
        assert state == "activated"
    table.play(["draw"]).whole_hint()
    assert table.numbered()
    expect(table.tools).to_contain_text("Undo")
    expect(table.reload().tools).to_contain_text("Take back")
    table.expect_waste(3)


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_the_site_plays_in_firefox_with_its_host_gone(published, tmp_path):
    number, line = winning("hole-in-one")
    with firefox(tmp_path / "profile") as browser:
        with file_host(published) as url:
            browser.open(f"{url}/{PATH}/?deal={number}")
            browser.skip_welcome()
            browser.until("navigator.serviceWorker.controller !== null")
        browser.open(browser.evaluate("location.href"))
        browser.click("#hint")
        browser.shows("details", "Assisted")
        browser.play(line)
        browser.shows("dock", "You won!")
    with firefox(tmp_path / "profile") as browser:
        browser.open(f"{url}/{PATH}/?sheet=history")
        assert browser.shows("sheet", "Won · 14 strokes").count("Replay") == 1
