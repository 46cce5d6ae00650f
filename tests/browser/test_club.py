"""What a server adds: the leaderboard, and being the same player in another browser."""

import json
import re
import struct

from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.dealing.named import daily_deal
from tests.browser.conftest import PHONE
from tests.helpers import winning
from tests.processes import server


def test_a_daily_result_goes_on_the_leaderboard(visit, today):
    start, nickname = deal(daily_deal("tripeaks", today), "tripeaks").start(), "<b>en</b> سلام"
    table = visit(f"?game=tripeaks&daily={today}").play(solve(start).moves, "keyboard", start)
    expect(table.dock).to_contain_text(table.words("absence.no-nickname"))
    table.press("board", table.dock)
    table.sheet.locator("[name=nickname]").fill(nickname)
    table.press("data.save")
    expect(table.sheet.locator("b bdi")).to_have_text(nickname)
    table.check_accessibility()
    table.press("close", table.sheet)
    expect(table.dock.locator('[data-score="place"] b')).to_have_text(re.compile(r"^1 of \d$"))


def test_the_private_code_brings_the_games_and_a_deletion_reaches_every_device(visit):
    (number, line), laptop, phone = winning("golf"), visit(), visit(size=PHONE, language="nb")
    laptop.store("golf", number, line)
    laptop.settle().menu("data")
    code = laptop.sheet.locator("input[readonly]").input_value()
    phone.menu("data")
    phone.sheet.locator("[name=code]").fill(code)
    phone.press("data.code.use")
    with phone.page.expect_event("load"):
        phone.press("join.become")
    phone.ready().menu("history")
    expect(phone.sheet.locator(".item")).to_contain_text([phone.words("outcome.won")])
    phone.menu("data")
    with phone.page.expect_event("load"):
        phone.press("data.delete").press("data.delete.yes")
    with laptop.page.expect_event("load"):
        laptop.menu("history")
    laptop.ready().menu("history")
    expect(laptop.sheet).to_contain_text(laptop.words("history.empty"))


def test_with_the_server_away_every_sheet_of_ones_own_works(visit):
    (number, line), table = winning("golf"), visit("?game=golf", service_workers="allow")
    table.keep_offline().page.context.set_offline(True)
    table.store("golf", number, line)
    for sheet in ("history", "statistics", "round", "aces", "lessons", "data"):
        table.menu(sheet)
        expect(table.sheet).not_to_contain_text(table.words("loading"))
        expect(table.sheet).not_to_contain_text(table.words("error.offline"))
    with table.page.expect_download() as download:
        table.press("data.json")
    assert number in {
        item["deal"] for item in json.loads(download.value.path().read_text())["items"]
    }


def test_a_club_offers_the_local_players_games(visit, tmp_path):
    with server(tmp_path) as (url, _):
        (table := visit(url=url)).store("golf", 1, ["draw"])
        table.settle()
    with server(tmp_path, "--public-url", "http://golf.test") as (url, process):
        link = next(line for line in process.stdout if "take-over" in line)
        table = visit(link.strip().partition("golf.test/")[2], url=url)
        assert table.outcomes() == {}
        table.press("takeOver.yes")
        expect(table.sheet).to_contain_text("One game was copied.")
        assert table.outcomes() == {1: "playing"}


def test_the_page_can_be_added_to_a_home_screen(visit, club_url):
    page = visit().page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        png = page.request.get(f"{club_url}/{icon['src']}").body()
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
