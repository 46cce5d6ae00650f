"""One step of a game: a run, and the cards that turn up after it. Judged from the view alone."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from holeinone.coach.reasons.explaining import why_better
from holeinone.coach.reasons.reason import OutdatedReason, Reason
from holeinone.coach.reasons.rivals import parting
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.values import Value, noise
from holeinone.review.luck import Turn, turns_after
from holeinone.rules.moves import Move
from holeinone.rules.position import Position
from holeinone.rules.view import without

if TYPE_CHECKING:
    from holeinone.coach.thinking import Run, Thinker

Label = Literal["fine", "inaccuracy", "mistake", "blunder"]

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
    why: Reason | OutdatedReason | None

    @property
    def reason(self) -> str | None:
        return self.sentence("en")

    def sentence(self, language: str) -> str | None:
        return sentence(self.why, language) if isinstance(self.why, Reason) else None

    @property
    def is_as_good(self) -> bool:
        """Stricter than the label `fine`: it costs at most half of an inaccuracy."""
        least = _LABELS["inaccuracy"]
        saves_wins = self.win_cost < -least.win / 2
        return saves_wins or (self.cost <= least.strokes / 2 and self.win_cost <= least.win / 2)

    @property
    def strategy(self) -> str | None:
        return self.why.strategy if isinstance(self.why, Reason) else None

    @property
    def lesson(self) -> str | None:
        return self.why.lesson if isinstance(self.why, Reason) else None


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


def judge(before: Position, after: Position, seed: int = 0, *, exacting: bool = False) -> Step:
    """A labelled decision gets a reason. If `exacting`, so does any that is not as good."""
    from holeinone.coach.thinking import Thinker

    view, start = before.view(), len(before.moves)
    thinker = Thinker(view, seed)
    best, played = thinker.best(), thinker.run_of(after.moves[start:])
    rivals = [played] if best.stop == played.stop else [best, played]
    effort = view.game.review_effort * len(rivals)
    weighed = {run.stop: run for run in thinker.contest(rivals, effort, keep=2)}
    best, played = weighed[best.stop], weighed[played.stop]
    hoped, got = (thinker.calibrated(run.value) for run in (best, played))
    forks = (without(view, played.cards[:at]) for at in range(len(played.moves)))
    is_forced = all(len(fork.legal) == 1 for fork in forks)
    decision = None if is_forced else _decision(thinker, start, (played, got), (best, hoped))
    step = Step(start, view.strokes + hoped.strokes, hoped.win, decision, ())
    if decision and (decision.label != "fine" or (exacting and not decision.is_as_good)):
        step = explained(step, thinker, after.moves)
    return replace(step, turns=tuple(turns_after(thinker, played, after)))


def _decision(
    thinker: "Thinker", start: int, ours: tuple["Run", Value], coachs: tuple["Run", Value]
) -> Decision:
    (played, got), (best, hoped) = ours, coachs
    if played.stop == best.stop:
        return Decision(start + 1, played.moves, played.moves, 0.0, 0.0, "fine", None)
    shared, better = parting(thinker.view, played.moves, best.moves)
    label = _label(hoped, got, 0.0 if thinker.is_exact else noise(hoped.win))
    costs = got.strokes - hoped.strokes, hoped.win - got.win
    return Decision(start + shared + 1, played.moves[shared:], better[shared:], *costs, label, None)


def explained(step: Step, thinker: "Thinker", moves: tuple[Move, ...]) -> Step:
    """The step with a reason for its decision. The thinker has its view, and `moves` its game."""
    decision = step.decision
    assert decision
    hoped = Value(step.win_chance, step.expected_strokes - 1 - thinker.view.draws)
    got = Value(hoped.win - decision.win_cost, hoped.strokes + decision.cost)
    shared = moves[step.start : decision.move - 1]
    why = why_better(thinker, shared, decision.best, decision.played, (hoped, got), is_own=True)
    return replace(step, decision=replace(decision, why=why))


def _label(hoped: Value, got: Value, doubt: float) -> Label:
    if hoped.utility <= got.utility:
        return "fine"
    win_cost = hoped.win - got.win
    beyond_noise = win_cost if win_cost > doubt else 0.0
    for label, least in _LABELS.items():
        if beyond_noise >= least.win or got.strokes - hoped.strokes >= least.strokes:
            return label
    return "fine"
