"""The tutor, on a static site."""

import pytest
from playwright.sync_api import expect

from holeinone import deal
from tests.browser.table import lesson
from tests.page.engine import page_engine, seen
from tests.reviewing.in_the_page import CREEPING, tutors_word

ON = {"tutor": True}


def slow_blunder(think):
    """A position within a run, and a card that would make a blunder of that run."""
    position = deal(214).start()
    for move in CREEPING.split():
        if position.view().run and move in tutors_word(think, position)["warnings"]:
            return position, move
        position = position.play(move)
    raise AssertionError("no such position")


def test_it_stops_a_blunder_marks_the_card_and_lets_the_player_decide(visit, site_url):
    with page_engine() as think:
        position, card = slow_blunder(think)
        onward = think("advise", seen(position.play(card).view()))["run"]
    made = len(position.moves)
    table = visit(f"?deal={position.deal.number}", url=site_url, settings=ON)
    table.play(position.moves).expect_waste(made)
    expect(table.details).to_contain_text(table.words("assisted"))
    expect(table.play([card]).dock).to_contain_text(table.words("tutor.stop"))
    expect(table.card(card)).to_have_attribute("data-doubt", "1")
    table.check_accessibility()
    expect(table.press("tutor.again").dock).to_be_hidden()
    table.expect_waste(made)
    table.play([card]).press("tutor.anyway").expect_waste(made + 1)
    expect(table.dock).to_be_hidden()
    table.play(onward[:1]).expect_waste(made + 2)
    table.press("tool.undo").press("tool.undo").expect_waste(made)
    expect(table.play([card]).dock).to_contain_text(table.words("tutor.stop"))


def test_it_asks_before_it_joins_a_game_under_way(visit, site_url):
    exercise = max(lesson("runs"), key=lambda each: len(each.answer))
    table = visit("?deal=1", url=site_url, settings=ON)
    table.open(f"?play={table.store('hole-in-one', exercise.deal, exercise.moves)}")
    expect(table.details).not_to_contain_text(table.words("assisted"))
    expect(table.press("tutor.ask").play(["draw"]).dock).to_contain_text(table.words("tutor.stop"))
    table.expect_waste(len(exercise.moves))


@pytest.mark.own_browser
def test_with_no_engine_it_says_so_and_the_game_goes_on(visit, site_url):
    table = visit("?deal=2", url=site_url, settings=ON)
    table.page.context.route("**/*.wasm", lambda route: route.abort())
    table.open("?deal=1").play(["4C"]).expect_waste(1)
    expect(table.message).to_contain_text(table.words("error.no-engine"))
    table.play(["3C"]).expect_waste(2)
    expect(table.details).not_to_contain_text(table.words("assisted"))
