"""The account of a game: strokes = expected_strokes + skill + luck + residual."""

from collections import defaultdict
from dataclasses import dataclass, replace

from holeinone.coach.advice import advise
from holeinone.coach.reasons.reason import OutdatedReason
from holeinone.review.luck import Turn
from holeinone.review.steps import Decision, Step, explained, judge, runs_of
from holeinone.review.summary import summarise
from holeinone.rules.cards import UNSEEN
from holeinone.rules.errors import IllegalMove, require_type, whole_number
from holeinone.rules.position import Position
from holeinone.solver.solving import last_winnable


@dataclass(frozen=True)
class Review:
    """Every figure is in strokes, so a positive `skill` or `luck` is a loss."""

    strokes: int
    expected_strokes: float
    steps: tuple[Step, ...] = ()
    # Hindsight, with every card known: the move that gave up the last win, or 0 if there never
    # was one. None if the game was won, was left while it still could be, or has unseen cards.
    lost_at: int | None = None
    complete: bool = False

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(step.decision for step in self.steps if step.decision)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(turn for step in self.steps for turn in step.turns)

    @property
    def skill(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)

    @property
    def luck(self) -> float:
        return sum((turn.luck for turn in self.turns), 0.0)

    @property
    def residual(self) -> float:
        return self.strokes - self.expected_strokes - self.skill - self.luck

    def summary(self, language: str = "en") -> str:
        return summarise(self.luck, self.skill, self.decisions, language)


def review(position: Position, *, seed: int = 0) -> Review:
    """What was luck and what was skill in a finished game."""
    require_type(position, Position, "review takes the Position at the end of a game")
    seed = whole_number(seed, "a seed")
    if position.status == "playing":
        raise IllegalMove("the game is not over: a review needs every move to the end", "not-over")
    return review_on(position, None, len(position.moves), seed)


def review_on(position: Position, so_far: Review | None, more: int, seed: int = 0) -> Review:
    """Takes a review a few steps further, so that it can be shown as it grows."""
    if so_far is None:
        opening = advise(position.deal.start().view(), seed=seed)
        so_far = Review(position.strokes, opening.expected_strokes)
    runs, done = runs_of(position), len(so_far.steps)
    steps = (*so_far.steps, *(judge(*run, seed) for run in runs[done : done + more]))
    if len(steps) < len(runs):
        return replace(so_far, steps=steps)
    return replace(so_far, steps=steps, lost_at=_lost_at(position), complete=True)


def _is_outdated(step: Step) -> bool:
    return step.decision is not None and isinstance(step.decision.why, OutdatedReason)


def has_outdated_reasons(review: Review) -> bool:
    return any(map(_is_outdated, review.steps))


def with_new_reasons(position: Position, stored: Review) -> Review:
    """Every figure, label and run stays as it was stored."""
    from holeinone.coach.thinking import Thinker

    views = [each.view() for each in position.history()]
    steps = (
        explained(step, Thinker(views[step.start]), position.moves) if _is_outdated(step) else step
        for step in stored.steps
    )
    return replace(stored, steps=tuple(steps))


def _lost_at(position: Position) -> int | None:
    if UNSEEN in position.deal.cards:
        return None
    last = last_winnable(position)
    return None if last == len(position.moves) else 0 if last is None else last + 1


def cost_by_lesson(review: Review) -> dict[str, float]:
    costs: dict[str, float] = defaultdict(float)
    for decision in review.decisions:
        if decision.lesson:
            costs[decision.lesson] += max(0.0, decision.cost)
    return dict(costs)
