"""Play that never waits for the network, and a record that agrees with its server's copy."""

import json
import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from holeinone import advise, deal
from tests.browser.conftest import PHONE
from tests.helpers import winning
from tests.processes import server

CLUB = ("--public-url", "http://golf.test")
NEXT_FRAME = """async (key) => {
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  const isStored = Object.values(localStorage).some((text) => text.includes('"log":"draw'));
  await new Promise(requestAnimationFrame);
  return [document.querySelectorAll('.card.up[data-pile="waste"]').length, isStored];
}"""


def on_server(table):
    return {game.deal: " ".join(game.moves) for game in table.games_on_server()}


def port_of(url):
    return "--port", url.rpartition(":")[2]


def test_a_game_is_won_with_the_server_stopped_and_arrives_once(installed, tmp_path):
    number, line = winning("hole-in-one")
    with installed() as visit:
        with server(tmp_path, *CLUB) as (url, process):
            table = visit(f"{url}/?deal={number}").play(line[:3]).keep_offline()
            process.kill()
        table.play(line[3:6]).reload().expect_waste(6)
        table.whole_hint()
        assert table.numbered()[0] == advise(deal(number).start().replay(line[:6]).view()).run[0]
        table.play(line[6:])
        expect(table.dock).to_contain_text(table.words("assisted.because"))
        table.expect_saved("device")
    with server(tmp_path, *CLUB, *port_of(url)), installed() as visit:
        (game,) = visit(url).games_on_server()
        assert (tuple(game.moves), game.result.outcome, game.result.assisted) == (line, "won", True)


@pytest.mark.own_browser
def test_an_action_is_stored_and_drawn_in_the_next_frame_while_requests_hang(visit):
    table = visit("?game=golf&deal=1")
    table.page.route("**/api/**", lambda route: None)
    drawn = [table.page.evaluate(NEXT_FRAME, key) for key in "ddur"]
    assert drawn == [[2, True], [3, True], [2, True], [3, True]]
    table.expect_saved("device")


@pytest.mark.own_browser
def test_actions_go_together_within_a_second_and_again_within_ten_of_an_outage(visit):
    table, sent = visit(), []
    table.page.clock.install()
    expect(table.open("?game=golf&deal=1").score("par")).to_have_text(re.compile(r"\d"))
    table.settle().page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=60))
    table.page.on(
        "request", lambda each: "api/sync" in each.url and sent.append(each.post_data_json)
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
    assert {item["log"].count("draw") for each in sent for item in each["items"]} == {3, 6}
    assert on_server(table) == {1: " ".join(["draw"] * 6)}


@pytest.mark.own_browser
def test_a_lost_reply_plays_nothing_twice(visit):
    table = visit("?game=golf&deal=1")
    expect(table.score("par")).to_have_text(re.compile(r"\d"))
    table.settle().page.route("**/sync", lambda route: route.fetch() and route.abort(), times=1)
    with table.page.expect_event("requestfailed"):
        table.page.keyboard.press("d")
    table.page.keyboard.press("d")
    assert on_server(table) == {1: "draw draw"}
    assert [(game["others"], game["assists"]) for game in table.games()] == [([], [])]


def test_a_game_played_on_two_devices_keeps_both_lines_and_each_says_so(visit):
    laptop = visit("?deal=1").play(["3C"])
    phone = laptop.another_device(visit, size=PHONE)
    phone.expect_waste(1)
    phone.page.context.set_offline(True)
    laptop.play(["4C"]).expect_saved("club")
    phone.play(["draw"]).page.context.set_offline(False)
    expect(phone.message).to_have_text(phone.words("parted"))
    expect(laptop.come_back().message).to_have_text(laptop.words("parted"))
    expect(laptop.card("4C")).to_have_attribute("data-pile", "tableau")
    (game,) = laptop.games()
    assert (game["moves"], [line["moves"] for line in game["others"]]) == ("3C draw", ["3C 4C"])


def test_a_deletion_reaches_every_device_and_an_import_brings_the_games_back(visit, tmp_path):
    laptop = visit("?game=golf&deal=1").play(["draw"])
    (file := tmp_path / "export.json").write_text(json.dumps(laptop.api("export.json")))
    phone, other_tab = laptop.another_device(visit), laptop.another_tab()
    phone.settle().page.context.set_offline(True)
    phone.play(["draw"])

    laptop.menu("data")
    with laptop.page.expect_event("load"), other_tab.page.expect_event("load"):
        laptop.press("data.delete").press("data.delete.yes")
    with phone.page.expect_event("load"):
        phone.page.context.set_offline(False)
    for table in (laptop, other_tab, phone):
        assert table.ready().come_back().outcomes() == on_server(table) == {}

    phone.menu("data")
    phone.sheet.locator("[type=file]").set_input_files(file)
    expect(phone.sheet).to_contain_text(phone.words("data.imported"))
    assert on_server(phone) == {1: "draw"}
    assert laptop.come_back().outcomes() == {1: "playing"}


def test_a_server_that_is_restored_gets_back_what_it_has_lost(visit, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with server(data, *CLUB) as (url, _):
        table = visit("?game=golf&deal=1", url=url).play(["draw"]).settle()
    shutil.copytree(data, backup)
    with server(data, *CLUB, *port_of(url)):
        table.play(["draw"]).store("golf", 2, ["draw"])
        table.settle()
    with server(backup, *CLUB, *port_of(url)):
        table.reload().expect_waste(3)
        assert on_server(table.come_back()) == {1: "draw draw", 2: "draw"}


def test_a_player_whose_cookie_has_gone_is_no_stranger(visit):
    table = visit("?game=golf&deal=1").play(["draw"])
    table.api("player/nickname", {"nickname": "Cut short"})
    table.page.context.clear_cookies()
    assert table.reload().come_back().api("player")["nickname"] == "Cut short"


def test_the_other_device_of_a_merged_player_goes_on_as_the_one_that_they_joined(visit):
    first, second = visit(), visit()
    first.store("golf", 1, ["draw"])
    second.store("golf", 2, ["draw"])
    phone = second.another_device(visit)
    phone.settle().page.context.set_offline(True)
    phone.store("golf", 3, ["draw"])
    second.api("player/join", {"code": first.api("player")["code"], "merge": True})
    phone.page.context.set_offline(False)
    for table in (phone, first, second):
        assert set(table.come_back().outcomes()) == {1, 2, 3}


@pytest.mark.own_browser
def test_no_unseen_card_reaches_the_page_or_the_coach(visit):
    table = visit(settings={"meter": True})
    table.page.add_init_script(
        "told = []; const post = Worker.prototype.postMessage;"
        "Worker.prototype.postMessage = function (what) { told.push(what); post.call(this, what); }"
    )
    start = deal(711945860926, "tripeaks").start()
    table.open("?game=tripeaks&winnable=1&deal=711945860926").page.keyboard.press("s")
    expect(table.page.locator("#meter b")).to_have_text(re.compile(r"\d%"))
    told = json.dumps(table.page.evaluate("told.filter(({ job }) => job === 'advise')"))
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
