"""What one player sees of their own games, on a static site: no sheet here needs a server."""

import json
import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.dealing.named import daily_deal, hole_name, named_deal
from holeinone.rules.games import GAMES
from holeinone.web.page_files import catalogue
from tests.browser.conftest import PHONE
from tests.browser.days import lasting_day
from tests.helpers import losing, winning

A_NUMBER = re.compile(r"^\d+$")
PERSISTS = "navigator.storage.persist = navigator.storage.persisted = async () => {}"


@pytest.fixture
def site(visit, site_url):
    return lambda *query, **how: visit(*query, url=site_url, **how)


def figure(table, name):
    return table.dock.locator(f'[data-score="{name}"] b')


def win(table, game, number):
    start = deal(number, game).start()
    table.expect_deal(number)
    table.play((best := solve(start)).moves, "keyboard", start)
    return best


def saved_copy(table, path):
    table.menu("data")
    with table.page.expect_download() as download:
        table.press("data.json", table.sheet)
    download.value.save_as(path)
    return path


def test_the_daily_deal_its_streak_and_any_earlier_day(site, today):
    table, number = site("?game=tripeaks"), daily_deal("tripeaks", today)
    table.menu("daily")
    best = win(table.press("daily.play"), "tripeaks", number)
    expect(figure(table, "streak")).to_have_text("1")
    expect(figure(table, "best")).to_have_text(str(best.strokes))
    expect(figure(table, "coach")).to_have_text(A_NUMBER)
    table.press("daily.calendar", table.dock)
    expect(table.sheet.locator(f'[data-day="{today}"]')).to_have_attribute("data-outcome", "won")
    expect(table.sheet).to_contain_text("Streak: 1 day")
    table.check_accessibility()
    shared = table.press("daily.result", table.sheet).sheet.locator("input").input_value()
    assert re.search(rf" {best.strokes} strokes .*/\?daily={today}&game=tripeaks$", shared)
    assert not re.search(rf"\b[2-9TJQKA][CDHS]\b|{number}", shared)

    # Over plain HTTP a phone has no clipboard API.
    table.page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    table.press("share.copy")
    expect(table.sheet).to_contain_text(table.words("share.copied"))
    table.press("close", table.sheet)
    table.press("daily.earlier")
    table.sheet.locator("[data-day]").first.click()
    expect(table.sheet).to_contain_text(table.words("daily.late"))
    assert len(table.outcomes()) == 1
    table.press("daily.play")
    table.expect_deal(daily_deal("tripeaks", (today.replace(day=1) - timedelta(1)).replace(day=1)))


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_deal_follows_the_players_own_date(site, zone):
    today, table = lasting_day(ZoneInfo(zone)), site("?game=tripeaks", timezone_id=zone)
    table.menu("daily")
    table.press("daily.play").expect_deal(daily_deal("tripeaks", today))


@pytest.mark.parametrize(
    ("zone", "moment", "day", "days"),
    [
        ("Europe/Oslo", "2027-03-28T21:55:00Z", "2027-03-28", 31),  # a day of 23 hours
        ("Europe/Oslo", "2027-03-28T22:00:30Z", "2027-03-29", 31),
        ("Europe/Oslo", "2027-10-31T22:30:00Z", "2027-10-31", 31),  # one of 25
        ("America/Santiago", "2027-09-05T04:00:30Z", "2027-09-05", 30),  # one with no midnight
    ],
)
def test_the_day_turns_at_midnight_across_daylight_saving(site, zone, moment, day, days):
    table = site(timezone_id=zone)
    table.set_time(moment)
    table.menu("daily")
    expect(table.sheet.locator("[aria-current]")).to_have_attribute("data-day", day)
    expect(table.sheet.locator("[data-day]")).to_have_count(days)
    expect(table.sheet.locator("[data-day]:enabled")).to_have_count(int(day[-2:]))


def test_a_round_its_scorecard_and_a_friends_link(site):
    table = site("?game=tripeaks", PHONE, "nb")
    table.menu("round")
    table.press("round.start")
    name = table.address["round"]
    first, second = (named_deal(GAMES["tripeaks"], hole_name(name, hole)) for hole in (1, 2))
    best = win(table, "tripeaks", first)
    table.press("round.card")
    expect(table.sheet.locator("tbody tr")).to_have_count(10)
    _, strokes, _, coach = table.sheet.locator("tbody tr").first.locator("td").all()
    expect(coach).to_have_text(A_NUMBER)
    assert int(strokes.inner_text()) == best.strokes <= int(coach.inner_text())
    expect(table.sheet.locator("tbody tr").nth(1).locator("td").last).to_be_empty()
    table.check_accessibility()
    link = table.sheet.locator("input").input_value()
    table.press("round.play").expect_deal(second)
    site(link[link.index("?") :]).expect_deal(first)


def test_an_ace(site):
    table, (number, _) = site(), catalogue()["aces"][0]
    table.menu("aces")
    table.press("aces.next").expect_deal(number)
    expect(table.card(deal(number).cards[0])).to_be_visible()
    table.play(solve(deal(number)).moves)
    expect(table.dock.locator("h2")).to_have_text(table.words("end.ace"))
    table.press("aces.more")
    expect(table.sheet.locator('[data-outcome="won"]')).to_have_count(1)


def test_a_copy_gives_a_new_phone_the_same_history_and_statistics(site, tmp_path):
    (won, line), (lost, poor) = winning("golf"), losing("golf")
    old, new = site("?game=golf"), site("?game=golf")
    old.store("golf", won, line)
    old.store("golf", lost + (lost == won), poor if lost != won else ["draw", "give-up"])
    old.store("golf", 77, ["draw"])
    copy = saved_copy(old, tmp_path / "copy.json")
    new.menu("data")
    sound, damaged = (json.loads(copy.read_text()) for _ in range(2))
    damaged["items"][-1]["log"] = "redo,1,1"
    for text, cause in [
        (copy.read_text()[:-9], "json"),
        ("{}", "foreign"),
        (json.dumps(damaged), "game"),
    ]:
        file = {"name": "bad.json", "mimeType": "application/json", "buffer": text.encode()}
        new.sheet.locator("#import").set_input_files(file)
        expect(new.sheet).to_contain_text(new.words(f"error.export-{cause}"))
        assert new.outcomes() == {}
    for added, encoding in ((3, "utf-16"), (0, "utf-8")):
        copy.write_text(json.dumps(sound), encoding=encoding)
        new.sheet.locator("#import").set_input_files(copy)
        expect(new.sheet).to_contain_text(f"The file has 3 games. New here: {added}.")
    new.reload()
    for sheet in ("history", "statistics"):
        for table in (old, new):
            table.menu(sheet)
        assert new.sheet.inner_text() == old.sheet.inner_text()
        new.check_accessibility()
    assert new.sheet.locator("tbody td:first-of-type").all_inner_texts()[:2] == ["2", "1"]

    new.menu("data")
    with new.page.expect_event("load"):
        new.press("data.delete").press("data.delete.yes")
    new.ready().menu("history")
    expect(new.sheet).to_contain_text(new.words("history.empty"))


def test_an_assisted_game_says_why_and_only_what_came_before_its_end(site):
    number, line = winning("golf")
    table = site(f"?game=golf&deal={number}")
    start, why = (
        deal(number, "golf").start(),
        "Assisted, because you undid past a card that had turned up.",
    )
    table.play(["draw"]).press("tool.undo").play(line, "keyboard", start)
    expect(table.dock).to_contain_text(why)
    watch_coach = "({ noteHelp }, id) => noteHelp(id, 'coach')"
    table.inside("games/game-actions.js", watch_coach, table.address["play"])
    table.menu("history")
    expect(table.sheet.locator(".item")).to_contain_text(why)


def test_a_shared_deal_and_its_replay_stay_known_as_winnable(site):
    table = site("?game=golf").play(["draw"])
    table.menu("share")
    link = table.sheet.locator("input").first.input_value()
    friend = site(link[link.index("?") :]).play(["draw"])
    assert [game["known_winnable"] for game in friend.games()] == [True]
    table.menu("history")
    table.press("history.share", table.sheet)
    link, code = (field.input_value() for field in table.sheet.locator("input").all())
    friend = site()
    friend.menu("history")
    friend.sheet.locator("input").fill(code[:-1])
    expect(friend.press("history.find").sheet).to_contain_text(friend.words("error.code"))
    friend.sheet.locator("input").fill(link)
    friend.press("history.find").press("watch.anyway").ready().press("tool.last").expect_waste(2)
    assert friend.address["winnable"] == "1"


@pytest.mark.parametrize("is_promised", [False, True])
@pytest.mark.own_browser
def test_a_player_with_much_to_lose_is_reminded_to_save_a_copy(site, tmp_path, is_promised):
    (number, line), table = winning("golf"), site()
    table.page.add_init_script(PERSISTS.format(json.dumps(is_promised)))
    for other in range(1001, 1021):
        table.store("golf", other, ["draw"])
    table.open(f"?game=golf&deal={number}").play(line, "keyboard", deal(number, "golf").start())
    expect(figure(table, "best")).to_have_text(A_NUMBER)
    assert ("21 of your games have no other copy" in table.dock.inner_text()) != is_promised
    saved_copy(table, tmp_path / "copy.json")
    expect(table.page.locator("body")).not_to_contain_text(table.words("data.reminder"))


@pytest.mark.own_browser
def test_an_iphone_is_told_how_to_bring_its_games_to_the_home_screen(site):
    table = site("?sheet=data")
    expect(table.sheet).not_to_contain_text("home screen")
    for is_in_app, key in (("false", "data.homeScreen"), ("true", "data.homeScreen.inApp")):
        table.page.add_init_script(f"navigator.standalone = {is_in_app}")
        expect(table.reload().sheet).to_contain_text(table.words(key))
