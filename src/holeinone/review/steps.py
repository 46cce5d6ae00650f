"""One step of a game: a run, and the cards that turn up after it. Judged from the view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from holeinone.coach.advice import reordered
from holeinone.coach.reasons import why_better, without
from holeinone.coach.sentences import Reason
from holeinone.coach.values import Value, noise
from holeinone.review.luck import Turn, turns_after
from holeinone.rules.moves import Move
from holeinone.rules.position import Position
from holeinone.rules.view import View

if TYPE_CHECKING:
    from holeinone.coach.thinking import Run

Label = Literal["fine", "inaccuracy", "mistake", "blunder"]

# For each run. TriPeaks turns up twice the cards of the others, so each must take less time.
_EFFORT = {"hole-in-one": 16_000, "golf": 16_000, "tripeaks": 2_000}
# The least that a label costs: in chance of winning, or in strokes.
_LABELS: dict[Label, Value] = {
    "blunder": Value(0.2, 2.0),
    "mistake": Value(0.08, 1.0),
    "inaccuracy": Value(0.03, 0.5),
}


@dataclass(frozen=True)
class Decision:
    """Where a run parted from the coach's. `played` and `best` go on from move number `move`."""

    move: int
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    cost: float
    win_cost: float
    label: Label
    why: Reason | None

    @property
    def reason(self) -> str | None:
        return self.why.sentence() if self.why else None

    @property
    def is_as_good(self) -> bool:
        """Stricter than the label `fine`: it costs at most half of an inaccuracy."""
        least = _LABELS["inaccuracy"]
        saves_wins = self.win_cost < -least.win / 2
        return saves_wins or (self.cost <= least.strokes / 2 and self.win_cost <= least.win / 2)

    @property
    def strategy(self) -> str | None:
        return self.why.strategy if self.why else None


@dataclass(frozen=True)
class Step:
    start: int  # moves made before it
    expected_strokes: float
    win_chance: float
    decision: Decision | None
    turns: tuple[Turn, ...]


def runs_of(position: Position, since: int = 0) -> list[tuple[Position, Position]]:
    """The positions before and after each run. A last run that is not finished is left out."""
    history = list(position.history())[since:]
    stops = [history[0]]
    for before, after in pairwise(history):
        if after.status != "playing" or after.view().unseen != before.view().unseen:
            stops.append(after)
    return list(pairwise(stops))


def judge(before: Position, after: Position, seed: int = 0) -> Step:
    from holeinone.coach.thinking import Thinker

    view, start = before.view(), len(before.moves)
    thinker = Thinker(view, seed)
    best, played = thinker.best(), thinker.run_of(after.moves[start:])
    rivals = [played] if best.stop == played.stop else [best, played]
    effort = _EFFORT[view.game.family] * len(rivals)
    weighed = {run.stop: run for run in thinker.contest(rivals, effort, keep=2)}
    best, played = weighed[best.stop], weighed[played.stop]
    hoped, got = (thinker.calibrated(run.value) for run in (best, played))
    forks = (without(view, played.cards[:at]) for at in range(len(played.moves)))
    is_forced = all(len(fork.legal) == 1 for fork in forks)
    doubt = 0.0 if thinker.is_exact else noise(hoped.win)
    decision = None if is_forced else _decision(view, start, (played, got), (best, hoped), doubt)
    turns = tuple(turns_after(thinker, played, after))
    return Step(start, 1 + view.draws + hoped.strokes, hoped.win, decision, turns)


def _decision(
    view: View, start: int, ours: tuple["Run", Value], coachs: tuple["Run", Value], doubt: float
) -> Decision:
    (played, got), (best, hoped) = ours, coachs
    if played.stop == best.stop:
        return Decision(start + 1, played.moves, played.moves, 0.0, 0.0, "fine", None)
    shared, better = _parting(view, played.moves, best.moves)
    ours_on, best_on = played.moves[shared:], better[shared:]
    label = _label(hoped, got, doubt)
    fork = without(view, played.cards[:shared])
    why = None if label == "fine" else why_better(fork, best_on, ours_on)
    cost, win_cost = got.strokes - hoped.strokes, hoped.win - got.win
    return Decision(start + shared + 1, ours_on, best_on, cost, win_cost, label, why)


def _parting(
    view: View, played: Sequence[Move], best: tuple[Move, ...]
) -> tuple[int, tuple[Move, ...]]:
    """How many moves were still on the way to the best run, and that run in the player's order."""
    for shared in range(len(played) - 1, 0, -1):
        if order := reordered(view, best, played[:shared]):
            return shared, order
    return 0, best


def _label(hoped: Value, got: Value, doubt: float) -> Label:
    if hoped.utility <= got.utility:
        return "fine"
    win_cost = hoped.win - got.win
    beyond_noise = win_cost if win_cost > doubt else 0.0
    for label, least in _LABELS.items():
        if beyond_noise >= least.win or got.strokes - hoped.strokes >= least.strokes:
            return label
    return "fine"
