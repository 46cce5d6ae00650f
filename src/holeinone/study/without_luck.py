"""The coach's games, with the luck of each card taken out of their results.

Luck has a mean of zero however well it is judged, so a result keeps its mean and varies far less.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holeinone.coach.values import Value
from holeinone.odds.turns import turns_after
from holeinone.rules.position import Position
from holeinone.rules.runs import Run


class Stride(NamedTuple):
    """One run. `value` is the search's own, uncalibrated, and its strokes are those to come."""

    before: Position
    after: Position
    value: Value
    is_exact: bool
    luck: Value


def coachs_strides(
    position: Position,
    seed: int = 0,
    *,
    share_of_effort: float = 1,
    figures_effort: int = 0,
    first: Run = (),
) -> Iterator[Stride]:
    """`figures_effort` searches each run further once it is chosen. A `first` run is imposed."""
    from holeinone.coach.thinking import Thinker

    while position.status == "playing":
        thinker = Thinker(position.view(), seed)
        run = thinker.run_of(first) if first else thinker.best(share_of_effort)
        is_exact = thinker.is_exact
        if figures_effort:
            (run,) = thinker.contest([run], figures_effort, keep=1)
        after = position.replay(run.moves)
        turns = turns_after(position, after, run.depth)
        luck = Value(sum(turn.win_luck for turn in turns), sum(turn.luck for turn in turns))
        yield Stride(position, after, run.value, is_exact, luck)
        position, first = after, ()


def until_exact(strides: Iterator[Stride]) -> list[Stride]:
    """The rest of a game would add only luck."""
    taken = []
    for stride in strides:
        taken.append(stride)
        if stride.is_exact:
            break
    return taken


def result_of(strides: Sequence[Stride]) -> Value:
    """A win as 1 or 0, and the game's strokes, less the luck of these last strides."""
    *earlier, last = strides
    win, strokes = float(last.after.status == "won"), float(last.after.strokes)
    if last.is_exact:
        win, strokes = last.value.win, last.before.view().strokes + last.value.strokes
    lucks = [stride.luck for stride in (earlier if last.is_exact else strides)]
    return Value(win - sum(e.win for e in lucks), strokes - sum(e.strokes for e in lucks))
