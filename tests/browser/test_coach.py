"""Hints and the picture of their reason, the best line and the coach's game."""

import re

import pytest
from playwright.sync_api import expect

from holeinone import deal, solve
from holeinone.rules.view import without
from tests.browser.conftest import PHONE, in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.browser.marks import doubted, places_of_cards, shown
from tests.helpers import losing, reshuffled
from tests.page.engine import page_engine, seen

TALL_PHONE = (360, 740)
# Keeps the engine's answers back until they are let through.
HOLD_ANSWERS = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const take = this.onmessage;
    if (message.job === "advise")
      this.onmessage = (event) => event.data.id === message.id
        ? (window.letThrough = () => take(event))
        : take(event);
    post.call(this, message);
  };
}"""


@pytest.fixture(scope="module")
def think():
    with page_engine() as engine:
        yield engine


def first_choice(think, game, is_wanted):
    """The first position of the coach's games whose reason is wanted, and that reason."""
    for number in range(1, 30):
        position = deal(number, game).start()
        while position.status == "playing":
            advice = think("advise", seen(position.view()))
            if advice["reason"]["verdict"] == "better" and is_wanted(advice["reason"]):
                return position, advice["reason"]
            position = position.replay(advice["run"])
    raise AssertionError("no such reason")


def hint_at(table, position):
    dealt = position.deal
    table.open(f"?play={table.store(dealt.game.name, dealt.number, position.moves)}")
    return table.whole_hint()


@pytest.mark.parametrize("game", ["hole-in-one-deep", "golf-queens", "tripeaks"])
def test_the_pages_hint_is_the_one_for_any_deal_that_looks_the_same(visit, site_url, think, game):
    start = deal(40, game).start()
    position = start.play(start.legal[0])
    advice = think("advise", seen(reshuffled(position, 1).view()))
    table = visit(f"?game={game}&deal=40", url=site_url)
    assert list(table.play(position.moves).whole_hint().numbered()) == advice["run"]
    expect(table.details).to_contain_text(table.words("assisted"))


def test_a_hint_says_when_it_is_exact_and_when_the_game_is_lost(visit, site_url):
    table = visit("?game=golf&deal=2", url=site_url).whole_hint()
    odds = table.dock.locator(".foot")
    expect(odds).to_contain_text(table.words("hint.odds"))
    hint_at(table, deal(1, "golf").start().replay(["draw"] * 11))
    expect(odds).to_contain_text(table.words("hint.hopeless"))
    start = deal(2, "golf").start()
    hint_at(table, start.replay(solve(start).moves[:-9]))
    expect(odds).to_contain_text(table.words("hint.odds.exact"))


@pytest.mark.parametrize("size", [TALL_PHONE, (1440, 900)])
def test_a_hint_has_three_steps_and_none_moves_a_card(visit, site_url, think, size):
    advice = think("advise", seen(deal(1).start().view()))
    table = visit("?deal=1", size, url=site_url)
    places = places_of_cards(table)
    expect(table.press("tool.hint").message).to_contain_text(table.words("hint.first"))
    assert (table.numbered(), places_of_cards(table)) == ((), places)
    expect(table.press("hint.first").message).to_contain_text(table.words("hint.whole"))
    assert (list(table.numbered()), places_of_cards(table)) == (advice["run"][:1], places)
    expect(table.press("hint.whole").dock).to_be_visible()
    assert (list(table.numbered()), places_of_cards(table)) == (advice["run"], places)
    table.page.keyboard.press("Escape")
    expect(table.dock).to_be_hidden()
    assert (table.numbered(), places_of_cards(table)) == ((), places)


@in_norwegian_on_a_phone
def test_a_hint_stays_while_it_is_followed_and_gives_its_reason_where_the_runs_part(
    visit, site_url, think, language, size
):
    position, reason = first_choice(
        think, "hole-in-one", lambda r: len(r["shared"]) > 1 and len(r["run"]) > 1
    )
    shared, run, rival = reason["shared"], reason["run"], reason["rival"]
    table = hint_at(visit("?deal=1", size, language, url=site_url), position)
    for made, move in enumerate(shared):
        expect(table.dock).to_contain_text(table.words("why.ahead"))
        assert (list(table.numbered()), doubted(table)) == (shared[made:] + run, [])
        table.play([move])
    expect(table.dock.locator(".sides")).to_be_visible()
    assert list(table.numbered()) == run
    assert doubted(table) == ([card for card in rival if card != "draw"] or rival)
    table.check_accessibility()
    expect(table.play(run[:1]).dock).to_contain_text(table.words("why.rest"))
    assert (list(table.numbered()), doubted(table)) == (run[1:], [])
    expect(table.press("tool.undo").dock.locator(".sides")).to_be_visible()
    expect(table.play(rival[:1]).dock).to_be_hidden()
    assert table.numbered() == ()


@pytest.mark.parametrize(("game", "ending"), [("golf", "draw"), ("tripeaks", "turn")])
def test_a_tap_shows_the_table_after_either_choice_and_any_rank(
    visit, site_url, think, game, ending
):
    position, reason = first_choice(
        think, game, lambda r: r["ranks"] and set(r["endings"].values()) == {ending}
    )
    view, table = position.view(), visit("?deal=1", TALL_PHONE, url=site_url)
    before = shown(hint_at(table, position).press("tool.hint"))  # gives a later reason at once
    rows = table.dock.locator("tbody tr")
    assert [row.locator("td").all_text_contents() for row in rows.all()] == [
        [str(sum(card[0] == row["rank"] for card in view.unseen))]
        + [str(len(row[side])) for side in ("run", "rival")]
        for row in reason["ranks"]
    ]

    for side in ("rival", "run"):
        table.dock.locator(f'[data-side="{side}"]').click()
        left = without(view, [*reason["shared"], *reason[side]]).tableau
        expect(table.page.locator('.card[data-pile="tableau"]')).to_have_count(sum(map(bool, left)))
        assert shown(table) == before, "a card that has not turned up is shown"

    row = max(reason["ranks"], key=lambda each: len(each["run"]))
    table.dock.locator(f'[data-next="{row["rank"]}"]').click()
    expect(table.dock).to_contain_text(table.words("why.next"))
    (imagined,) = shown(table) - before
    assert imagined[0] == row["rank"]
    assert list(table.numbered()) == [card.replace("??", imagined) for card in row["run"]]

    table.play(["draw"]).expect_waste(len(view.waste))
    assert (shown(table), list(table.numbered())) == (before, reason["shared"] + reason["run"])


def test_cards_that_are_short_of_neighbours_light_up(visit, site_url, think):
    position, reason = first_choice(think, "golf", lambda r: r["needy"] and not r["shared"])
    table = hint_at(visit("?deal=1", url=site_url), position)
    assert shown(table, ".card.needy") == set(reason["needy"])
    expect(table.page.locator("#spoken")).to_contain_text(table.words("why.needy"))


def test_a_winnable_deals_hint_allows_for_that(visit, site_url, think):
    position = deal(2, "golf").start()
    cards = [None if card in position.view().unseen else card for card in position.deal.cards]
    plain, allowed = (
        think("advise", seen(position.view()) | {"winnable": each}) for each in (None, cards)
    )
    assert allowed["win_chance"] > plain["win_chance"] + 0.02
    table, chance = visit("?game=golf&deal=2&winnable=1", url=site_url), allowed["win_chance"]
    expect(table.whole_hint().dock).to_contain_text(f"{chance:.0%}")
    table.menu("analysis")
    expect(table.dock.locator("button.ranked").first).to_contain_text(f"{chance:.0%}")
    friend = visit("?" + table.page.url.partition("?")[2], url=site_url)
    expect(friend.dock.locator("button.ranked").first).to_contain_text(f"{chance:.0%}")


def test_no_move_waits_for_a_hint_and_a_late_one_is_never_shown(visit, site_url):
    table = visit("?game=golf&deal=1", url=site_url)
    table.page.evaluate(HOLD_ANSWERS)
    table.press("tool.hint").page.wait_for_function("() => 'letThrough' in window")
    table.play(["draw"]).expect_waste(2)
    table.page.evaluate("letThrough()")
    expect(table.message).to_be_empty()
    assert table.numbered() == ()
    expect(table.details).not_to_contain_text(table.words("assisted"))


@in_norwegian_on_a_phone
def test_going_back_to_a_position_that_can_be_won(visit, site_url, language, size):
    number, line = losing("hole-in-one")
    table = visit(f"?deal={number}", size, language, url=site_url).play(line[:-1])
    table.menu("outlook")
    expect(table.message).to_contain_text(table.words("outlook.peeked"))
    table.press("outlook.back").press("outlook.peek")
    expect(table.message).to_contain_text(table.words("outlook.peeking"))
    table.play(table.numbered())
    table.menu("outlook")
    expect(table.message).to_contain_text(table.words("outlook.yes"))


@in_english_on_a_laptop
def test_the_best_line_says_when_it_loses_and_when_it_was_matched(visit, site_url, language, size):
    best, table = solve(deal(111, "tripeaks")), visit("?deal=1", size, language, url=site_url)
    table.open(f"?watch={table.store('tripeaks', 111, best.moves)}&line=best")
    expect(table.dock).to_contain_text(table.words("watch.best.lost"))
    expect(table.dock).to_contain_text(table.words("watch.best.matched"))

    number, line = losing("tripeaks")
    best = solve(deal(number, "tripeaks"))
    table.open(f"?play={table.store('tripeaks', number, line[:-1])}").play(line[-1:])
    expect(table.dock.locator('[data-score="best"] b')).to_have_text(str(best.strokes))
    table.press("best.show").press("tool.forward").expect_waste(2)
    expect(table.press("tool.last").score("strokes")).to_have_text(str(best.strokes))
    expect(table.dock).not_to_contain_text(table.words("watch.best.lost"))
    expect(table.dock).not_to_contain_text(table.words("watch.best.matched"))
    table.check_accessibility()


@pytest.mark.own_browser
def test_the_coach_waits_until_its_words_can_be_read(visit, site_url):
    table = visit("?game=golf&deal=7", PHONE, url=site_url)
    table.menu("coach.watch")
    table.press("watch.anyway")
    sentence, clock = table.dock.locator(".sentence"), table.page.clock
    expect(sentence).to_be_visible()
    clock.install(time=0)
    clock.pause_at(1000)
    table.press("tool.play")
    while not table.dock.locator(".sides").count():
        clock.run_for(200)
    words, move = sentence.inner_text(), table.address["move"]
    clock.run_for(300 * len(re.findall(r"\w+", words)))
    assert (table.address["move"], sentence.inner_text()) == (move, words)
    clock.run_for(5000)
    assert int(table.address["move"]) > int(move)
    expect(table.leave().details).to_contain_text(table.words("assisted"))
