"""A competition between two browsers."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from holeinone.rules.games import game_named
from holeinone.rules.seen import checked_deal
from tests.browser.conftest import PHONE

NAME = "<i>Jul</i> & nyttår"


def position_in(hole):
    return checked_deal(game_named(hole["game"]), hole["cards"], []).start().replay(hole["moves"])


def finish(table, key, number):
    """Behind the page's back, and gives the strokes."""
    path = f"competitions/{key}/holes/{number}"
    position = position_in(table.api(path))
    while position.legal:
        run = {"made": len(position.moves), "moves": position.legal[:1]}
        position = position_in(table.api(path, run))
    return position.strokes


@pytest.mark.own_browser
def test_two_friends_from_the_invitation_to_the_next_competition(visit):
    ada = visit("?game=golf-wrap&deal=1")
    ada.menu("competitions")
    ada.press("competition.new")
    ada.sheet.locator("[name=name]").fill(NAME)
    ada.sheet.locator("[name=nickname]").fill("Ada")
    ada.sheet.get_by_label("3", exact=True).check()
    ada.press("competition.start")
    expect(ada.sheet.locator("h2")).to_have_text(NAME)
    link = ada.sheet.locator("input[readonly]").input_value()
    key = ada.address["id"]

    bo = visit(link.removeprefix("http://golf.test/"), PHONE, "nb")
    expect(bo.sheet.locator("h2")).to_have_text(NAME)
    expect(bo.sheet).to_contain_text(bo.words("competition.trust"))
    bo.sheet.locator("[name=nickname]").fill("Bo")
    bo.press("competition.join").press("round.play")
    expect(bo.details).to_contain_text(NAME)
    expect(bo.tools).not_to_contain_text("Hint")
    path = f"competitions/{key}/holes/1"
    while not (position := position_in(bo.api(path))).view().playable:
        bo.play(["draw"]).expect_waste(len(position.moves) + 2)
    made = len(position.moves)
    bo.play(position.legal[:1]).expect_waste(made + 2)
    bo.reload().expect_waste(made + 2)
    bo.press("round.card").press("round.play")
    expect(bo.sheet).to_be_hidden()
    bo.expect_waste(made + 2)
    bo.press("tool.undo").expect_waste(made + 1)
    bo.page.keyboard.press("u")
    expect(bo.message).to_have_text(bo.words("sealed.noUndo"))
    bo.page.route("**/holes/1", lambda route: (route.fetch(), route.abort()), times=1)
    bo.play(["draw"]).expect_waste(made + 2)  # its answer is lost, and it is not drawn twice
    assert bo.api(path)["moves"] == [*position.moves, "draw"]

    scores = [finish(bo, key, number) for number in (1, 2, 3)]
    row = ada.sheet.locator(".common-card li", has_text="Bo")
    expect(row.locator(".score")).to_have_text(list(map(str, scores)))
    expect(bo.reload().dock).to_contain_text(bo.words("round.next"))
    bo.press("round.card", bo.dock).check_accessibility()

    ada.press("competition.close").press("competition.close.yes")
    expect(ada.sheet).to_contain_text(ada.words("competition.withoutLuck"))
    ada.check_accessibility()
    row.locator("button").nth(1).click()
    expect(ada.details).to_contain_text("Hole 2, played by Bo")
    expect(ada.press("tool.last").score("strokes")).to_have_text(str(scores[1]))
    expect(ada.press("review").dock.locator(".summary")).to_contain_text(re.compile("luck"))
    ada.leave()
    ada.leave()
    ada.press("competition.startNext")
    expect(ada.sheet.locator("h2")).to_contain_text("no. 2")
    expect(bo.press("competition.toNext").sheet).to_contain_text(bo.words("competition.series"))


def test_a_phone_that_has_only_entered_a_competition_brings_its_entry_along(visit):
    laptop, phone = visit(), visit(size=PHONE)
    plan = {"game": "golf-wrap", "holes": 3, "name": "Jul", "nickname": "Bo"}
    key = phone.api("competitions", {**plan, "closes_at": time.time() + 3600})["id"]
    phone.menu("data")
    with phone.page.expect_download() as download:
        phone.press("data.json")
    assert len(json.loads(download.value.path().read_text())["competitions"]) == 1
    phone.sheet.locator("[name=code]").fill(laptop.api("player")["code"])
    expect(phone.press("data.code.use").sheet).to_contain_text("has one competition entry of")
    with phone.page.expect_event("load"):
        phone.press("join.merge")
    laptop.open(f"?sheet=competition&id={key}")
    expect(laptop.sheet).to_contain_text(laptop.words("competition.organiser"))


@pytest.mark.own_browser
def test_a_waiting_hole_is_one_tap_away_and_an_outage_shows(visit):
    table, nickname = visit(size=PHONE), "Kristian Aleksander Berg"
    plan = {"game": "golf-wrap", "holes": 18, "name": "Jul", "nickname": nickname}
    key = table.api("competitions", {**plan, "closes_at": time.time() + 3600})["id"]
    finish(table, key, 1)
    table.open("?deal=1&sheet=today").sheet.locator(f'[data-key="{key}"]').click()
    expect(table.details).to_contain_text("Hole 2 of 18")

    held = []
    table.ready().page.route("**/holes/2", lambda route: held.append(route), times=1)
    expect(table.play(["draw"]).message).to_have_text(table.words("sealed.waiting"))
    expect(table.page.locator("#stock.awaited")).to_be_visible()
    table.page.context.set_offline(True)
    held[0].abort()
    outage = table.page.get_by_role("status").filter(has_text=table.words("outage.club"))
    expect(outage).to_have_count(1)
    table.page.context.set_offline(False)
    expect(outage).to_have_count(0)
    table.play(["draw"]).expect_waste(2)

    row = table.press("round.card").sheet.locator(".common-card li", has_text=nickname)
    expect(row.locator(".holes > span")).to_have_count(18)
    expect(row).not_to_contain_text(table.words("competition.net"))
    assert row.evaluate("e => [...e.children].every((p) => p.scrollWidth <= p.clientWidth)")
    table.check_accessibility()
