"""A first visit, a return, and what nothing may cost unasked."""

from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.dealing.named import daily_deal
from tests.browser.conftest import PHONE
from tests.helpers import winning
from tests.page.game_codes import code_of

DAY = date(2027, 1, 15)
NOON = datetime(2027, 1, 15, 12)
DAILY = f"?daily={DAY}&game=golf"


@pytest.fixture
def site(visit, site_url):
    def on_the_day(query="", **how):
        table = visit("?deal=999", PHONE, url=site_url, **how)
        table.set_time(NOON)
        return table.open(table.site + query)

    return on_the_day


def expect_unassisted(table):
    expect(table.details).to_have_text(table.words("daily.of"))
    expect(table.details).not_to_contain_text(table.words("assisted"))
    assert not any(game["assists"] for game in table.games())


def test_a_first_visit_is_taught_on_the_table_king_and_ace_included(site):
    table, told = site(settings={"welcomed": False}), []
    while moves := table.numbered():
        told.append(table.dock.inner_text())
        table.play(moves).expect_waste(len(told))
    assert 3 <= len(told) <= 8
    assert all(table.words(f"guide.{rule}").search("".join(told)) for rule in ("wrap", "draw"))
    table.check_accessibility()
    expect(table.press("guide.play").page.locator("#hint")).to_be_visible()
    expect(table.reload().dock).to_be_hidden()


def test_a_newcomers_link_waits_while_they_are_taught(site):
    table = site(DAILY, settings={"welcomed": False}).press("guide.start")
    table.press("welcome.skip").expect_deal(daily_deal("golf", DAY))
    expect(table.dock).to_be_hidden()
    expect_unassisted(table)


@pytest.mark.parametrize("way", ["reload", "bare address", "tab shown again"])
def test_the_next_morning_shows_today_and_not_the_last_result(site, way):
    table = site(DAILY).play(solve(deal(daily_deal("golf", DAY), "golf")).moves)
    expect(table.reload().dock).to_contain_text(table.words("end.won"))
    table.set_time(NOON + timedelta(hours=20))
    if way == "tab shown again":
        table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        table.open(table.page.url if way == "reload" else table.site)
    daily = table.sheet.locator('[data-key="daily"]')
    expect(daily).to_contain_text("1 day in a row")
    expect(table.dock).to_be_hidden()
    daily.click()
    table.expect_deal(daily_deal("golf", DAY + timedelta(1)))


def test_a_game_under_way_comes_before_today_and_its_number_resumes_it(site):
    table = site("?game=golf&deal=5").play(["draw"])
    table.set_time(NOON + timedelta(days=3))
    table.open(table.site).expect_waste(2)
    expect(table.sheet).to_be_hidden()
    table.open("?game=golf&deal=6").press("tool.new").sheet.locator("summary").click()
    table.page.fill("#deal-number", "5")
    table.press("new.deal", table.sheet).expect_deal(5)
    table.expect_waste(2)


@pytest.mark.parametrize(
    ("key", "agreeing", "cause"),
    [
        ("tool.hint", "ask.hint.yes", "hint"),
        ("tool.undo", "ask.undo.yes", "undo"),
        ("tool.restart", "ask.restart.yes", "repeat"),
        ("outlook", "ask.solver.yes", "solver"),
    ],
)
def test_nothing_costs_a_daily_deal_unasked(site, key, agreeing, cause):
    table = site(DAILY).play(["draw"])
    ask = table.menu if key == "outlook" else table.press
    ask(key)
    table.press("ask.no").expect_waste(2)
    expect_unassisted(table)
    ask(key)
    table.press(agreeing)
    expect(table.details).to_contain_text(table.words(f"assist.{cause}.brief"))


def test_a_friends_replay_of_an_unopened_daily_deal_leads_to_that_day(site):
    dealt = deal(daily_deal("golf", DAY), "golf")
    table = site("?deal=1")
    table.page.goto(f"{table.site}?replay={code_of(dealt.start().replay(solve(dealt).moves))}")
    table.press("watch.first").expect_deal(dealt.number)
    expect_unassisted(table.play(["draw"]))


def test_a_result_is_shared_with_its_game_and_rule_and_no_card(site):
    number, _ = winning("tripeaks")
    best = solve(deal(number, "tripeaks", strict=True))
    table = site(f"?game=tripeaks&deal={number}&strict=1").play(best.moves).press("share.result")
    text, link = table.sheet.locator("input").input_value().rsplit(" ", 1)
    assert all(part in text for part in ("TriPeaks", "Strict rule", f"{best.strokes} strokes"))
    assert f"deal={number}" in link
    assert "replay" not in link
    with table.page.expect_download() as saving:
        table.sheet.locator('.primary:not([aria-disabled="true"])').click()
    picture = saving.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 10_000  # a blank one is a tenth of that
    table.check_accessibility()


@pytest.mark.parametrize("way", ["close", "back"])
def test_leaving_a_replay_returns_to_history_as_it_was(site, way):
    table = site("?deal=1")
    games = [table.store("golf", number, ["draw"]) for number in range(1, 26)]
    table.menu("history")
    table.sheet.locator("select").first.select_option("golf")
    table.press("history.more")
    last = table.sheet.locator(".item").last
    last.scroll_into_view_if_needed()
    place = last.bounding_box()
    table.press("watch.game", last)
    expect(table.sheet).to_be_hidden()
    table.leave() if way == "close" else table.page.go_back()
    expect(table.sheet.locator(".item")).to_have_count(len(games))
    expect(table.sheet.locator("select").first).to_have_value("golf")
    assert last.bounding_box() == place
