"""A hint: the best run, its odds, and why. The kernels load on first use."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from holeinone.coach.reasons.explaining import why_best, why_not
from holeinone.coach.reasons.reason import Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.words import check_language
from holeinone.rules.errors import IllegalMove, require_type, whole_number
from holeinone.rules.moves import Move
from holeinone.rules.view import View

if TYPE_CHECKING:
    from holeinone.coach.thinking import Hint


@dataclass(frozen=True)
class RankedRun:
    moves: tuple[Move, ...]
    win_chance: float
    expected_strokes: float


@dataclass(frozen=True)
class Advice:
    """`run` goes up to the next draw, card turned up, or the end. Strokes count from the start.

    If `exact`, the run is the best there is, and the figures are within 0.002. `runs` has the best
    first, and at least one for each legal move. The reason compares `run` with `against`.
    """

    run: tuple[Move, ...]
    win_chance: float
    expected_strokes: float
    reason: str
    strategy: str | None
    why: Reason = field(repr=False)
    exact: bool = False
    runs: tuple[RankedRun, ...] = field(default=(), repr=False)
    against: tuple[Move, ...] | None = None

    @property
    def move(self) -> Move:
        return self.run[0]


def advise(view: View, *, seed: int = 0, language: str = "en") -> Advice:
    """The coach's choice, from what a player can see. The seed picks among moves that tie."""
    check_language(language)
    return _advice(_hint(view, seed), language)


def analyse(view: View) -> tuple[Advice, list[Reason]]:
    """The advice, and for each of its runs, why it is or is not the best."""
    hint = _hint(view, 0)
    advice = _advice(hint, "en")
    best = hint.stop_of(advice.run)
    return advice, [
        why_best(hint, run.moves)
        if hint.stop_of(run.moves) == best
        else why_not(hint, advice.run, run.moves)
        for run in advice.runs
    ]


def _hint(view: View, seed: int) -> "Hint":
    from holeinone.coach.thinking import Hint

    require_type(view, View, "the coach takes a view, so that it cannot peek: pass position.view()")
    if view.status != "playing":
        raise IllegalMove("the game is over, so there is no move to advise", "over")
    return Hint(view, whole_number(seed, "a seed"))


def _advice(hint: "Hint", language: str) -> Advice:
    best, *others = hint.runs
    why = why_best(hint, best)
    if why.against:  # it takes the place of another order of itself
        others = [why.against, *(run for run in others if not _is_same(hint, run, why.against))]
    figures = {run: hint.figures(run) for run in (best, *others)}
    others.sort(key=lambda run: -figures[run].utility)
    first, *_ = runs = tuple(
        RankedRun(run, figures[run].win, hint.view.strokes + figures[run].strokes)
        for run in (best, *others)
    )
    odds, reason = (first.win_chance, first.expected_strokes), sentence(why, language)
    return Advice(best, *odds, reason, why.strategy, why, hint.is_exact, runs, why.against)


def _is_same(hint: "Hint", one: tuple[Move, ...], other: tuple[Move, ...]) -> bool:
    return one[0] == other[0] and hint.stop_of(one) == hint.stop_of(other)
