"""The corrections reach every figure that a player is shown."""

from dataclasses import replace

import pytest

from holeinone import advise, deal
from holeinone.coach import thinking
from holeinone.coach.calibration import calibrated, corrected
from holeinone.coach.values import Value
from holeinone.reviewing.steps import judge

NONE = ([0.0] * 3, [0.0] * 3)


def test_a_correction_grows_with_the_unseen_cards_and_spares_what_is_certain():
    weights = ([1.0, 0.0, 0.0], [0.0, -2.0, 0.0])
    assert corrected(weights, 23, 0.5, 10) == pytest.approx((0.7311, 8), abs=1e-4)
    assert corrected(weights, 13, 0.5, 10) == pytest.approx((0.6225, 9.5), abs=1e-4)
    assert corrected(weights, 3, 0.5, 10) == (0.5, 10)
    assert corrected(weights, 23, 1.0, 10) == (1.0, 10)


def test_a_correction_can_lean_on_the_odds_and_never_leaves_the_possible():
    weights = ([0.0, 0.0, 1.0], [0.0, 0.0, -5.0])
    assert corrected(weights, 23, 0.8, 10) == pytest.approx((16 / 17, 8))
    assert corrected(weights, 23, 0.8, 1.5)[1] == 0
    assert corrected(weights, 23, 1.0001, 3) == (1, 3)


def test_a_game_that_has_not_been_calibrated_keeps_its_figures():
    game = replace(deal(1).game, name="new")
    assert calibrated(game, 23, Value(0.8, 10)) == pytest.approx((0.8, 10))


def test_a_hint_and_a_review_give_the_corrected_figures(monkeypatch):
    start = deal(2, "golf").start()
    advice, step = advise(start.view()), judge(start, start.play("draw"))
    monkeypatch.setattr(thinking, "corrections", lambda _: NONE)
    monkeypatch.setattr(thinking, "calibrated", lambda _game, _unseen, value: value)
    raw_advice, raw_step = advise(start.view()), judge(start, start.play("draw"))
    for shown, raw in ((advice, raw_advice), (step, raw_step)):
        figures = Value(raw.win_chance, raw.expected_strokes)
        expected = calibrated(start.deal.game, len(start.view().unseen), figures)
        assert (shown.win_chance, shown.expected_strokes) == pytest.approx(expected, abs=1e-3)
        assert raw.expected_strokes - shown.expected_strokes > 0.3
