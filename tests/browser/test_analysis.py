"""The analysis board."""

from playwright.sync_api import expect

from holeinone import advise, deal
from holeinone.coach.advice import analyse
from holeinone.coach.reasons.sentences import sentence
from tests.browser.conftest import in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.helpers import losing


def shown(table):
    cards = table.page.eval_on_selector_all("[data-card]", "all => all.map((e) => e.dataset.card)")
    return set(filter(None, cards))


@in_norwegian_on_a_phone
def test_arguing_with_the_coach_from_a_live_game(visit, language, size):
    view = deal(1).start().view()
    advice, whys = analyse(view)
    table = visit("?deal=1", size, language)
    table.menu("analysis")
    table.press("analysis.anyway")
    expect(table.dock).to_contain_text(sentence(advice.why, language))
    assert table.numbered() == advice.run
    assert not shown(table) & set(view.unseen)
    assert not [card for card in view.unseen if card in table.page.url]
    assert "deal" not in table.address
    table.check_accessibility()

    run, why = next((r, w) for r, w in zip(advice.runs, whys, strict=True) if r.moves[0] == "AS")
    expect(table.play(["AS"]).dock).to_contain_text(sentence(why, language))
    assert table.numbered() == run.moves
    table.press("tool.playRun")
    table.click(table.dock.locator('[data-rank="9"]'))
    table.expect_waste(len(run.moves))
    (drawn,) = shown(table) & set(view.unseen)
    assert drawn[0] == "9"

    friend = visit("?" + table.page.url.partition("?")[2])
    friend.expect_waste(len(run.moves))
    assert shown(friend) == shown(table)
    table.reload().press("tool.back").expect_waste(len(run.moves) - 1)
    table.press("tool.forward").expect_waste(len(run.moves))
    expect(table.leave().details).to_contain_text(table.words("assisted"))
    table.expect_waste(0)


@in_english_on_a_laptop
def test_from_a_review_it_has_only_what_was_seen_by_then_and_marks_what_is_exact(
    visit, language, size
):
    number, line = losing("golf")
    table = visit(size=size, language=language)
    made = max(at for at, move in enumerate(line) if move == "draw") - 1
    view = deal(number, "golf").start().replay(line[:made]).view()
    table.open(f"?review={table.store('golf', number, line)}&move={made}").menu("analysis")
    expect(table.dock.locator("button.run").first).to_have_attribute(
        "data-moves", " ".join(advise(view).run)
    )
    expect(table.dock.locator("button.run").first).to_contain_text(table.words("analysis.exact"))
    assert not shown(table) & set(view.unseen)
    cut = visit("?" + table.page.url.partition("?")[2][:-4])
    expect(cut.message).to_have_text(cut.words("error.link"))
