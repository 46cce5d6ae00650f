import re
from dataclasses import replace
from decimal import Decimal
from itertools import chain, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import advise, deal, review, simulate
from holeinone.odds.turns import Turn
from holeinone.reviewing.account import Review
from holeinone.reviewing.steps import Decision, Step

SIGNS = {
    r"expected (\S+) strokes": 1,
    r"cost (\d+\.\d)": 1,
    r"saved (\d+\.\d)": -1,
    r"(\d+\.\d) too low": 1,
    r"(\d+\.\d) too high": -1,
}


def total(summary):
    """As a reader would add it up."""
    return sum(
        sign * Decimal(figure)
        for words, sign in SIGNS.items()
        for figure in re.findall(words, summary)
    )


def account(choices, *, expected=15.0, luck=0.0, strokes=20, lost_at=None):
    """Runs of ten moves, each of which parts from the coach's at its fifth."""
    steps = [Step(0, 0, expected, 0.5, None, (Turn(0, "AS", luck, 0),))]
    for at, (cost, label) in enumerate(choices):
        decision = Decision(10 * at + 5, (), (), cost, 0, label)
        steps.append(Step(10 * at, 10 * at + 10, expected, 0.5, decision, ()))
    return Review(strokes, tuple(steps), lost_at)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.floats(-2, 5), max_size=9), st.floats(1, 40), st.floats(-9, 9), st.integers(1, 52)
)
def test_it_adds_up_and_no_choice_costs_more_than_all(costs, expected, luck, strokes):
    choices = [(cost, "fine") for cost in costs]
    summary = account(choices, expected=expected, luck=luck, strokes=strokes).summary()
    assert total(summary) == strokes
    assert " 0.0" not in summary
    said = re.search(r"choices cost (\d+\.\d)", summary)
    assert (float(said[1]) if said else 0) >= max(costs, default=0) - 0.05001


def test_each_part_has_its_own_figure_in_both_languages():
    found = account([(1.24, "mistake"), (-0.21, "fine")], expected=11.77, luck=-2.26, strokes=17)
    assert found.summary() == (
        "The coach expected 11.8 strokes, and you took 17. Your choices cost 1.2."
        " Some choices saved 0.2. Good luck saved 2.3. The coach’s estimates were 6.5 too low."
        " Move 5 was a mistake."
    )
    figures = re.findall(r"\d[\d,]*", found.summary("nb"))
    assert figures == ["11,8", "17", "1,2", "0,2", "2,3", "6,5", "5"]


@pytest.mark.parametrize(
    ("lost_at", "ending"),
    [
        (None, "The worst was a blunder at move 25."),
        (5, "In hindsight, an inaccuracy at move 5 lost the game."),
        (10, "In hindsight, an inaccuracy at move 5 lost the game."),
        (4, "The worst was a blunder at move 25."),  # the coach would have made that move too
        (35, "The worst was a blunder at move 25."),  # a sound move lost it
    ],
)
def test_the_worst_is_the_mistake_that_lost_the_game_if_one_did(lost_at, ending):
    choices = [(0.6, "inaccuracy"), (2.1, "blunder"), (2.5, "blunder"), (0.1, "fine")]
    assert account(choices, lost_at=lost_at).summary().endswith(ending)


def test_what_is_neither_choice_nor_luck_is_named_as_the_coachs():
    position = deal(11).start()
    while position.status == "playing":
        position = position.replay(advise(position.view()).run)
    found = review(position)
    assert total(found.summary()) == position.strokes
    said = re.search(r"The coach’s estimates were (\d+\.\d)", found.summary())
    assert float(said[1]) == pytest.approx(abs(found.residual), abs=0.1)


def test_a_gamble_that_saved_strokes_does_not_hide_a_choice_that_cost():
    found = review(simulate(deal(61, "golf"), "strategies"))
    costs = chain((-1.4, 0.8), repeat(0))
    steps = (
        replace(step, decision=step.decision and replace(step.decision, cost=next(costs)))
        for step in found.steps
    )
    found = replace(found, steps=tuple(steps))
    assert re.search(r"choices cost 0\.8.*saved 1\.4", found.summary())
    assert total(found.summary()) == found.strokes
