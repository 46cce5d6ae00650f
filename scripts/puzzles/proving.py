"""Whether a position has one clear answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from holeinone import advise
from holeinone.coach.exact.goals import STROKES, WINS
from holeinone.coach.exact.size import pairs
from holeinone.coach.exact.sweeping import Sweep
from holeinone.coach.thinking import Thinker
from holeinone.coach.values import Value
from holeinone.rules.runs import Run, effect_of, runs_in
from holeinone.rules.view import View, without

# A mistake, an inaccuracy and half of one, each with room for a sweep's rounding.
_CLEAR, _SLIGHT, _ALIKE = Value(0.083, 1.005), Value(0.027, 0.495), Value(0.012, 0.245)
# An opening's long run nearly always has endings that are a little worse. Those pass too.
_NO_MISTAKE = Value(0.077, 0.995)
_MOST_PAIRS, _MOST_ANSWERS = 3e8, 4
# In cards to come. Where one run leads clearly, a hint looks only one card ahead.
_DEPTH, _PLAIN_DEPTH, _DEEP_RIVALS = 3, 4, 2


class Proof(NamedTuple):
    answers: tuple[Run, ...]  # the hint's first
    theme: str
    exact: bool


def clearly_best(values: Mapping[Run, Value], is_opening: bool) -> list[Run]:
    """The best run and those as good, if every other is a mistake beside it."""
    ranked = sorted(values, key=lambda run: -values[run].utility)
    best, alike = values[ranked[0]], _NO_MISTAKE if is_opening else _ALIKE

    def is_alike(value: Value) -> bool:
        win, strokes = abs(best.win - value.win), abs(best.strokes - value.strokes)
        return win <= alike.win and strokes <= alike.strokes

    def is_mistake(value: Value) -> bool:
        win, strokes = best.win - value.win, value.strokes - best.strokes
        by_wins = win >= _CLEAR.win and strokes >= -_SLIGHT.strokes
        return by_wins or (strokes >= _CLEAR.strokes and win >= -_SLIGHT.win)

    answers = [run for run in ranked if is_alike(values[run])]
    rest = [values[run] for run in ranked if run not in answers]
    is_clear = rest and len(answers) <= _MOST_ANSWERS and all(map(is_mistake, rest))
    is_narrow = not is_opening or len(answers) <= 2 or len({run[0] for run in answers}) == 1
    return answers if is_clear and is_narrow else []


def exact_values(view: View, runs: list[Run]) -> dict[Run, Value]:
    """As `perfect` gives them: each figure is from playing on for that goal."""
    sweep, lasts = Sweep(view), [(without(view, run[:-1]), run[-1]) for run in runs]
    wins, strokes = (
        [goal.worth(cell, view) for cell in sweep.cells_at(lasts, goal).tolist()]
        for goal in (WINS, STROKES)
    )
    return dict(zip(runs, map(Value, wins, strokes), strict=True))


def deep_values(view: View, runs: list[Run]) -> dict[Run, Value]:
    """The runs that come near the best are searched far deeper than for a hint."""
    thinker = Thinker(view)
    depth = _DEPTH if view.game.line_name == "column" else _PLAIN_DEPTH

    def weighed(some: list[Run], depth: int) -> dict[Run, Value]:
        return {run: thinker.calibrated(thinker.weigh(thinker.stop_of(run), depth)) for run in some}

    values = weighed(runs, 1)
    near = sorted(runs, key=lambda run: -values[run].utility)
    close = sum(values[run].strokes - values[near[0]].strokes < _CLEAR.strokes for run in near)
    return values | weighed(near[: min(close, _MOST_ANSWERS) + _DEEP_RIVALS], depth)


def is_in_reach(view: View) -> bool:
    return pairs(view) <= _MOST_PAIRS


def is_promising(view: View, is_opening: bool) -> bool:
    """At a first look."""
    thinker = Thinker(view)
    values = {run.moves: thinker.calibrated(run.value) for run in thinker.runs()}
    return bool(clearly_best(values, is_opening))


def proof_of(view: View, proved: Sequence[Run] = ()) -> Proof | None:
    """The coach must give one of the answers, and a reason that a lesson teaches.

    Answers that were `proved` exactly hold for every coach.
    """
    advice, is_opening = advise(view), view.top is None
    theme = "opening" if is_opening else advice.why.lesson
    if not theme or advice.why.is_general or advice.why.verdict != "better":
        return None
    is_exact = is_in_reach(view)
    valued = exact_values if is_exact else deep_values
    answers = proved or clearly_best(valued(view, runs_in(view)), is_opening)
    others = {effect_of(view, run): run for run in answers}
    if not others.pop(effect_of(view, advice.run), None):
        return None
    if effect_of(view, advice.against or advice.run) in others:  # it would fail for no reason
        return None
    return Proof((advice.run, *others.values()), theme, is_exact)
