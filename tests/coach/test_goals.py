"""A cell of the coach's sweep holds a chance of winning and a count of strokes at once."""

import pytest

from holeinone import deal
from holeinone.coach.exact.goals import STROKES, utility_scale, utility_worth


@pytest.mark.parametrize("most", [1, 20, 52])
def test_a_mean_of_cells_is_read_back_as_the_mean_of_their_games(most):
    won, lost, stroke = utility_scale(most)
    assert utility_worth(won, most) == (1, 0)
    assert utility_worth(lost - most * stroke, most) == (0, most)
    one_win_in_four = (won + 3 * (lost - stroke)) // 4
    assert utility_worth(one_win_in_four, most) == pytest.approx((0.25, 0.75), abs=0.005)
    assert won - most * stroke > lost


@pytest.mark.parametrize("strokes", [0, 1, 51])
def test_a_cell_of_strokes_is_read_back_and_fits_16_bits(strokes):
    view = deal(1, "golf").start().view()
    won, _, stroke = STROKES.scale(view)
    assert STROKES.worth(won - strokes * stroke, view) == strokes
    assert stroke > 1000 and won - strokes * stroke >= -(2**15)
