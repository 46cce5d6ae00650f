"""Every kind of deal comes from the page's own engine, with no server."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.dealing.named import daily_deal
from holeinone.dealing.picking import GRADES, grade_of, par_of, starters
from holeinone.rules.games import GAMES

NO_ENGINE = "Worker = class { constructor() { throw new Error('no workers here'); } }"
WINNABLE_SAYS = "({ record }, id) => record().game(id).known_winnable"


def starters_of(game, grades=GRADES):
    return {number for grade in grades for number, _ in starters()[game][grade]}


def deal_again(table):
    before = table.address["play"]
    table.press("tool.new").press("new.deal")
    table.page.wait_for_function(
        "(id) => ![id, null].includes(new URLSearchParams(location.search).get('play'))", arg=before
    )
    return int(table.address["deal"])


def test_new_games_are_fresh_winnable_of_their_grade_and_never_assisted(visit, site_url):
    table = visit("?game=golf-wrap", url=site_url, settings={"dealKind": "hard"})
    assert int(table.address["deal"]) in starters_of("golf-wrap", ["hard"])
    numbers = []
    for _ in range(3):
        numbers.append(number := deal_again(table))
        expect(table.play(["draw"]).details).to_have_text("Hard")
        expect(table.score("par")).to_have_text(str(par_of(GAMES["golf-wrap"], number)))
        assert solve(deal(number, "golf-wrap")).winnable
        assert grade_of(GAMES["golf-wrap"], number) == "hard"
    assert len(set(numbers) - starters_of("golf-wrap")) == 3


@pytest.mark.own_browser
def test_the_next_deal_waits_in_hand(visit, site_url):
    table = visit("?game=tripeaks", url=site_url)
    while not (hand := table.stored("hand/tripeaks")):
        table.page.wait_for_timeout(100)
    table.page.add_init_script(NO_ENGINE)
    assert deal_again(table.reload()) == hand[0]["deal"]


@pytest.mark.own_browser
def test_with_no_engine_the_starters_come_once_each_and_then_the_page_says_so(visit, site_url):
    table, easy = (
        visit("?deal=1", url=site_url, settings={"dealKind": "easy"}),
        starters_of("golf", ["easy"]),
    )
    table.page.add_init_script(NO_ENGINE)
    table.open("?game=golf&deal=1").play(["draw"]).expect_waste(2)
    expect(table.press("tool.hint").message).to_have_text(table.words("error.no-engine"))
    assert table.games()[0]["assists"] == []
    opened = """async ({ openAddress }, count) => {
      for (let made = 0; made < count; made++) await openAddress({ new: "1", game: "golf" });
    }"""
    table.inside("games/open-game.js", opened, len(easy))
    dealt = table.inside("games/record-store.js", "({ record }) => record().summaries()")
    assert sorted(game["deal"] for game in dealt if game["source"] == "easy") == sorted(easy)
    assert deal_again(table) not in easy
    expect(table.message).to_have_text(table.words("new.unfiltered"))
    assert "winnable" not in table.address


@pytest.mark.own_browser
def test_par_any_days_deal_and_a_round_need_no_server(visit, site_url, today):
    table = visit("?game=golf&deal=32001", url=site_url)
    expect(table.score("par")).to_have_text(str(par_of(GAMES["golf"], 32001)))
    table.open("?round=golf.9.7").expect_deal(776952238185)
    day = today + timedelta(4000)
    expect(table.open(f"?game=golf&daily={day}").message).to_have_text(table.words("error.early"))
    table.page.clock.set_fixed_time(f"{day}T12:00Z")
    table.open("?game=golf&deal=2").press("daily.offer").expect_deal(
        number := daily_deal("golf", day)
    )
    table.play(solve(start := deal(number, "golf").start()).moves, "keyboard", start)
    expect(table.dock.locator('[data-score="streak"] b')).to_have_text("1")


def test_a_friend_learns_from_each_kind_of_link_that_the_deal_is_winnable(visit, site_url):
    table = visit("?game=golf", url=site_url).play(["draw"])
    number = table.address["deal"]
    table.menu("share")
    of_deal = table.sheet.locator("input").first.input_value()
    table.open(f"?watch={table.address['play']}&line=game").press("share.game")
    of_game = table.sheet.locator("input").first.input_value()

    friend = visit(of_deal.removeprefix(f"{site_url}/"), url=site_url)
    assert friend.inside("games/record-store.js", WINNABLE_SAYS, friend.address["play"])
    friend.menu("analysis")
    assert friend.address["winnable"] == "1"

    (watcher := visit("?deal=1", url=site_url)).page.goto(of_game)
    watcher.press("watch.first")
    watcher.page.wait_for_url(re.compile("play="))
    assert watcher.inside("games/record-store.js", WINNABLE_SAYS, watcher.address["play"])

    stranger = visit(f"?game=golf&deal={number}", url=site_url)
    assert not stranger.inside("games/record-store.js", WINNABLE_SAYS, stranger.address["play"])
