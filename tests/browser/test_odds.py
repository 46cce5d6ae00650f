"""The meter, and the solver's hint for an ace, on a site that has no server."""

import pytest
from playwright.sync_api import expect

from holeinone import advise, deal, solve
from holeinone.coach.words import Words
from holeinone.odds.winnable import advice_allowing
from tests.browser.conftest import PHONE
from tests.browser.table import FIRST_ACE

NUMBER = 2_000_019  # it can be won, though most deals that open like it cannot


def test_the_meter_allows_for_a_deal_that_was_picked_as_winnable(visit, site_url):
    start = deal(NUMBER, "golf").start()
    link = f"?game=golf&deal={NUMBER}"
    plain = visit(link, url=site_url, settings={"meter": True})
    picked = visit(f"{link}&winnable=1", PHONE, url=site_url, settings={"meter": True})
    for position in (start, start.play("6D")):
        advice = advise(position.view())
        figures = [each.win_chance for each in (advice, advice_allowing(advice, position))]
        assert figures[1] > figures[0] + 0.05
        for table, chance in zip((plain, picked), figures, strict=True):
            table.play(position.moves)
            expect(table.page.locator("#meter b")).to_have_text(Words().percent(chance))


@pytest.mark.own_browser
def test_the_meter_says_when_the_engine_cannot_start(visit, site_url):
    table = visit(f"?game=golf&deal={NUMBER}", url=site_url, settings={"meter": True})
    table.page.context.route("**/*.wasm", lambda route: route.abort())
    table.reload().play(["6D"])
    expect(table.page.locator("#meter")).to_have_text(table.words("meter.none"))


def test_a_hint_for_an_ace_goes_back_to_where_it_was_on_and_names_a_card(visit, site_url):
    start = deal(FIRST_ACE).start()
    opening = solve(start).moves[:3]
    table = visit(f"?ace={FIRST_ACE}", url=site_url).play([*opening, "draw"]).press("tool.hint")
    expect(table.message).to_contain_text(table.words("outlook.ace.no"))
    table.press("outlook.back").expect_waste(len(opening))
    table.press("tool.hint")
    expect(table.message).to_contain_text(table.words("outlook.ace.yes"))
    (card,) = table.numbered()
    assert solve(start.replay([*opening, card])).strokes == 1
