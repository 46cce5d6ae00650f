"""A hint: the best run, its odds, and why. The kernels load on first use."""

from dataclasses import dataclass, field

from holeinone.coach.reasons.reason import Reason, Weighed, reason_for
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.words import Words
from holeinone.rules.errors import IllegalMove, require_type, whole_number
from holeinone.rules.moves import Move
from holeinone.rules.view import View


@dataclass(frozen=True)
class RankedRun:
    """`behind` orders the runs: the chance of winning lost, where a stroke counts as 0.002."""

    moves: tuple[Move, ...]
    win_chance: float
    expected_strokes: float
    behind: float = 0.0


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


def advise(view: View, *, seed: int = 0, language: str = "en", by_place: bool = False) -> Advice:
    """The coach's choice, from what a player can see. The seed picks among moves that tie.

    With `by_place`, the reason names a card by its rank and place, and not by its suit.
    """
    from holeinone.coach.hint import hint
    from holeinone.coach.ranking import RANKING
    from holeinone.coach.thinking import ask, moves_of
    from holeinone.native.entries import thread_record

    Words(language)  # refuses one that there is no file for
    require_type(view, View, "the coach takes a view, so that it cannot peek: pass position.view()")
    if view.status != "playing":
        raise IllegalMove("the game is over, so there is no move to advise", "over")
    ranking = thread_record(RANKING)
    hint(*ask(view, whole_number(seed, "a seed")), ranking)
    lines = zip(ranking["lines"][: ranking["count"]], ranking["behind"].tolist(), strict=False)
    best, *_ = runs = tuple(
        RankedRun(
            moves_of(view, line), float(line["win"]), view.strokes + float(line["strokes"]), by
        )
        for line, by in lines
    )
    rival = weighed(runs[ranking["rival"]]) if ranking["rival"] else None
    why = reason_for(view, weighed(best), rival, keeps_rival=False)
    said, is_exact = sentence(why, language, by_place), bool(ranking["exact"])
    return Advice(*weighed(best), said, why.strategy, why, is_exact, runs, why.against)


def weighed(run: RankedRun) -> Weighed:
    return Weighed(run.moves, run.win_chance, run.expected_strokes)
