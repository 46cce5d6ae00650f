"""Play that never waits for the network, and goes on when the server is really gone."""

import json
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.processes import server
from holeinone import advise, deal, solve
from holeinone.club.daily import daily_deal
from holeinone.club.picking import par_of
from holeinone.club.puzzles import aces, lessons
from holeinone.rules.games import GAMES
from tests.browser.conftest import PHONE
from tests.helpers import winning

CLUB = ("--public-url", "http://golf.test")
SAMPLE = Path(__file__).with_name("samples") / "device-1.json"
NEXT_FRAME = """async (key) => {
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  const isInJournal = Object.keys(localStorage).some((name) => name.includes("entry/"));
  await new Promise(requestAnimationFrame);
  return [document.querySelectorAll('.card.up[data-pile="waste"]').length, isInJournal];
}"""
FILL_STORAGE = """(items) => new Promise((resolve) => {
  const request = indexedDB.open("holeinone /", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("items", { keyPath: "key" });
  request.onsuccess = () => {
    const transaction = request.result.transaction("items", "readwrite");
    for (const item of items) transaction.objectStore("items").put(item);
    transaction.oncomplete = () => resolve(request.result.close());
  };
})"""
NO_STORAGE = """for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("forbidden"); } });"""
FULL_STORAGE = """const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
  Storage.prototype.setItem = refuse;
  IDBObjectStore.prototype.put = function () { this.transaction.abort(); };"""


def test_a_game_is_won_with_the_server_stopped_and_arrives_once(installed, tmp_path):
    number, line = winning("hole-in-one")
    with installed() as visit:
        with server(tmp_path, *CLUB) as (url, process):
            table = visit(f"{url}/?deal={number}").play(line[:3]).keep_offline()
            process.kill()
        table.play(line[3:6]).reload().expect_waste(6)
        advice = advise(deal(number).start().replay(line[:6]).view())
        table.whole_hint()
        expect(table.message).to_contain_text(f"{advice.expected_strokes:.1f} strokes expected")
        assert table.numbered() == advice.run
        table.play(line[6:])
        expect(table.dock).to_contain_text("counts as assisted")
        table.expect_saved("device")
        table.press("review")
        expect(table.message).to_have_text(table.words("error.offline"))
        expect(table.dock).to_contain_text("You won!")
    with server(tmp_path, *CLUB, "--port", url.rpartition(":")[2]), installed() as visit:
        table = visit(url)
        table.expect_saved("club")
        (game,) = table.api("export.json")["games"]
        assert (game["moves"], game["revision"]) == (" ".join(line), len(line))
        assert game["ending"]["assisted"]


def test_every_kind_of_deal_is_in_hand_after_one_visit(visit, today, tmp_path):
    with server(tmp_path) as (url, _):
        table = visit(url=url, service_workers="allow").keep_offline()
    table.open("?game=golf-wrap&deal=32001").expect_deal(32001)
    table.press("tool.new")
    table.sheet.locator("[value=hard]").check()
    table.press("new.deal")
    expect(table.details).to_contain_text("Hard")
    number = int(table.address["deal"])
    assert solve(deal(number, "golf-wrap")).winnable
    expect(table.score("par")).to_have_text(str(par_of(GAMES["golf-wrap"], number)))
    table.menu("aces")
    table.press("aces.next").expect_deal(next(iter(aces())))
    table.menu("lessons")
    expect(table.sheet).to_contain_text(table.words("error.offline"))
    table.click(table.sheet.locator(".item"))
    expect(table.card(lessons()["first-game"][0].answer[0])).to_have_attribute("data-step", "1")

    day = today + timedelta(7)
    expect(table.open(f"?game=golf&daily={day}").message).to_have_text(table.words("error.early"))
    table.page.clock.set_fixed_time(f"{day}T12:00Z")
    table.open("?game=golf").press("daily.offer").expect_deal(number := daily_deal("golf", day))
    table.play(solve(start := deal(number, "golf").start()).moves, "keyboard", start)
    expect(table.dock.locator('[data-score="streak"] dd')).to_have_text("1")


def test_the_hand_is_topped_up_after_many_deals(visit):
    table = visit("?game=tripeaks")
    deal_many = """async (count) => {
      const script = document.querySelector("script").src;
      const { takePick } = await import(new URL("games/hand.js", script));
      return Array.from({ length: count }, () => takePick({ game: "tripeaks" }, "winnable")[0]);
    }"""
    first = table.page.evaluate(deal_many, 20)
    table.reload()
    while len(table.stored("picks/tripeaks") or ()) + 60 - len(table.stored("dealt")) < 56:
        table.page.wait_for_timeout(100)
    assert len({*first, *table.page.evaluate(deal_many, 55)}) == 75


def test_an_action_is_in_the_journal_and_drawn_in_the_next_frame_while_requests_hang(visit):
    table = visit("?game=golf&deal=1")
    table.page.route("**/api/**", lambda route: None)
    drawn = [table.page.evaluate(NEXT_FRAME, key) for key in "ddur"]
    assert drawn == [[2, True], [3, True], [2, True], [3, True]]
    table.expect_saved("device")


def test_actions_go_together_within_a_second_and_again_within_ten_of_an_outage(visit):
    table, sent = visit(), []
    table.page.clock.install()
    table.open("?game=golf&deal=1").expect_saved("club")
    table.page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=60))
    table.page.on(
        "request", lambda each: "journal" in each.url and sent.append(each.post_data_json)
    )
    for is_connected, wait_ms in ((True, 1000), (False, 9000)):
        table.page.context.set_offline(not is_connected)
        for _ in range(3):
            table.page.keyboard.press("d")
        if not is_connected:
            with table.page.expect_event("requestfailed"):
                table.page.clock.run_for(1000)
            # The browser's own word that it is back must not be what sends it.
            table.page.evaluate(
                "addEventListener('online', (e) => e.stopImmediatePropagation(), true)"
            )
            table.page.context.set_offline(False)
        table.page.clock.run_for(wait_ms)
        table.expect_saved("club")
    stretches = [stretch for each in sent for stretch in each["stretches"]]
    assert {len(stretch["entries"]) for stretch in stretches} == {3}
    assert table.api("export.json")["games"][0]["moves"] == " ".join(["draw"] * 6)


def test_a_lost_reply_plays_nothing_twice(visit):
    table = visit("?game=golf&deal=1")
    expect(table.score("par")).to_have_text(re.compile(r"\d"))
    table.page.route("**/journal", lambda route: route.fetch() and route.abort(), times=1)
    with table.page.expect_event("requestfailed"):
        table.page.keyboard.press("d")
    table.page.keyboard.press("d")
    (game,) = table.api("export.json")["games"]
    assert (game["moves"], game["others"], game["assists"]) == ("draw draw", [], [])


def test_a_game_played_on_two_devices_keeps_both_lines(visit):
    laptop = visit("?deal=1").play(["3C"])
    phone = laptop.another_device(visit, size=PHONE)
    phone.expect_waste(1)
    phone.page.context.set_offline(True)
    laptop.play(["4C"]).expect_saved("club")
    phone.play(["draw"]).page.context.set_offline(False)
    expect(phone.message).to_have_text(phone.words("parted"))
    laptop.come_back().expect_waste(2)
    expect(laptop.card("4C")).to_have_attribute("data-pile", "tableau")
    (game,) = laptop.api("export.json")["games"]
    assert (game["moves"], [line["moves"] for line in game["others"]]) == ("3C draw", ["3C 4C"])


def test_a_device_whose_line_is_set_aside_as_it_opens_says_so(visit):
    laptop = visit("?game=golf&deal=9").play(["draw"])
    phone = laptop.another_device(visit)
    phone.settle().page.route("**/api/**", lambda route: route.abort())
    phone.play(["draw"] * 3).page.goto("about:blank")
    laptop.press("tool.undo").settle()
    phone.page.unroute("**/api/**")
    expect(phone.open(laptop.page.url).message).to_have_text(phone.words("parted"))
    phone.expect_waste(1)


def test_a_deletion_clears_the_device_and_only_a_move_brings_a_game_back(visit):
    laptop = visit("?game=golf&deal=1").play(["draw"])
    laptop.open("?game=golf&deal=2").pause().play(["draw"])
    phone, other_tab = laptop.another_device(visit), laptop.another_tab()
    phone.settle().page.context.set_offline(True)
    phone.menu("unfinished")
    phone.click(phone.sheet.locator(".primary").last)
    phone.expect_deal(1)
    phone.page.go_back()
    phone.expect_deal(2)
    phone.play(["draw"])

    laptop.menu("data")
    with laptop.page.expect_event("load"), other_tab.page.expect_event("load"):
        laptop.press("data.delete").press("data.delete.yes")
    laptop.ready().menu("unfinished")
    expect(laptop.sheet).to_contain_text(laptop.words("unfinished.none"))
    assert laptop.outcomes() == {}
    phone.page.context.set_offline(False)
    assert phone.outcomes() == {2: "playing"}


def test_no_unseen_card_reaches_the_page_or_the_coach(visit):
    table = visit(settings={"meter": True})
    table.page.add_init_script(
        "told = []; const post = Worker.prototype.postMessage;"
        "Worker.prototype.postMessage = function (what) { told.push(what); post.call(this, what); }"
    )
    start = deal(711945860926, "tripeaks").start()
    table.open("?game=tripeaks&deal=711945860926").page.keyboard.press("s")
    expect(table.page.locator("#meter b")).to_have_text(re.compile(r"\d%"))
    told = json.dumps(table.page.evaluate("told"))
    assert set(re.findall(r'"([2-9TJQKA][CDHS])"', told)) == {*start.view().free, start.view().top}
    assert "711945860926" not in told
    for key in "du":
        table.page.keyboard.press(key)
    table.expect_waste(1)
    hidden = table.page.locator(".card:not(.up)")
    assert hidden.count() == len(start.view().unseen)
    assert not re.search(
        "data-card|data-suit|<svg| of ",
        "".join(each.evaluate("e => e.outerHTML") for each in hidden.all()),
    )


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["forbidden", "full"])
def test_without_storage_the_game_plays_and_says_what_it_cannot_keep(visit, script):
    table = visit("?game=golf&deal=2")
    table.expect_saved("club")
    table.page.add_init_script(script)
    table.open("?game=golf&deal=1").page.keyboard.press("Escape")
    table.expect_saved("club")
    table.page.context.set_offline(True)
    table.play(["draw"]).expect_saved("nowhere")
    expect(table.message).to_have_text(table.words("saved.noStorage"))
    table.page.context.set_offline(False)
    table.expect_saved("club")
    table.reload().expect_waste(2)


def test_over_plain_http_the_game_plays_and_says_that_it_cannot_reopen(visit):
    table = visit("?game=golf&deal=1", insecure=True)
    assert table.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    table.expect_saved("club")
    table.page.context.set_offline(True)
    table.play(["draw"])
    expect(table.message).to_have_text(table.words("saved.noPage"))
    table.expect_saved("device")
    table.page.context.set_offline(False)
    table.reload().expect_waste(2)


def test_a_sample_of_what_a_device_stores_opens_and_is_sent(visit, club_url):
    table = visit()
    table.page.goto(f"{club_url}/health")
    table.page.evaluate(FILL_STORAGE, json.loads(SAMPLE.read_text()))
    table.open("/?play=sample-under-way").expect_waste(3)
    games = {game["id"]: game for game in table.api("export.json")["games"]}
    assert games["sample-under-way"]["moves"] == "draw draw"
    daily = games["sample-daily"]
    assert (daily["occasion"], daily["assists"]) == (str(date(2026, 1, 15)), ["hint"])
    assert daily["ending"]["abandoned"]
