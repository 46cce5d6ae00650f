"""Practice, lessons, puzzles, and what reviews add up to."""

from dataclasses import replace

import pytest

from holeinone import MalformedInput
from holeinone.club import history, practice, puzzles, reviews
from holeinone.club.errors import NotFound
from holeinone.club.tables.review_rows import Rating
from holeinone.review.account import Review
from holeinone.review.steps import Decision, Step
from tests.club.playing import ACE, LOSS, WIN, acted, play, played, record


def test_a_practice_position_is_resumed_only_when_asked_and_until_it_is_passed(games):
    ended = played(games, "hole-in-one", 1, WIN.split(), par=15)
    for start in (
        lambda **how: practice.start_from(games, ended.id, 0, 2, **how),
        lambda **how: practice.start_lesson(games, "runs", 1, **how),
    ):
        first, second = start(), start()
        assert first.id != second.id == start(resume=True).id
        practice.mark_passed(games, second.id)
        assert start(resume=True).id not in (first.id, second.id)
    assert history.count_played(games) == 1


def test_practice_starts_at_any_move_of_the_game(games):
    ended = played(games, "hole-in-one", 1, WIN.split(), par=15)
    last = practice.start_from(games, ended.id, 0, len(ended.moves))
    assert (last.moves, last.given, last.par) == (ended.moves, len(ended.moves), 15)
    assert games.study(ended.id)[1] == ended.position
    with pytest.raises(MalformedInput, match=f"only {len(ended.moves)} moves"):
        practice.start_from(games, ended.id, 0, len(ended.moves) + 1)
    with pytest.raises(NotFound):
        practice.start_lesson(games, "runs", -1)


def test_a_lesson_goes_on_from_its_first_position_that_is_not_passed(games):
    def progress():
        found = practice.progress(games)["runs"]
        return found.begun, found.next, sum(found.passed)

    assert progress() == (False, 0, 0)
    exercises = puzzles.lessons()["runs"]
    for place, exercise in enumerate(exercises):
        tried = play(games, practice.start_lesson(games, "runs", place), exercise.answer[0])
        assert progress() == (True, place, place)
        practice.mark_passed(games, tried.id)
    assert progress() == (True, 0, len(exercises))


def test_the_guided_game_is_passed_by_winning_it(games):
    (guide,) = puzzles.lessons()[puzzles.GUIDE]
    game = play(games, practice.start_lesson(games, puzzles.GUIDE, 0), *guide.answer[:-1])
    assert practice.progress(games)[puzzles.GUIDE].passed == [False]
    play(games, game, guide.answer[-1])
    assert practice.progress(games)[puzzles.GUIDE].passed == [True]


def test_a_puzzle_opens_as_it_was_left_unless_that_was_at_an_end(games):
    first, *rest = ACE.line.split()
    ace = play(games, puzzles.open_ace(games, ACE.deal), first)
    assert (ace.par, puzzles.open_ace(games, ACE.deal).id) == (1, ace.id)
    assert (puzzles.begun_aces(games), puzzles.solved_aces(games)) == ({ACE.deal}, set())
    play(games, ace, *rest)
    assert puzzles.open_ace(games, ACE.deal).id != ace.id
    assert puzzles.solved_aces(games) == {ACE.deal}


def rate(games, skills, costs=None):
    won = acted(WIN)
    with games.store.transaction() as db:
        for at, skill in enumerate(skills):
            game = replace(won, id=str(at), ending=replace(won.ending, at=at))
            reviews.rate(db, game, Rating("2", skill, costs(at) if costs else {}))


def test_a_handicap_is_the_mean_of_the_last_twenty_and_its_trend_has_fifty(games):
    assert games.read(reviews.handicap, "hole-in-one") == 0
    rate(games, range(3))
    assert reviews.handicaps(games, "hole-in-one") == [0, 0.5, 1]
    rate(games, range(80))
    assert games.read(reviews.handicap, "hole-in-one") == 69.5
    assert reviews.handicaps(games, "hole-in-one") == [last - 9.5 for last in range(30, 80)]


def test_a_strategys_cost_is_for_a_game_over_the_last_hundred(games):
    rate(games, [0] * 101, lambda at: {"runs": 0.5, "hole": 0} if at else {"stock": 9})
    assert reviews.strategy_costs(games) == {"runs": 0.5}


def test_only_the_whole_review_of_the_attempt_that_counted_is_rated(games):
    def review(cost, complete=True):
        step = Step(0, 12, 1, Decision(1, (), (), cost, 0, "fine", None), ())
        return Review(14, 12, (step,), complete=complete)

    game = played(games, "hole-in-one", 1, f"{LOSS} restart {WIN}".split())
    first, second = (line.moves for line in game.attempts)
    reviews.keep(games, game, first, review(1, complete=False))
    for moves in (("AS",), second):
        reviews.keep(games, game, moves, review(2))
    assert reviews.handicaps(games, "hole-in-one") == []
    kept = [reviews.stored(games, game, moves) for moves in (first, second, ("AS",))]
    assert kept == [review(1, complete=False), review(2), None]
    reviews.keep(games, game, first, review(3))
    assert reviews.handicaps(games, "hole-in-one") == [3]
    assert reviews.stored(games, game, second) == review(2)
    assert not reviews.is_rated(acted("AS").abandoned(1))
    assert not reviews.is_rated(acted(WIN, record(source="practice")))
