"""Reviews, on a static site."""

import pytest
from playwright.sync_api import expect

from holeinone import deal, review, simulate
from tests.browser.conftest import DESKTOP, in_norwegian_on_a_phone
from tests.helpers import wander

RATING = "({ record }) => record().summaries().find(({ rating }) => rating)"
COUNT_JOBS = """() => {
  const post = Worker.prototype.postMessage;
  globalThis.jobs = [];
  Worker.prototype.postMessage = function (message) {
    jobs.push(message.job);
    post.call(this, message);
  };
}"""


@pytest.fixture(scope="module")
def lost():
    """A game of Golf that could have been won, its review, and its mistakes."""
    end = simulate(deal(2, "golf"), "longest-run")
    found = review(end)
    return end, found, [decision for decision in found.decisions if decision.why]


def doubted(table):
    return table.page.locator("#table [data-doubt]")


def test_runs_are_judged_during_play_and_the_game_is_rated_unassisted(visit, site_url, lost):
    end, found, _ = lost
    table = visit("?game=golf&deal=2", url=site_url)
    table.page.evaluate(COUNT_JOBS)
    table.play(end.moves[: found.steps[-1].start])
    judged = "() => jobs.filter((job) => job === 'judge').length"
    table.page.wait_for_function(f"{judged} === {len(found.steps) - 1}")
    expect(table.message).to_be_empty()
    table.play(end.moves[found.steps[-1].start :])
    while not (game := table.inside("games/record-store.js", RATING)):
        table.page.wait_for_timeout(100)
    assert game["rating"]["skill"] == pytest.approx(found.skill, abs=0.01)
    assert not game["result"]["assisted"]
    expect(table.press("review").dock.locator(".summary")).to_have_text(found.summary())
    assert table.page.evaluate(judged) == len(found.steps)


@in_norwegian_on_a_phone
def test_a_review_shows_each_mistake_and_the_move_that_lost(visit, site_url, lost, language, size):
    end, found, slips = lost
    table = visit("?game=golf&deal=1", size, language, site_url)
    table.open(f"?review={table.store('golf', 2, end.moves)}")
    expect(table.dock.locator(".summary")).to_have_text(found.summary(language))
    table.dock.locator("summary").click()
    expect(table.dock.locator("details tbody tr")).to_have_count(len(found.steps))
    for slip in slips:
        table.press("tool.laterMistake").expect_waste(slip.move)
        expect(table.dock.locator(".why .sentence")).to_contain_text(f" {slip.move}.")
        assert table.numbered() == slip.best
        expect(doubted(table).and_(table.card(slip.played[0]))).to_have_count(1)
    table.check_accessibility()
    table.press("hindsight.show").expect_waste(found.lost_at)
    expect(doubted(table)).to_have_count(1)
    expect(table.dock).to_contain_text(table.words("hindsight.marked"))
    table.dock.get_by_role("slider").press("Home")
    table.dock.get_by_role("slider").press("End")
    expect(doubted(table)).to_have_count(0)


def test_learning_from_a_mistake_within_a_run(visit, site_url, lost):
    end, found, slips = lost
    starts = {step.start for step in found.steps}
    place, slip = next((n, s) for n, s in enumerate(slips, 1) if s.move - 1 not in starts)
    table = visit("?game=golf&deal=1", DESKTOP, url=site_url)
    table.open(f"?review={table.store('golf', 2, end.moves)}").press("review.learn")
    for _ in range(1, place):
        table.press("practice.next")
    table.expect_waste(slip.move)
    expect(table.play(slip.played).dock).to_contain_text(table.words("practice.worse"))
    table.expect_waste(slip.move)
    assert table.numbered() == slip.best
    expect(table.press("practice.again").dock).to_contain_text(table.words("practice.retry"))
    expect(table.play(slip.best).dock).to_contain_text(table.words("practice.good"))


def test_a_winnable_deal_is_reviewed_as_one(visit, site_url, lost):
    end, found, _ = lost
    table = visit("?game=golf&deal=2&winnable=1", url=site_url).play(end.moves).press("review")
    summary = review(end, winnable=True).summary()
    assert summary != found.summary()
    expect(table.dock.locator(".summary")).to_have_text(summary)


def test_a_game_that_was_given_up_is_reviewed_as_far_as_it_went(visit, site_url):
    moves = [*wander(deal(3, "golf").start(), 1, 9).moves, "give-up"]
    table = visit("?game=golf&deal=1", url=site_url)
    table.open(f"?review={table.store('golf', 3, moves)}")
    expect(table.dock.locator(".summary")).to_have_text(table.words("review.unfinished"))
    assert table.inside("games/record-store.js", RATING) is None


@pytest.mark.own_browser
def test_a_review_says_when_the_engine_fails_and_can_be_tried_again(visit, site_url, lost):
    end, found, _ = lost
    table = visit("?game=golf&deal=1", url=site_url)
    table.page.context.route("**/*.wasm", lambda route: route.abort())
    table.open(f"?review={table.store('golf', 2, end.moves)}")
    expect(table.dock).to_contain_text(table.words("review.failed"))
    table.page.context.unroute("**/*.wasm")
    expect(table.press("retry").dock.locator(".summary")).to_have_text(found.summary())
