"""Leaving the straight path loses nothing: reloads, Back, tabs, and one activity inside another."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from holeinone import deal, simulate, solve
from holeinone.dealing.named import daily_deal
from tests.browser.table import FIRST_ACE, lesson
from tests.helpers import losing
from tests.page.game_codes import code_of

HIO = "hole-in-one"
OPENING = solve(deal(1)).moves[:8]


def expect_the_opening_untouched(table):
    table.expect_deal(1)
    table.expect_waste(8)
    expect(table.details).to_have_text("Deal 1")
    assert table.outcomes()[1] == "playing"


def test_a_review_and_its_practice_lead_back_to_the_game_in_progress(visit):
    table = visit("?deal=1")
    table.store(HIO, *losing(HIO))
    table.play(OPENING).expect_waste(8)
    table.menu("history")
    table.press("review", table.sheet).press("tool.back")
    expect(table.tools).not_to_contain_text("Restart")
    table.press("review.learn")
    expect(table.dock).to_contain_text(table.words("practice.retry"))
    table.reload().leave()
    table.expect_waste(len(losing(HIO)[1]) - 1)
    table.leave().press("close", table.sheet)
    expect_the_opening_untouched(table)
    table.press("tool.new").press("new.deal", table.sheet).expect_waste(0)
    assert table.outcomes()[1] == "playing"
    table.menu("statistics")
    expect(table.sheet).to_contain_text("One unfinished game")
    table.press("unfinished", table.sheet).press("daily.resume")
    expect_the_opening_untouched(table)


def test_a_lesson_keeps_its_position_and_its_progress(visit):
    table, (first, second, *_) = visit("?deal=1").play(OPENING), lesson("runs")
    table.menu("lessons")
    table.sheet.locator(".item").nth(4).click()
    table.expect_deal(first.deal)
    table.play(first.answer[:2]).expect_waste(len(first.moves) + 2)
    for tab in (table.another_tab(), table.reload()):
        tab.expect_waste(len(first.moves) + 2)
        expect(tab.dock).to_contain_text(tab.words("lesson.runs"))
    table.press("tool.restart").expect_waste(len(first.moves))
    table.press("tool.undo").expect_waste(len(first.moves) + 2)
    for _ in range(3):
        table.page.keyboard.press("u")
    expect(table.message).to_have_text(table.words("error.nothing-to-undo"))
    table.expect_waste(len(first.moves))
    table.play(first.answer)
    expect(table.dock).to_contain_text(table.words("practice.good"))
    table.leave()
    expect_the_opening_untouched(table)
    table.menu("lessons")
    expect(table.sheet.locator(".item").nth(4)).to_contain_text("1 of 4 solved")
    table.sheet.locator(".item").nth(4).click()
    table.expect_deal(second.deal)


def test_the_guide_survives_a_reload_and_says_when_it_is_lost(visit):
    table, (guide,) = visit("?guide=1"), lesson("first-game")
    start = deal(guide.deal).start()
    position = start.replay([guide.answer[0], *["draw"] * 21])
    while position.legal:
        position = position.play(position.legal[0])
    table.play(position.moves[:2], "keyboard", start).expect_waste(2)
    table.reload().play(position.moves[2:], "keyboard", start)
    expect(table.dock).to_contain_text(f"lost with {position.left} cards left")
    table.press("guide.back").expect_waste(1)


def test_each_tab_keeps_its_own_game_and_back_retraces_the_way(visit):
    table = visit("?deal=1").play(OPENING)
    table.expect_waste(8)
    other = table.another_tab("?game=golf&deal=2").play(["draw"])
    other.expect_waste(2)
    expect_the_opening_untouched(table.reload())
    table.menu("aces")
    table.press("aces.next").expect_deal(FIRST_ACE)
    table.menu("history")
    expect(table.reload().sheet.locator("h2")).to_have_text("History")
    table.page.go_back()
    expect(table.sheet).to_be_hidden()
    table.page.go_back()
    expect_the_opening_untouched(table)


def test_a_friends_link_costs_nothing(visit):
    table = visit("?deal=1").play(OPENING)
    table.expect_waste(8)
    other = table.another_tab("?deal=2")
    other.play(deal(2).start().legal[:1]).expect_waste(1)
    table.play(solve(deal(1)).moves[8:])
    expect(table.dock.locator("h2")).to_have_text("You won!")
    assert table.outcomes() == {1: "won", 2: "playing"}


def test_an_ace_is_taken_up_where_it_was_left_and_a_failed_one_is_no_win(visit):
    number = FIRST_ACE
    early_draw = deal(number).start().replay([*solve(deal(number)).moves[:3], "draw"])
    line = (*early_draw.moves, *solve(early_draw).moves)
    assert deal(number).start().replay(line).status == "won"
    table = visit(f"?ace={number}").play(line[:3])
    table.expect_waste(3)
    table.open("?deal=1").menu("aces")
    table.press("aces.next").expect_waste(3)
    table.play(line[3:])
    expect(table.dock.locator("h2")).to_have_text(table.words("end.unsolved"))
    table.menu("history")
    expect(table.sheet.locator(".item")).to_have_count(1)
    expect(table.sheet.locator(".item")).to_contain_text("Ace puzzleNot solved")


def test_the_first_result_counts_and_a_later_attempt_says_that_it_does_not(visit):
    number, lost = losing(HIO)
    best, start = solve(deal(number)), deal(number).start()
    table = visit()
    table.open(f"?play={table.store(HIO, number, [*lost, 'restart', *best.moves[:-1]])}")
    expect(table.details).to_contain_text("Does not count")
    table.play(best.moves[-1:])
    counted = f"Lost · {start.replay(lost).strokes} strokes"
    expect(table.dock).to_contain_text(f"does not count. The one that did: {counted}")
    expect(table.dock).not_to_contain_text("assisted")
    table.press("close", table.dock).press("tool.result")
    expect(table.dock.locator("h2")).to_have_text("You won!")
    for line, place in ((lost, 0), (best.moves, 1)):
        table.menu("history")
        expect(table.sheet).to_contain_text(counted)
        table.sheet.locator("summary").click()
        table.sheet.get_by_role("button", name="Replay").nth(place).click()
        table.press("tool.last").expect_waste(len(line))
        table.press("share.game")
        expect(table.sheet.locator("input").nth(1)).to_have_value(code_of(start.replay(line)))
    table.menu("history")
    table.press("history.share")
    expect(table.sheet.locator("input").nth(1)).to_have_value(code_of(start.replay(lost)))
    table.press("close", table.sheet)
    expect(table.sheet.locator("h2")).to_have_text("History")


def test_a_game_is_given_up_only_after_a_question(visit):
    table = visit("?deal=1").play(OPENING)
    table.expect_waste(8)
    table.menu("giveUp")
    table.press("giveUp.no")
    expect_the_opening_untouched(table)
    table.menu("giveUp")
    table.press("giveUp", table.sheet)
    expect(table.dock.locator("h2")).to_have_text("Given up")
    assert table.outcomes() == {1: "abandoned"}


def test_todays_deal_waits_while_an_earlier_one_is_played_late(visit, today):
    days = (today, today - timedelta(1))
    now, earlier = (solve(deal(daily_deal("tripeaks", day), "tripeaks")).moves for day in days)
    table = visit("?game=tripeaks").press("daily.offer")
    table.expect_deal(daily_deal("tripeaks", today))
    table.play(now[:2]).expect_waste(3)
    table.open(f"?game=tripeaks&daily={days[1]}").play(earlier)
    expect(table.dock).to_contain_text(table.words("absence.late"))
    expect(table.dock.locator('[data-score="streak"] b')).to_have_text("0")
    table.press("board", table.dock)
    expect(table.sheet.locator(f'.late[data-day="{days[1]}"]')).to_have_count(1)
    table.page.go_back()
    table.page.go_back()
    table.expect_waste(3)
    table.play(now[2:])
    expect(table.dock.locator('[data-score="streak"] b')).to_have_text("1")


def test_a_replay_of_an_unfinished_deal_is_shown_only_on_request(visit):
    table = visit("?deal=1").play(OPENING)
    table.expect_waste(8)
    link = f"?replay={code_of(simulate(deal(1), 'random'))}"
    table.page.goto(table.page.url.partition("?")[0] + link)
    table.press("watch.first")
    expect_the_opening_untouched(table)
    table.page.go_back()
    table.press("watch.anyway").press("tool.last").leave()
    expect(table.details).to_have_text("Assisted: saw a replay · Deal 1")


def test_opening_a_game_with_the_meter_on_does_not_make_it_assisted(visit):
    table = visit(settings={"meter": True})
    game = table.store(HIO, 1, OPENING)
    table.open(f"?play={game}")
    expect(table.page.locator("#meter")).to_have_text(table.words("meter.ask"))
    assert table.games()[0]["assists"] == []
    table.press("meter.ask")
    expect(table.details).to_contain_text("Assisted")


@pytest.mark.parametrize("choice", ["join.merge", "join.switch"])
def test_a_private_code_asks_before_it_merges(visit, choice):
    first, second = visit(), visit()
    first.store("golf", 1, ["draw"])
    second.store("golf", 2, ["draw"])
    second.menu("data")
    second.sheet.locator("[name=code]").fill(first.api("player")["code"])
    second.press("data.code.use")
    expect(second.sheet.locator("input")).to_have_value(second.api("player")["code"])
    assert list(first.come_back().outcomes()) == [1]
    with second.page.expect_event("load"):
        second.press(choice)
    assert set(second.ready().come_back().outcomes()) == ({1, 2} if choice == "join.merge" else {1})


def test_a_deletion_that_got_no_answer_is_never_tried_again(visit):
    table = visit("?deal=1").play(OPENING)
    table.expect_waste(8)
    table.menu("data")
    table.press("data.delete")
    table.page.context.set_offline(True)
    table.press("data.delete.yes")
    expect(table.sheet.get_by_role("alert")).to_have_text(table.words("unanswered"))
    table.press("data.delete.no")
    table.page.context.set_offline(False)
    table.come_back()
    table.page.wait_for_timeout(1000)
    assert [game.deal for game in table.games_on_server()] == [1]


def test_links_of_the_first_release_open_and_broken_ones_say_so(visit):
    table = visit("?game=golf-wrap&deal=32001&strict=1")
    expect(table.details).to_have_text("Strict · Deal 32,001")
    table.open("?round=golf.9.7").expect_deal(776952238185)
    table.open("?game=tripeaks&daily=2026-01-15")
    expect(table.details).to_contain_text("January 15")
    table.page.goto(f"{table.site}?replay=HN3T-10VZ-KJKK-GH4")
    table.press("watch.anyway").ready().press("tool.last").expect_waste(5)
    table.menu("history")
    table.sheet.locator("input").fill("# 7119 4586 0926")
    table.store("golf", 711945860926, ["draw"])
    table.press("history.find")
    expect(table.sheet.locator(".item")).to_have_count(1)
    for query, message in (
        ("?check=1&game=golf&deal=7119", "error.link"),
        ("?game=golf&deal=", "error.link"),
        ("?round=golf.9.", "error.link"),
        ("?daily=2026-01", "error.link"),
        ("?lesson=runs&place=9", "error.link"),
        ("?replay=HN3T-10VZ", "error.code"),
        ("?review=someone-elses", "error.not-found"),
    ):
        expect(table.open(query).message).to_have_text(table.words(message))
        table.expect_deal(711945860926)
