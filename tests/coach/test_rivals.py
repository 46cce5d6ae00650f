"""Which run a reason argues against, and where the two part."""

import pytest

from holeinone import deal
from holeinone.coach.reasons.rivals import parting, playing_on, reordered, tempting_rival
from holeinone.coach.thinking import Survey
from holeinone.rules.view import without
from tests.helpers import wander


def view_at(game, number, moves):
    return wander(deal(number, game).start(), number, moves).view()


def run(text):
    return tuple(text.split())


@pytest.mark.parametrize(
    ("where", "best", "rival"),
    [
        (("hole-in-one", 1, 30), "7H draw", "7C draw"),  # it digs
        (("hole-in-one", 13, 44), "7D draw", "7H draw"),  # it digs
        (("hole-in-one", 1, 37), "9H draw", "draw"),  # no other run
        (("hole-in-one", 2, 37), "6C draw", "draw"),  # no other run
        (("golf-wrap", 3, 32), "QH draw", "TS JS QH draw"),  # it plays on
        (("golf-wrap", 14, 22), "8C 7S draw", "8C 7H 8H 7S draw"),  # it plays on
        (("golf-wrap", 8, 22), "QD KD draw", "QH KS QD KD draw"),  # it is the longest
        (("golf-wrap", 12, 27), "3S draw", "3H 2H 3S 2C draw"),  # it is the longest
        (("tripeaks", 1, 33), "5H", "7H"),  # it turns a card up
        (("tripeaks", 37, 44), "KS", "KH"),  # it turns a card up
    ],
)
def test_the_rival_is_the_most_tempting_other_run(where, best, rival):
    assert tempting_rival(Survey(view_at(*where), 0), run(best)) == run(rival)


def test_a_run_that_stops_early_is_compared_with_its_longest_sequel():
    view = view_at("golf-wrap", 29, 28)
    survey = Survey(view, 0)
    longer = playing_on(survey, run("7H draw"))
    assert (longer[:2], longer[-1], without(view, longer).playable) == (run("7H 6H"), "draw", ())
    assert playing_on(survey, longer) is None


def test_two_runs_part_as_late_as_any_order_of_the_rival_allows():
    view = deal(1).start().view()
    assert parting(view, run("4C 3C draw"), run("4D 3C 4C draw")) == (2, run("4C 3C 4D draw"))
    assert parting(view, run("4C draw"), run("4D 3C 4C draw")) == (1, run("4C 3C 4D draw"))
    assert parting(view, run("AS draw"), run("4C draw")) == (0, run("4C draw"))
    assert reordered(view, run("4D 3C draw"), ["4C"]) is None
