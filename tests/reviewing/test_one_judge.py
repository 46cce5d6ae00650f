"""Hints, the tutor and reviews agree, in the page and in the package."""

import random

import pytest

from holeinone import advise, deal, review
from tests.helpers import FAMILIES, wander
from tests.page.engine import page_engine
from tests.reviewing.in_the_page import CREEPING, pages_review, tutors_word


@pytest.fixture(scope="module")
def think():
    with page_engine() as started:
        yield started


def obeying(think, position, wishes, seed, winnable=False):
    """Plays the wishes while they are allowed, and then any allowed move. Counts the warnings."""
    chance, wishes, warned = random.Random(seed), list(wishes), 0
    while position.status == "playing":
        legal = position.legal
        warnings = tutors_word(think, position, winnable)["warnings"] if legal[1:] else {}
        allowed = [move for move in legal if move not in warnings]
        assert allowed
        for move, reason in warnings.items():
            assert reason["rival"][0] == move
            assert reason["run"][0] in allowed
            assert position.moves[::-1][: len(reason["shared"])] == tuple(reason["shared"][::-1])
        wishes = wishes if wishes and wishes[0] in allowed else []
        position = position.play(wishes.pop(0) if wishes else chance.choice(allowed))
        warned += len(warnings)
    return position, warned


def labels(end, winnable=False):
    return [decision.label for decision in review(end, winnable=winnable).decisions]


def test_the_tutor_stops_a_blunder_that_is_made_of_small_slips(think):
    start = deal(214).start()
    assert labels(wander(start.replay(CREEPING), 1)).count("blunder") >= 3
    end, _ = obeying(think, start, CREEPING.split(), 1)
    assert "blunder" not in labels(end)


@pytest.mark.parametrize(
    ("game", "strict", "winnable"),
    [
        ("golf", False, True),
        ("golf-wrap", True, False),
        ("tripeaks", False, False),
    ],
)
def test_who_obeys_the_tutor_always_has_a_move_and_makes_no_blunder(think, game, strict, winnable):
    ends = [obeying(think, deal(n, game, strict=strict).start(), [], n, winnable) for n in (2, 5)]
    given = {label for end, _ in ends for label in labels(end, winnable)}
    assert sum(warned for _, warned in ends) > 0
    assert {"fine"} < given <= {"fine", "inaccuracy", "mistake"}


def test_a_run_that_is_a_blunder_already_has_no_verdict_on_its_next_move(think):
    start = deal(214).start()
    move, *_ = tutors_word(think, start)["warnings"]
    assert tutors_word(think, start.play(move)) is None


@pytest.mark.parametrize("game", FAMILIES)
@pytest.mark.parametrize("asks_at_every_move", [False, True])
def test_who_follows_every_hint_makes_no_mistake(game, asks_at_every_move):
    position = deal(11, game).start()
    while position.status == "playing":
        run = advise(position.view()).run
        position = position.replay(run[:1] if asks_at_every_move else run)
    found = review(position)
    assert {decision.label for decision in found.decisions} == {"fine"}
    assert asks_at_every_move or found.skill == 0


@pytest.mark.parametrize(
    ("game", "winnable"), [("hole-in-one", False), ("golf", True), ("tripeaks", False)]
)
def test_the_page_and_the_package_give_the_same_review(think, game, winnable):
    end = wander(deal(2, game).start(), 7)
    found = review(end, winnable=winnable)
    steps, headline, _ = pages_review(think, end, winnable)
    assert len({decision.label for decision in found.decisions}) > 1
    for ours, theirs in zip(found.steps, steps, strict=True):
        figures = ours.expected_strokes, ours.win_chance, *(turn.luck for turn in ours.turns)
        lucks = [turn["luck"] for turn in theirs["turns"]]
        in_page = theirs["expected_strokes"], theirs["win_chance"], *lucks
        assert in_page == pytest.approx(figures, abs=0.005)
        assert (ours.decision is None) == (theirs["decision"] is None)
        for name in ("move", "label", "is_as_good", "cost", "win_cost") if ours.decision else ():
            assert theirs["decision"][name] == pytest.approx(
                getattr(ours.decision, name), abs=0.005
            )
    said = [headline["expected"], *(strokes for _, strokes in headline["parts"])]
    assert all(f" {figure:.1f}" in found.summary() for figure in said)
    assert f"ove {headline['worst']['move']}" in found.summary()
