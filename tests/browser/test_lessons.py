"""Lessons, on a static site."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import in_norwegian_on_a_phone
from tests.browser.table import lesson


@in_norwegian_on_a_phone
def test_a_lesson_passes_its_answer_and_explains_a_wrong_run(visit, site_url, language, size):
    first, second, *others = lesson("runs")
    table = visit("?deal=1", size, language, site_url)
    table.menu("lessons")
    table.sheet.locator(".item", has_text=table.words("strategy.runs")).click()
    expect(table.dock).to_contain_text(table.words("lesson.runs"))
    expect(table.play(first.answer).dock).to_contain_text(table.words("practice.good"))
    table.press("practice.next").expect_deal(second.deal)
    expect(table.details).to_contain_text(re.compile(f"2 .. {2 + len(others)}"))

    expect(table.play(["draw"]).dock).to_contain_text(table.words("practice.worse"))
    assert sorted(table.numbered()) == sorted(second.answer)
    table.check_accessibility()
    # The better run can be played straight from the picture.
    expect(table.play(table.numbered()).dock).to_contain_text(table.words("practice.good"))
    table.open("?lesson=runs").expect_deal(others[0].deal)


def test_showing_the_answer_passes_nothing(visit, site_url):
    first, *_ = lesson("runs")
    table = visit("?lesson=runs", url=site_url).press("practice.reveal")
    expect(table.dock.locator(".why")).to_be_visible()
    assert sorted(table.numbered()) == sorted(first.answer)
    table.play(["draw"])
    expect(table.dock).to_contain_text(table.words("practice.worse"))
    table.open("?lesson=runs").expect_deal(first.deal)
