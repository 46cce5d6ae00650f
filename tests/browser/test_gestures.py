"""A press acts on what the player could see."""

import pytest
from playwright.sync_api import expect

from holeinone import deal
from tests.browser.conftest import PHONE
from tests.helpers import losing

by_both = pytest.mark.parametrize("by", ["mouse", "touch"])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_after_all(table, waste):
    """Whatever the gesture set off has happened once a later refusal shows."""
    table.page.keyboard.press("r")
    expect(table.message).to_have_text(table.words("error.nothing-to-redo"))
    table.expect_waste(waste)


@by_both
def test_the_stock_pauses_after_a_draw_and_undo_and_redo_take_every_press(visit, by):
    table = visit("?game=golf&deal=1", PHONE, has_touch=True)
    stock = table.centre("draw")
    table.tap([stock] * 2, by, apart=0.25)
    expect_after_all(table, 2)
    table.tap([stock] * 8, by, apart=0.2)
    expect_after_all(table, 6)
    for _ in range(5):
        table.page.keyboard.press("d")
    expect_after_all(table, 11)
    table.tap([middle(table.page.locator("#undo"))] * 10, by)
    table.expect_waste(1)
    table.tap([middle(table.page.locator("#redo"))] * 10, by)
    table.expect_waste(11)


@by_both
def test_quick_presses_on_cards_in_sight_all_count(visit, by):
    table = visit("?deal=1", PHONE, has_touch=True)
    table.tap([table.centre("3C"), table.centre("4C")], by)
    expect_after_all(table, 2)


def test_a_panel_ignores_a_press_as_it_opens(visit):
    number, line = losing("golf")
    table = visit(f"?game=golf&deal={number}", PHONE).play(line)
    again = middle(table.dock.locator(".primary"))
    table.press("tool.undo").tap([table.centre(line[-1]), again], "mouse")
    table.page.keyboard.press("r")
    expect(table.message).to_have_text(table.words("error.nothing-to-redo"))
    table.expect_deal(number)
    expect(table.dock).to_contain_text(table.words("end.lost"))


@by_both
def test_a_double_tap_never_plays_the_card_beneath(visit, by):
    # In this deal, the card beneath column 1's free card would go on it.
    starts = (deal(number).start() for number in range(1, 999))
    start = next(s for s in starts if s.deal.cards[11] in s.play(s.deal.cards[21]).legal)
    table = visit(f"?deal={start.deal.number}", PHONE, has_touch=True)
    box = table.card(start.deal.cards[21]).bounding_box()
    table.tap([(box["x"] + box["width"] / 2, box["y"] + 8)] * 2, by)
    expect_after_all(table, 1)


def test_a_held_key_acts_once(visit):
    table = visit("?game=golf&deal=1")
    table.page.keyboard.press("ArrowDown")
    for key in ("Enter", "d", " "):
        for _ in range(4):
            table.page.keyboard.down(key)
        table.page.keyboard.up(key)
    expect_after_all(table, 4)


@by_both
def test_a_tap_that_closes_a_sheet_presses_nothing_under_it(visit, by):
    table = visit("?deal=1", (800, 900), has_touch=True).play(["3C"])
    for tool in ("#restart", "#hint"):
        table.press("menu")
        table.tap([middle(table.page.locator(tool))] * 2, by)
        expect(table.sheet).to_be_hidden()
    expect_after_all(table, 1)
    expect(table.details).to_have_text("Deal 1")


@by_both
def test_a_double_tap_on_deal_deals_once_and_the_focus_goes_to_the_table(visit, by):
    table = visit("?deal=1", (360, 600), has_touch=True)
    table.press("tool.new")
    table.tap([middle(table.sheet.locator(".primary"))] * 3, by)
    expect(table.details).not_to_have_text("Deal 1")
    expect(table.page.locator(".card.free:focus")).to_have_count(1)
    expect_after_all(table, 0)
    table.page.go_back()
    table.expect_deal(1)


def test_a_card_dragged_back_to_its_place_stays(visit):
    table = visit("?deal=1", PHONE)
    mouse, (x, y) = table.page.mouse, table.centre("3C")
    mouse.move(x, y)
    mouse.down()
    mouse.move(*middle(table.page.locator("#waste")), steps=3)
    mouse.move(x + 2, y + 2, steps=3)
    mouse.up()
    expect_after_all(table, 0)


def test_a_press_begun_in_one_activity_does_nothing_in_the_next(visit):
    table = visit("?game=golf&deal=1").open("?game=golf&deal=2")
    table.press("tool.new").press("new.deal")
    expect(table.details).not_to_have_text("Deal 2")
    table.page.mouse.move(*table.centre("draw"))
    table.page.mouse.down()
    table.page.evaluate("history.back()")
    table.expect_deal(2)
    table.page.mouse.up()
    expect_after_all(table, 1)


def test_pause_takes_a_press_that_spans_several_steps(visit):
    table = visit()
    game = table.store("golf", *losing("golf"))
    table.open(f"?watch={game}&line=game").press("tool.play")
    table.page.mouse.down()
    table.expect_waste(4)
    table.page.mouse.up()
    expect(table.page.locator("#playback")).to_have_text("Play")
