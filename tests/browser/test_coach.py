import re

import pytest
from playwright.sync_api import expect

from holeinone import GAMES, advise, deal, review, simulate, solve
from holeinone.club.puzzles import lessons
from holeinone.coach.reasons.nudges import nudge
from holeinone.review.steps import judge
from scripts.find_lessons import position_of
from tests.browser.conftest import in_english_on_a_laptop, in_norwegian_on_a_phone
from tests.helpers import losing, reshuffled

HIO = "hole-in-one"


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_hint_is_the_one_for_any_deal_that_looks_the_same(visit, game):
    language, start = ("en", "nb")[GAMES.index(game) % 2], deal(40, game).start()
    position = start.play(start.legal[0])
    advice = advise(reshuffled(position, 1).view(), language=language)
    table = visit(f"?game={game}&deal=40", language=language).play(position.moves)
    expect(table.whole_hint().message).to_contain_text(advice.reason)
    assert table.numbered() == advice.run
    expect(table.details).to_contain_text(table.words("assisted"))


def test_a_hint_says_when_it_is_exact(visit):
    table = visit("?game=golf&deal=1").whole_hint()
    expect(table.message).to_contain_text("Chance of winning")
    expect(table.message).not_to_contain_text("exact")
    table.play(["draw"] * 11).whole_hint()
    expect(table.message).to_contain_text(table.words("hint.hopeless"))
    late = solve(deal(2, "golf")).moves[:-9]
    table.open(f"?play={table.store('golf', 2, late)}").whole_hint()
    expect(table.message).to_contain_text("These odds are exact.")


def test_a_hint_is_a_nudge_then_the_first_card_then_the_whole_run(visit):
    advice, table = advise(deal(1).start().view()), visit("?deal=1").press("tool.hint")
    expect(table.message).to_contain_text(nudge(advice.why, "en"))
    assert table.numbered() == ()
    expect(table.press("hint.first").message).to_contain_text(table.words("hint.begin"))
    assert table.numbered() == advice.run[:1]
    expect(table.press("hint.whole").message).to_contain_text(advice.reason)
    assert table.numbered() == advice.run


def test_the_tutor_stops_a_blunder_and_lets_the_player_decide(visit):
    opening = advise(deal(1).start().view()).run
    table = visit("?deal=1", settings={"tutor": True})
    exercise = max(lessons()["runs"], key=lambda each: len(each.answer))
    table.play(opening[:1]).expect_waste(1)
    expect(table.details).to_contain_text(table.words("assisted"))
    table.open(f"?play={table.store(HIO, exercise.deal, exercise.moves)}")
    table.press("tutor.ask").play(["draw"])
    expect(table.message).to_contain_text(table.words("tutor.stop.draw"))
    table.press("tutor.again").expect_waste(len(exercise.moves))
    table.play(["draw"]).press("tutor.anyway").expect_waste(len(exercise.moves) + 1)


def test_no_move_waits_for_a_hint_and_a_late_one_is_never_shown(visit):
    table, held = visit("?game=golf&deal=1"), []
    table.page.route("**/hint", lambda route: held.append((route, route.fetch())))
    table.press("tool.hint")
    while not held:
        table.page.wait_for_timeout(10)
    table.play(["draw"]).expect_waste(2)
    with table.page.expect_request_finished(lambda request: request.url.endswith("/hint")):
        held[0][0].fulfill(response=held[0][1])
    table.page.wait_for_timeout(100)
    expect(table.message).to_be_empty()
    assert table.numbered() == ()


def test_the_meter_says_that_it_ignores_a_winnable_deal(visit):
    table = visit("?game=golf", settings={"meter": True})
    expect(table.page.locator("#meter b")).to_have_text(re.compile(r"\d%"))
    expect(table.page.locator("#meter")).to_contain_text("ignoring that this deal is winnable")
    expect(table.details).to_contain_text("Assisted")


@in_norwegian_on_a_phone
def test_going_back_to_a_position_that_can_be_won(visit, language, size):
    number, line = losing(HIO)
    table = visit(f"?deal={number}", size, language).play(line[:-1])
    table.menu("outlook")
    expect(table.message).to_contain_text(table.words("outlook.peeked"))
    table.press("outlook.back").press("outlook.peek")
    expect(table.message).to_contain_text(table.words("outlook.peeking"))
    table.play(table.numbered())
    table.menu("outlook")
    expect(table.message).to_contain_text(table.words("outlook.yes"))


@in_english_on_a_laptop
def test_the_best_line_and_the_coach_play_on_the_table(visit, language, size):
    number, line = losing("tripeaks")
    best = solve(deal(number, "tripeaks"))
    table = visit(f"?game=tripeaks&deal={number}", size, language).play(line)
    expect(table.dock.locator('[data-score="best"] dd')).to_have_text(str(best.strokes))
    coachs = simulate(deal(number, "tripeaks"), "coach").strokes
    expect(table.dock.locator('[data-score="coach"] dd')).to_have_text(str(coachs))
    table.check_accessibility()
    table.press("best.show")
    table.press("tool.forward")
    table.expect_waste(2)
    table.press("tool.play")
    expect(table.dock.locator(".caption")).to_contain_text(re.compile(r" [3-9] "))
    table.press("tool.pause")
    table.press("tool.last")
    expect(table.score("strokes")).to_have_text(str(best.strokes))
    table.check_accessibility()
    table.press("close", table.dock)
    table.press("coach.watch")
    opening = advise(deal(number, "tripeaks").start().view(), language=language)
    expect(table.dock).to_contain_text(opening.reason)


@in_norwegian_on_a_phone
def test_a_review_and_learning_from_it(visit, language, size):
    number, line = losing(HIO)
    found = review(deal(number).start().replay(line))
    slip = next(decision for decision in found.decisions if decision.label != "fine")
    table = visit(f"?deal={number}", size, language).play(line)
    table.press("review")
    expect(table.dock.locator(".summary")).to_have_text(found.summary(language))
    expect(table.dock).to_contain_text(table.words("hindsight.lost"))
    table.dock.locator("summary").click()
    expect(table.dock.locator("tbody tr")).to_have_count(len(found.steps))

    slider = table.dock.get_by_role("slider")
    slider.press("Home")
    slider.press("ArrowRight")
    table.expect_waste(1)
    slider.click()
    assert abs(int(slider.input_value()) - len(line) / 2) <= 1
    slider.press("End")
    table.press("review.next")
    table.expect_waste(slip.move - 1)
    assert table.numbered() == slip.best
    table.check_accessibility()
    table.press("review.yours")
    assert table.numbered() == slip.played

    table.press("review.learn")
    expect(table.dock).to_contain_text(table.words("practice.retry"))
    table.play(slip.played)
    table.press("practice.again")
    table.expect_waste(slip.move - 1)
    table.play(slip.best)
    expect(table.dock).to_contain_text(table.words("practice.good"))
    table.check_accessibility()
    table.menu("statistics")
    expect(table.sheet.locator("tbody tr").first.locator("td")).to_have_text(["1", "0"])
    expect(table.sheet).to_contain_text(table.words("lessons.dearest"))


@in_english_on_a_laptop
def test_the_guided_first_game(visit, language, size):
    table, told = visit(size=size, language=language, settings={"welcomed": False}), ""
    table.press("guide.start")
    (lesson,) = lessons()["first-game"]
    expect(table.card(lesson.answer[0])).to_have_attribute("data-step", "1")
    table.check_accessibility()
    table.play([next(move for move in deal(lesson.deal).start().legal if move != lesson.answer[0])])
    table.press("guide.back")
    for made, move in enumerate(lesson.answer):
        table.expect_waste(made)
        marked = table.page.locator("#stock") if move == "draw" else table.card(move)
        expect(marked).to_have_attribute("data-step", "1")
        told += table.dock.inner_text()
        table.play([move])
    expect(table.dock).to_contain_text(table.words("guide.won"))
    for rule in ("open", "follow", "turn", "wrap", "draw", "hole"):
        assert table.words(f"guide.{rule}").search(told), rule


@in_norwegian_on_a_phone
def test_a_lesson(visit, language, size):
    table = visit(size=size, language=language)
    table.menu("lessons")
    table.sheet.locator(".item", has_text=table.words("strategy.runs")).click()
    expect(table.dock).to_contain_text(table.words("lesson.runs"))
    first, second, *_ = lessons()["runs"]
    table.play(first.answer)
    expect(table.dock).to_contain_text(table.words("practice.good"))
    table.press("practice.next")
    expect(table.details).to_contain_text(re.compile("2 .. 4"))
    table.expect_deal(second.deal)
    start = position_of(second)
    reason = judge(start, start.play("draw")).decision.sentence(language)
    expect(table.play(["draw"]).dock).to_contain_text(reason)
    expect(table.press("practice.reveal").dock).to_contain_text(reason)
    expect(table.card(second.answer[0])).to_have_attribute("data-step", "1")
    assert table.numbered() == second.answer
