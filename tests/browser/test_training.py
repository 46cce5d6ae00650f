"""Puzzles, mistakes that come back, and progress, on a static site."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from holeinone import advise, deal, simulate
from holeinone.coach.values import COACH_VERSION
from holeinone.dealing.puzzles import puzzles
from holeinone.rules.runs import runs_in
from tests.browser.conftest import PHONE

BY_ID = {puzzle.id: puzzle for puzzle in puzzles()}
SHOWN = """() => ["tableau", "waste"].map((pile) =>
  [...document.querySelectorAll(`.card[data-pile="${pile}"]`)].map((e) => e.dataset.card))"""


@pytest.fixture
def site(visit, site_url):
    return lambda query, language="en", **how: visit(query, PHONE, language, site_url, **how)


def puzzle_on(table, other_than=None):
    table.page.wait_for_url(re.compile(rf"puzzle=(?!{other_than}\b)\d+"))
    expect(table.dock).to_contain_text(table.words("puzzle.find"))
    return BY_ID[int(table.address["puzzle"])]


def answers(table):
    return table.inside("games/training.js", "({ ownPuzzles }) => ownPuzzles().answers")


@pytest.mark.own_browser
def test_a_puzzle_is_rated_once_and_the_tempting_run_is_told_why(site):
    fetched, table = [], site("?game=golf&deal=1", "nb").play(["draw"])
    table.page.on("request", lambda request: fetched.append(request.url))
    table.reload().menu("history")
    assert not any("puzzles.json" in url for url in fetched)
    table.menu("training")
    table.check_accessibility()
    table.sheet.locator('[data-key="puzzles"]').click()
    first = puzzle_on(table)
    table.play(first.accepted[-1])
    expect(table.dock.locator('[data-score="rating"] dd')).to_have_text(re.compile(r"\(\+\d+\)"))
    table.check_accessibility()

    second = puzzle_on(table.press("practice.next"), first.id)
    table.play(advise(second.position.view()).against)
    expect(table.dock.locator(".why .sides")).to_contain_text(table.words("why.yours"))
    table.press("practice.again").play(second.answers[0])
    expect(table.dock).to_contain_text(table.words("puzzle.found"))
    table.press("lessons.take")
    expect(table.dock).to_contain_text(table.words(f"lesson.{second.theme}"))
    expect(table.leave().dock).to_contain_text(table.words("puzzle.unrated"))
    table.play(second.answers[0])
    assert [(each["passed"], each["gain"] > 0) for each in answers(table)] == [(1, 1), (0, 0)]

    table.leave().expect_waste(2)
    assert [game["assists"] for game in table.games() if game["source"] != "practice"] == [[]]


def test_the_daily_puzzle_has_a_link_and_works_offline(site):
    table = site("?deal=1", service_workers="allow").keep_offline()
    table.page.context.set_offline(True)
    daily = puzzle_on(table.open("?puzzle=daily"))
    table.press("practice.reveal")
    expect(table.dock.locator(".why")).to_be_visible()
    assert (table.numbered() in daily.accepted, answers(table)[0]["passed"]) == (True, False)
    table.menu("puzzle.share")
    friend = site(f"?{table.sheet.locator('input').input_value().partition('?')[2]}")
    expect(friend.details).to_have_text(friend.words("puzzle.daily"))
    expect(friend.open("?puzzle=99999").message).to_have_text(friend.words("error.no-puzzle"))


def test_a_mistake_comes_back_the_next_day_in_disguise(site):
    table, end = site("?deal=1"), simulate(deal(100, "golf"), "random")
    table.store("golf", 100, end.moves)
    table.menu("progress")
    table.sheet.locator("select").select_option("golf")
    expect(table.sheet).to_contain_text(table.words("progress.dearest"))
    expect(table.sheet).to_contain_text("Finish 19 more games")
    table.menu("training")
    expect(table.sheet).to_contain_text(table.words("training.puzzles"))

    table.set_time(datetime.now().astimezone() + timedelta(days=1)).menu("training")
    table.sheet.locator('[data-key="train"]').click()
    expect(table.dock).to_contain_text(table.words("training.mistake"))
    due = table.inside("games/training.js", "({ todaysTraining }) => todaysTraining().mistakes")
    view = list(end.history())[due[0]["start"]].view()
    tableau, waste = table.page.evaluate(SHOWN)
    assert (len(tableau), len(waste)) == (view.left, len(view.waste))
    assert set(tableau) != set(view.tableau) - {None}
    suits = dict(zip("CDHS", "DHSC", strict=True))
    best = advise(view).run
    assert len(runs_in(view)) > 1
    table.play([move if move == "draw" else move[0] + suits[move[1]] for move in best])
    expect(table.dock).to_contain_text(table.words("training.passed"))
    expect(table.press("practice.next").details).to_contain_text("2 of 10")


def test_progress_charts_the_cost_and_starts_on_the_costliest_theme(site):
    table = site("?game=golf&deal=99")
    rate = """async ({ record, keep }, [id, verdict]) => {
      const { rated } = await import(new URL("record/writing.js", document.scripts[0].src));
      keep([rated(record().game(id), verdict, [])]);
    }"""
    for number in range(1, 31):
        table.set_time(datetime(2027, 1, number, 12))
        key = table.store("golf", number, simulate(deal(number, "golf"), "random").moves)
        skill = number % 3 + (6 if number <= 15 else 2)
        verdict = {"coach": COACH_VERSION, "skill": skill, "luck": 0, "mistakes": []}
        costs = {"golf": skill / 2, "twins": skill / 4}
        table.inside(
            "games/record-store.js", rate, [key, {**verdict, "costs": costs, "slips": skill / 10}]
        )
    table.menu("progress")
    expect(table.sheet).to_contain_text("In your last 15 games, choices cost 3.0 strokes a game.")
    table.sheet.locator('[data-key="twins"]').click()
    expect(table.sheet.get_by_role("img").first).to_have_accessible_name(re.compile("^Two of a"))
    table.check_accessibility()
    assert puzzle_on(table.press("progress.work")).theme == "golf"


def test_a_days_training_ends_with_its_score(site):
    table = site("?train=1")
    for place in range(1, 11):
        expect(table.details).to_contain_text(f"{place} of 10")
        puzzle = BY_ID[int(re.search(r"Puzzle (\d+)", table.details.inner_text())[1])]
        if place == 4:
            table.press("practice.reveal")
            expect(table.details).to_contain_text("(−")
        else:
            table.play(puzzle.answers[0])
        table.press("practice.next")
    expect(table.sheet).to_contain_text("Done for today: 9 of 10 right.")
