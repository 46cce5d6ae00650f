import json
import re
import struct
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.club.daily import daily_deal
from holeinone.club.puzzles import aces
from holeinone.club.rounds import round_deals
from tests.browser.conftest import in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.browser.days import lasting_day
from tests.helpers import winning


@in_english_on_a_laptop
def test_the_daily_deal_its_result_and_the_leaderboard(visit, today, language, size):
    number, nickname = daily_deal("tripeaks", today), f"<b>{language}</b> سلام"
    table = visit("?game=tripeaks", size, language)
    table.menu("daily")
    table.press("daily.play")
    table.expect_deal(number)
    table.play((best := solve(deal(number, "tripeaks"))).moves)
    expect(table.dock.locator('[data-score="streak"] dd')).to_have_text("1")
    expect(table.dock).to_contain_text(table.words("absence.no-nickname"))
    table.press("daily.result")
    shared = table.sheet.locator("input[readonly]").input_value()
    assert re.search(rf"{today}: .* {best.strokes} .*/\?daily={today}&game=tripeaks$", shared)
    assert not re.search(rf"\b[2-9TJQKA][CDHS]\b|{number}", shared)
    expect(table.sheet.locator(f'[data-day="{today}"]')).to_have_attribute("data-outcome", "won")
    expect(table.sheet).to_contain_text(re.compile("Streak: 1 day|1 dag på rad"))
    table.sheet.locator("[name=nickname]").fill(nickname)
    table.press("data.save")
    expect(table.sheet.locator("b bdi")).to_have_text(nickname)
    table.check_accessibility()
    table.press("close", table.sheet)
    expect(table.dock.locator('[data-score="place"] dd')).to_have_text(re.compile(r"^1 .. \d$"))
    table.press("daily.result")

    # Over plain HTTP a phone has no clipboard API.
    table.page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    table.press("share.copy")
    expect(table.sheet).to_contain_text(table.words("share.copied"))
    table.press("daily.earlier")
    table.sheet.locator("[data-day]").first.click()
    table.expect_deal(daily_deal("tripeaks", (today.replace(day=1) - timedelta(1)).replace(day=1)))


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_deal_follows_the_players_own_date(visit, zone):
    today = lasting_day(ZoneInfo(zone))
    table = visit("?game=tripeaks", timezone_id=zone)
    table.menu("daily")
    table.press("daily.play")
    table.expect_deal(daily_deal("tripeaks", today))


@pytest.mark.parametrize(
    ("zone", "moment", "day", "days"),
    [
        ("Europe/Oslo", "2027-03-28T21:59:00Z", "2027-03-28", 31),  # a day of 23 hours
        ("Europe/Oslo", "2027-03-28T22:00:30Z", "2027-03-29", 31),
        ("Europe/Oslo", "2027-10-31T22:30:00Z", "2027-10-31", 31),  # one of 25
        ("America/Santiago", "2027-09-05T04:00:30Z", "2027-09-05", 30),  # one with no midnight
    ],
)
def test_the_day_turns_at_midnight_across_daylight_saving(visit, zone, moment, day, days):
    table = visit(timezone_id=zone)
    table.page.clock.set_fixed_time(moment)
    table.page.route(
        f"**/daily?*today={day}", lambda route: route.fulfill(json={"days": {}, "streak": 0})
    )
    table.menu("daily")
    expect(table.sheet.locator("[aria-current]")).to_have_attribute("data-day", day)
    expect(table.sheet.locator("[data-day]")).to_have_count(days)
    expect(table.sheet.locator("[data-day]:enabled")).to_have_count(int(day[-2:]))


@in_norwegian_on_a_phone
def test_a_round_its_scorecard_and_a_friends_link(visit, language, size):
    table = visit("?game=tripeaks", size, language)
    table.menu("round")
    with table.page.expect_response(
        lambda r: r.request.method == "POST" and r.url.endswith("/rounds")
    ) as reply:
        table.press("round.start")
    name = reply.value.json()["occasion"].partition("/")[0]
    first, second, *_ = round_deals(name)
    table.expect_deal(first)
    table.play((best := solve(deal(first, "tripeaks"))).moves).press("round.card")
    expect(table.sheet.locator("tbody tr")).to_have_count(10)
    cells = table.sheet.locator("tbody tr").first.locator("td").all_inner_texts()
    assert int(cells[1]) == best.strokes <= int(cells[3])
    table.check_accessibility()
    link = table.sheet.locator("input").input_value()
    table.press("round.play")
    table.expect_deal(second)
    visit(link.removeprefix("http://golf.test/")).expect_deal(first)


@in_english_on_a_laptop
def test_an_ace(visit, language, size):
    table, number = visit(size=size, language=language), next(iter(aces()))
    table.menu("aces")
    table.press("aces.next")
    table.expect_deal(number)
    expect(table.card(deal(number).cards[0])).to_be_visible()
    table.play(solve(deal(number)).moves)
    expect(table.dock.locator("h2")).to_have_text(table.words("end.ace"))
    table.press("aces.more")
    expect(table.sheet.locator('[data-outcome="won"]')).to_have_count(1)


@in_norwegian_on_a_phone
def test_history_sharing_and_moving_ones_data(visit, tmp_path, language, size):
    number, line = winning("golf")
    table = visit(f"?game=golf&deal={number}", size, language).play(line)
    table.press("end.again").expect_waste(1)
    table.menu("history")
    expect(table.sheet.locator(".item")).to_contain_text([table.words("outcome.won")])
    table.check_accessibility()
    table.press("history.share", table.sheet)
    code = table.sheet.locator("input[readonly]").nth(1).input_value()
    table.menu("data")
    with table.page.expect_download() as download:
        table.sheet.locator("a").first.click()
    download.value.save_as(tmp_path / "export.json")
    assert json.loads((tmp_path / "export.json").read_text())["games"][0]["moves"] == " ".join(line)
    private_code = table.sheet.locator("input[readonly]").input_value()

    friend = visit(size=size, language=language)
    friend.menu("history")
    friend.sheet.locator("input").fill(code.lower())
    friend.press("history.find")
    friend.press("tool.last")
    expect(friend.score("left")).to_have_text("0")
    friend.menu("data")
    (tmp_path / "bad.json").write_text("{")
    friend.sheet.locator("[type=file]").set_input_files(tmp_path / "bad.json")
    expect(friend.sheet).to_contain_text(friend.words("error.export-json"))
    friend.sheet.locator("[type=file]").set_input_files(tmp_path / "export.json")
    expect(friend.sheet).to_contain_text(friend.words("data.imported"))

    phone = visit(size=size, language=language)
    phone.menu("data")
    phone.sheet.locator("[name=code]").fill(private_code)
    phone.press("data.code.use")
    with phone.page.expect_event("load"):
        phone.press("join.become")
    phone.ready().menu("history")
    phone.press("review", phone.sheet)
    expect(phone.dock).to_contain_text(phone.words("hindsight.won"))
    phone.menu("data")
    phone.press("data.delete")
    with phone.page.expect_event("load"):
        phone.press("data.delete.yes")
    table.menu("history")
    expect(table.sheet).to_contain_text(table.words("history.empty"))


def test_the_page_can_be_added_to_a_home_screen(visit, club_url):
    page = visit().page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        png = page.request.get(f"{club_url}/{icon['src']}").body()
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
