"""Places on a competition's scorecard."""

from dataclasses import replace

import pytest

from holeinone import deal
from holeinone.club.competitions import scoring
from holeinone.club.competitions.model import Attempt, Competition, Entry, Hole
from holeinone.club.tables import competition_rows


def stored(db, cards, edition=1, holes=None):
    """`cards` has each nickname's handicap and strokes. Every par is 15."""
    count = holes or max(len(strokes) for _, strokes in cards.values())
    competition = Competition(str(edition), "1", edition, "Cup", "golf", False, count, edition, 1)
    competition_rows.save(db, competition)
    competition_rows.add_holes(
        db, competition.id, [Hole(n + 1, deal(1).cards, 15) for n in range(count)]
    )
    for number, (name, (handicap, strokes)) in enumerate(cards.items(), 1):
        competition_rows.save_entry(db, competition.id, Entry(number, name, name, handicap))
        for hole, score in enumerate(strokes, 1):
            competition_rows.save_attempt(
                db, competition.id, Attempt(number, hole, (), score, score % 3, 0)
            )
    return competition


def places(db, competition, is_closed=True, kind="place"):
    return {c.nickname: getattr(c, kind) for c in scoring.cards_of(db, competition, is_closed)}


def card(holes, better, worse):
    """Level par, with a birdie and a bogey on these holes."""
    return 0, [15 - (hole == better) + (hole == worse) for hole in range(1, holes + 1)]


@pytest.mark.parametrize(
    ("holes", "birdies"), [(18, (18, 16, 13, 10, 9)), (9, (9, 7, 4, 3)), (3, (3, 2))]
)
def test_a_tie_is_counted_back_over_the_last_nine_six_three_and_one(store, holes, birdies):
    cards = {str(place): card(holes, hole, 1) for place, hole in enumerate(birdies, 1)}
    with store.transaction() as db:
        found = places(db, stored(db, dict(reversed(cards.items()))))
    assert found == {name: int(name) for name in cards}


def test_cards_that_countback_cannot_part_share_a_place(store):
    cards = {"a": card(9, 2, 1), "b": card(9, 1, 2), "c": (0, [16] * 9)}
    with store.transaction() as db:
        assert places(db, stored(db, cards)) == {"a": 1, "b": 1, "c": 3}


def test_net_takes_the_handicap_off_each_hole_and_off_the_countback(store):
    cards = {"scratch": (0, [14, 15, 16]), "new": (3.1, [18, 18, 18]), "mid": (2.0, [17, 17, 17])}
    with store.transaction() as db:
        competition = stored(db, cards)
        assert places(db, competition, kind="net") == {"new": 44.7, "mid": 45, "scratch": 45}
        assert places(db, competition, kind="net_place") == {"new": 1, "mid": 2, "scratch": 3}
        assert places(db, competition) == {"scratch": 1, "mid": 2, "new": 3}
        assert places(db, competition, kind="skill_place") == {"new": 1, "scratch": 2, "mid": 3}


def test_a_card_under_way_is_placed_against_par_and_has_no_place_after_the_close(store):
    cards = {"whole": (0, [15, 15, 14]), "begun": (0, [12]), "idle": (0, [])}
    with store.transaction() as db:
        competition = stored(db, cards)
        assert places(db, competition, False) == {"begun": 1, "whole": 2, "idle": None}
        assert places(db, competition, True) == {"whole": 1, "begun": None, "idle": None}
        assert set(places(db, competition, False, "skill").values()) == {None}


def test_a_series_gives_a_point_for_a_whole_card_and_one_for_each_that_it_beat(store):
    good, bad = (0, [14] * 3), (0, [16] * 3)
    with store.transaction() as db:
        stored(db, {"a": good, "b": bad, "c": bad}, 1)
        stored(db, {"a": (0, [9]), "b": good, "c": bad}, 2)
        competition_rows.save(db, replace(stored(db, {"c": good, "a": bad}, 3), closes_at=99))
        lines = scoring.standing(db, "1", "b", now=50)
    assert [(e.place, e.nickname, e.points, e.played, e.is_you) for e in lines] == [
        (1, "a", 3, 1, False),
        (1, "b", 3, 2, True),
        (3, "c", 2, 2, False),
    ]
