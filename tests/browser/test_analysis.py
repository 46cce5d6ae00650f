"""The analysis board."""

from playwright.sync_api import expect

from holeinone import deal
from tests.browser.conftest import in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.browser.marks import doubted, shown
from tests.helpers import losing
from tests.page.engine import page_engine, seen


def advice_on(view):
    with page_engine() as think:
        return think("advise", seen(view))


def test_the_runs_are_in_the_order_of_a_figure_that_is_shown(visit, site_url):
    table = visit("?deal=100", url=site_url)
    table.menu("analysis")
    rows = table.press("analysis.anyway").dock.locator("button.ranked")
    expect(rows.first).to_be_visible()
    behind = [float(figure) for figure in rows.locator("b").all_inner_texts()]
    assert behind == sorted(behind)
    assert behind[0] == 0 < behind[1] < behind[-1]


@in_norwegian_on_a_phone
def test_arguing_with_the_coach_from_a_live_game(visit, site_url, language, size):
    view = deal(1).start().view()
    advice, table = advice_on(view), visit("?deal=1", size, language, url=site_url)
    table.menu("analysis")
    expect(table.press("analysis.anyway").dock.locator(".sides")).to_be_visible()
    assert list(table.numbered()) == advice["run"]
    assert not shown(table) & set(view.unseen)
    assert not [card for card in view.unseen if card in table.page.url]
    assert "deal" not in table.address
    table.check_accessibility()

    from_ace = [run for run in advice["runs"] if run["moves"][0] == "AS"]
    moves = min(from_ace, key=lambda run: run["behind"])["moves"]
    expect(table.play(["AS"]).dock).to_contain_text(table.words("analysis.whyNot"))
    assert doubted(table) == moves[:-1]
    table.press("tool.playRun")
    table.dock.locator('[data-rank="9"]').click()
    table.expect_waste(len(moves))
    (drawn,) = shown(table) & set(view.unseen)
    assert drawn[0] == "9"

    friend = visit("?" + table.page.url.partition("?")[2], url=site_url)
    friend.expect_waste(len(moves))
    assert shown(friend) == shown(table)
    table.reload().press("tool.back").expect_waste(len(moves) - 1)
    table.press("tool.forward").expect_waste(len(moves))
    expect(table.leave().details).to_contain_text(table.words("assisted"))
    table.expect_waste(0)


@in_english_on_a_laptop
def test_from_a_review_it_has_only_what_was_seen_by_then_and_marks_what_is_exact(
    visit, site_url, language, size
):
    number, line = losing("golf")
    table = visit("?deal=1", size, language, url=site_url)
    made = max(at for at, move in enumerate(line) if move == "draw") - 1
    view = deal(number, "golf").start().replay(line[:made]).view()
    table.open(f"?review={table.store('golf', number, line)}&move={made}").menu("analysis")
    expect(table.dock.locator("button.ranked").first).to_have_attribute(
        "data-moves", " ".join(advice_on(view)["run"])
    )
    expect(table.dock.locator("button.ranked").first).to_contain_text(table.words("analysis.exact"))
    assert not shown(table) & set(view.unseen)
    cut = visit("?" + table.page.url.partition("?")[2][:-4], url=site_url)
    expect(cut.message).to_have_text(cut.words("error.link"))
