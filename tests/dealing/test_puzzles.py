"""The puzzles that are shipped, and how the page gives them out."""

import json
import runpy
import sys
from collections import Counter
from random import Random

import pytest

from holeinone import Deal, advise, perfect, read_view
from holeinone.coach.players import STRATEGIES
from holeinone.coach.values import COACH_VERSION
from holeinone.dealing.puzzles import FILE, puzzle_in, puzzles
from holeinone.rules.cards import UNSEEN
from holeinone.rules.runs import effect_of, runs_in
from holeinone.rules.view import without
from scripts.puzzles.proving import deep_values
from tests.browser.table import MESSAGES
from tests.helpers import FAMILIES
from tests.page.engine import page_engine, seen
from tests.page.learner import pages_training

ALL = puzzles()
BY_ID = {puzzle.id: puzzle for puzzle in ALL}


def sample(count, **wanted):
    fits = [each for each in ALL if all(getattr(each, k) == v for k, v in wanted.items())]
    return Random(1).sample(fits, count)


@pytest.fixture(scope="module")
def page():
    with pages_training() as call:
        yield call


def test_there_are_enough_of_every_kind_and_this_coach_has_checked_them():
    themes, file = Counter(puzzle.theme for puzzle in ALL), json.loads(FILE.read_bytes())
    assert len(BY_ID) == len(ALL) >= 3000
    assert min(themes[name] for name in STRATEGIES) >= 100
    assert all(f"lesson.{theme}" in MESSAGES["en"] for theme in themes)
    assert {puzzle.deal.game.name for puzzle in ALL} == set(FAMILIES)
    assert sum(puzzle.exact for puzzle in ALL) >= len(ALL) / 2
    assert (file["coach"], file["next_id"] > max(BY_ID)) == (COACH_VERSION, True)


def check_clear(puzzle, values):
    """`values` has each run's chance of winning and strokes."""
    view = puzzle.position.view()
    right = {effect_of(view, answer) for answer in puzzle.answers}
    good = [value for run, value in values.items() if effect_of(view, run) in right]
    win, strokes = max(good, key=lambda value: value[0] - value[1] / 500)
    for run, (its_win, its_strokes) in values.items():
        lost, more = win - its_win, its_strokes - strokes
        if effect_of(view, run) in right:
            most_lost, most_more = (0.08, 1) if puzzle.theme == "opening" else (0.015, 0.25)
            assert (lost <= most_lost, more <= most_more) == (True, True), puzzle.id
        else:
            assert (more >= 1 and lost >= -0.03) or (lost >= 0.08 and more >= -0.5), puzzle.id


def test_exact_puzzles_hold_by_perfect():
    for puzzle in sample(25, exact=True):
        view = puzzle.position.view()
        lasts = {run: (without(view, run[:-1]), run[-1]) for run in runs_in(view)}
        worth = {
            before: [perfect(before, goal).moves for goal in ("wins", "strokes")]
            for before, _ in lasts.values()
        }
        values = {run: [moves[last] for moves in worth[at]] for run, (at, last) in lasts.items()}
        check_clear(puzzle, values)


def test_the_others_hold_under_a_deep_search():
    for puzzle in sample(8, exact=False):
        view = puzzle.position.view()
        check_clear(puzzle, deep_values(view, runs_in(view)))


def test_the_page_accepts_every_answer_and_tells_why_the_tempting_run_fails(page):
    with page_engine() as think:
        for puzzle in sample(30):
            view = puzzle.position.view()
            advice = advise(view)
            assert advice.run in puzzle.accepted
            assert puzzle.theme == (advice.why.lesson if puzzle.moves or view.top else "opening")
            assert all(page("accepts", puzzle.id, run) for run in puzzle.accepted)
            assert sum(page("accepts", puzzle.id, r) for r in runs_in(view)) == len(puzzle.answers)
            assert not page("accepts", puzzle.id, advice.against)
            found = think("tryRun", {**seen(view), "played": advice.against})
            assert (found["isAsGood"], found["reason"]["verdict"]) == (False, "better")


def test_the_command_lists_boards_and_moves_that_lead_to_the_position(cli):
    rows = cli("puzzles", "--game", "tripeaks", "--json").rows
    assert len(rows) == sum(puzzle.deal.game.name == "tripeaks" for puzzle in ALL)
    for row in Random(1).sample(rows, 40):
        view = read_view(row["board"], row["moves"], row["game"])
        assert (view, row["board"].count(UNSEEN)) == (BY_ID[row["id"]].position.view(), 18 + 23)
        assert all(answer[0] in view.legal for answer in row["answers"])
    assert cli("puzzles", "--game", "chess").status == 2


def answered(page, count, passes, **wanted):
    answers = []
    for _ in range(count):
        puzzle = BY_ID[page("next", answers, {"day": 0, "families": FAMILIES[:1], **wanted})]
        answers.append((puzzle.id, passes(puzzle)))
    return [BY_ID[key] for key, _ in answers]


def test_the_first_ten_are_easy_and_then_they_follow_the_player(page):
    given = answered(page, 80, lambda puzzle: puzzle.rating < 1300)
    easy = sorted(puzzle.rating for puzzle in ALL)[len(ALL) // 4]
    assert max(puzzle.rating for puzzle in given[:10]) <= easy
    assert all(abs(puzzle.rating - 1250) < 250 for puzzle in given[-20:])
    assert (len(set(given)), {puzzle.deal.game.name for puzzle in given}) == (80, {FAMILIES[0]})
    assert {puzzle.theme for puzzle in answered(page, 5, bool, theme="golf")} == {"golf"}


def test_the_daily_puzzle_changes_with_the_day_and_not_when_others_are_retired(page):
    month = [page("daily", day, []) for day in range(20_800, 20_830)]
    assert len(set(month)) > 26
    assert page("daily", 20_800, [key for key in BY_ID if key % 2 != month[0] % 2]) == month[0]


@pytest.mark.parametrize("time", range(3))
def test_a_disguise_changes_the_picture_and_keeps_every_value(page, time):
    for puzzle in sample(9, exact=True) + sample(3, exact=False):
        game, cards = puzzle.deal.game, [None if c == UNSEEN else c for c in puzzle.deal.cards]
        told = page("disguised", game.name, cards, puzzle.moves, time)
        other = Deal(game, tuple(card or UNSEEN for card in told["cards"]))
        moves = [step if step == "draw" else other.cards[step] for step in told["steps"]]
        views = puzzle.position.view(), other.start().replay(moves).view()
        plain, masked = ({card[0] for card in view.free} for view in views)
        assert views[0].tableau != views[1].tableau
        assert game.wraps or plain == masked
        for goal in ("wins", "strokes") * puzzle.exact:
            ours, theirs = (sorted(perfect(view, goal).moves.values()) for view in views)
            assert ours == pytest.approx(theirs, abs=0.002)
        ours, theirs = map(advise, views)
        assert ours.win_chance == pytest.approx(theirs.win_chance, abs=0.02)
        assert ours.expected_strokes == pytest.approx(theirs.expected_strokes, abs=0.2)


def test_a_puzzle_that_no_longer_holds_is_retired_with_its_id(monkeypatch, tmp_path):
    kept = sample(1, exact=True)[0]
    spoilt = list(kept.row)
    spoilt[0], spoilt[3] = 9, spoilt[3][:1]
    old = {"coach": "0", "next_id": 9000, "puzzles": [kept.row, spoilt]}
    (file := tmp_path / "puzzles.json").write_text(json.dumps(old))
    words = ["", "--scale", 0, "--jobs", 1, "--out", file, "--results", tmp_path]
    monkeypatch.setattr(sys, "argv", list(map(str, words)))
    runpy.run_module("scripts.puzzles", run_name="__main__")
    new = json.loads(file.read_bytes())
    assert (list(map(puzzle_in, new["puzzles"])), new["next_id"]) == ([kept], 9000)
