"""What was stored or promised stays as it is when the coach is trained again."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from holeinone import Review, deal, par, review
from holeinone.club import daily, reviews, rounds
from holeinone.review.account import has_outdated_reasons, review_on, with_new_reasons
from tests.club.playing import played

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = json.loads((SAMPLES / "review-coach-1.json").read_text())


def keep_as_the_first_coach(games, record, found):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviews, "COACH_VERSION", "1")
        reviews.keep(games, record, record.moves, found)


def test_the_first_coachs_review_opens_as_it_was_stored(games):
    record = played(games, "hole-in-one", SAMPLE["deal"], SAMPLE["moves"])
    old = TypeAdapter(Review).validate_python(SAMPLE["review"])
    keep_as_the_first_coach(games, record, old)
    assert reviews.stored(games, record, record.moves) == old != review(record.position)


def test_an_earlier_review_gets_true_reasons_and_keeps_every_figure():
    end = deal(SAMPLE["deal"]).start().replay(SAMPLE["moves"])
    old = TypeAdapter(Review).validate_python(SAMPLE["review"])
    new = with_new_reasons(end, old)
    assert (has_outdated_reasons(old), has_outdated_reasons(new)) == (True, False)
    assert (new.skill, new.turns, new.lost_at) == (old.skill, old.turns, old.lost_at)
    for before, after in zip(old.decisions, new.decisions, strict=True):
        assert replace(after, why=before.why) == before
        assert (after.reason is None) == (after.label == "fine")


def test_a_review_that_was_stored_with_facts_opens_whole():
    sample = json.loads((SAMPLES / "review-with-facts.json").read_text())
    stored = TypeAdapter(Review).validate_python(sample["review"])
    assert [each.reason for each in stored.decisions if each.reason] == sample["reasons"]


def test_another_coachs_unfinished_review_is_begun_again(games):
    record = played(games, "hole-in-one", SAMPLE["deal"], SAMPLE["moves"])
    keep_as_the_first_coach(games, record, begun := review_on(record.position, None, 1))
    assert reviews.stored(games, record, record.moves) is None
    reviews.keep(games, record, record.moves, begun)
    assert reviews.stored(games, record, record.moves) == begun


def test_par_daily_deals_and_rounds_are_those_of_the_first_release():
    pars = {"hole-in-one": [20, 18, 18], "golf-wrap": [23, 18, 20], "tripeaks": [23, 21, 22]}
    assert {game: [par(deal(n, game).start().view()) for n in (1, 2, 3)] for game in pars} == pars
    assert daily.daily_deal("golf", date(2040, 1, 1)) == 437371354289
    last = rounds.lay_out("golf.9.7").holes[-1]
    assert (last.deal, last.par) == (582766673270, 21)
