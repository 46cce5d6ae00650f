import re

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from tests.browser.conftest import DESKTOP, PHONE
from tests.helpers import losing, winning


@pytest.mark.parametrize(
    ("game", "by", "language", "is_won"),
    [
        ("hole-in-one", "mouse", "en", True),
        ("golf", "touch", "nb", False),
        ("tripeaks", "keyboard", "nb", True),
    ],
)
def test_a_whole_game(visit, game, by, language, is_won):
    (number, line), title = (winning(game), "end.won") if is_won else (losing(game), "end.lost")
    start, size = deal(number, game).start(), PHONE if by == "touch" else DESKTOP
    table = visit(f"?game={game}&deal={number}", size, language, has_touch=by == "touch")
    table.play(line, by, start)
    expect(table.dock.locator("h2")).to_have_text(table.words(title))
    expect(table.score("strokes")).to_have_text(str(start.replay(line).strokes))
    expect(table.page.locator("#spoken")).to_contain_text(table.words(title))
    table.press("end.again")
    expect(table.score("strokes")).to_have_text("1")


def test_a_win_on_the_last_stock_card_is_a_win(visit):
    number, best = next(
        (n, b) for n in range(1, 99) if (b := solve(deal(n, "golf"))).winnable and b.draws == 16
    )
    table = visit(f"?game=golf&deal={number}").play(best.moves)
    expect(table.dock.locator("h2")).to_have_text("You won!")


def test_after_the_welcome_comes_a_winnable_game(visit):
    table = visit(settings={"welcomed": False}, size=PHONE).press("welcome.skip")
    expect(table.score("par")).to_have_text(re.compile(r"\d+"))
    number = int(table.address["deal"])
    assert solve(deal(number)).winnable
    table.reload().expect_deal(number)
    expect(table.dock).to_be_hidden()


def test_dragging_arrow_keys_and_an_illegal_move(visit):
    table = visit("?deal=1")
    mouse, keys = table.page.mouse, table.page.keyboard
    mouse.move(*table.centre("3C"))
    mouse.down()
    waste = table.page.locator("#waste").bounding_box()
    mouse.move(waste["x"] + 20, waste["y"] + 20, steps=4)
    mouse.up()
    table.expect_waste(1)
    table.play(["AS"])
    expect(table.message).to_contain_text("Only 2 or 4 fits on 3")
    expect(table.card("AS")).to_have_class(re.compile("shaken"))
    for key in ("ArrowUp", *["ArrowRight"] * 3):
        keys.press(key)
    expect(table.card("4C")).to_be_focused()
    expect(table.card("4C")).to_have_accessible_name(
        "Four of clubs, column 4, row 3, can be played"
    )
    keys.press("Enter")
    expect(table.page.locator("#spoken")).to_contain_text("Played the four of clubs.")
    expect(table.page.locator(".card.free:focus")).to_have_count(1)


def test_undo_redo_and_restart(visit):
    table = visit("?deal=1").play(["3C", "4C"])
    table.press("tool.undo")
    table.expect_waste(1)
    table.press("tool.redo")
    table.expect_waste(2)
    expect(table.details).not_to_contain_text("Assisted")
    table.play(["draw"]).press("tool.undo")
    expect(table.details).to_contain_text("Assisted")
    table.press("tool.restart")
    table.expect_waste(0)
    table.reload().press("tool.undo")
    table.expect_waste(2)


def test_a_second_tab_follows_the_first_with_no_server(visit):
    first = visit("?game=golf&deal=1")
    second = first.another_tab()
    first.page.context.set_offline(True)
    first.play(["draw"])
    second.expect_waste(2)
    expect(second.message).to_have_text(second.words("error.stale"))
    second.play(["draw"])
    first.expect_waste(3)
    first.page.context.set_offline(False)
    (game,) = first.games()
    assert (game["moves"], game["others"], game["assists"]) == ("draw draw", [], [])


def test_turning_the_phone_mid_drag_loses_nothing(visit):
    table = visit("?deal=1", size=PHONE)
    x, y = table.centre("3C")
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x + 40, y + 60, steps=3)
    table.page.set_viewport_size({"width": 700, "height": 360})
    expect(table.page.locator(".dragged")).to_have_count(0)
    table.page.mouse.up()
    table.play(["3C"]).expect_waste(1)


def test_new_game_by_number_and_rule_and_its_link(visit):
    table = visit()
    table.press("tool.new")
    table.sheet.locator("[name=family][value=golf]").check()
    table.sheet.locator("[value=golf-wrap]").check()
    table.sheet.locator("summary").click()
    table.sheet.locator("[name=strict]").check()
    table.sheet.locator("[name=deal]").fill("1.5")
    table.press("new.deal")
    expect(table.sheet.get_by_role("alert")).to_have_text(table.words("error.deal-number"))
    table.sheet.locator("[name=deal]").fill("32 001")
    table.press("new.deal")
    expect(table.details).to_contain_text("32,001")
    table.menu("share")
    expect(table.sheet.locator("input").first).to_have_value(
        re.compile(r"^http://golf.test/\?check=\w+&game=golf-wrap&deal=32001&strict=1$")
    )


@pytest.mark.own_browser
def test_the_timer_stands_still_while_the_page_is_hidden(visit, club_url):
    table = visit(settings={"timer": True})
    table.page.clock.install()
    table.open(f"{club_url}/?game=golf&deal=1").play(["draw"]).expect_waste(2)
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    for hidden, wait in ((True, "10:00"), (False, "02:00")):
        table.page.evaluate(hide, hidden)
        table.page.clock.fast_forward(wait)
    expect(table.score("time")).to_have_text(re.compile(r"^2:\d\d$"))


def test_motion_and_celebration_stop_with_the_setting(visit):
    number, line = winning("tripeaks")
    for motion in (True, False):
        table = visit(
            f"?game=tripeaks&deal={number}",
            settings={"motion": motion},
            reduced_motion="no-preference",
        )
        table.play(line, "keyboard", deal(number, "tripeaks").start())
        expect(table.page.locator(".triumph")).to_be_visible()
        table.page.evaluate("new Promise(requestAnimationFrame)")
        assert table.page.evaluate("document.getAnimations().length > 0") == motion
