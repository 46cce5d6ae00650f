"""The attempts at one game, told as one story. The page's `record/story.js` mirrors it."""

from dataclasses import dataclass
from itertools import chain
from math import inf

from holeinone.record.items import Attempt, Table
from holeinone.record.table import Step, can_undo, is_aside, rules_of, steps_of
from holeinone.rules.moves import DRAW


@dataclass(frozen=True, eq=False)
class Story:
    attempts: list[Attempt]  # the earliest first
    steps: list[Step]  # in order of time
    heading: Attempt  # the attempt that began it
    began: float  # infinite, until the first move
    table: Table
    ending: Step | None


def story_of(attempts: list[Attempt]) -> Story:
    logs = [list(steps_of(attempt)) for attempt in attempts]
    steps = sorted(chain(*logs), key=lambda step: step.at)
    firsts = (next(filter(_shows_begun, log), None) for log in logs)
    first = min(filter(None, firsts), key=_beginning_of, default=None)
    tips = [
        log[-1].after if log else each["start"] for each, log in zip(attempts, logs, strict=True)
    ]
    latest = next((s.attempt for s in reversed(steps) if not is_aside(s.action)), attempts[0])
    tip = tips[attempts.index(latest)]
    clock = max(each["elapsed_ms"] for each in tips if _cards_of(each) == _cards_of(tip))
    ends = [step for step in steps if step.ends or step.action == "give-up"]
    return Story(
        attempts,
        steps,
        heading=first.attempt if first else attempts[0],
        began=_beginning_of(first) if first else inf,
        table={**tip, "elapsed_ms": clock},
        ending=next(chain(filter(_solves_puzzle, ends), ends), None),
    )


def _shows_begun(step: Step) -> bool:
    is_under_way = can_undo(step.before, step.attempt["given"])
    return is_under_way or step.move is not None or step.action in ("resume", "give-up")


def _beginning_of(first: Step) -> int:
    """An attempt that starts in the middle of a game is itself the sign that it had begun."""
    is_first_move = first.move and not can_undo(first.before, first.attempt["given"])
    return first.at if is_first_move else first.attempt["at"]


def _cards_of(table: Table) -> list[str]:
    return [table["moves"], table["undone"], *(line["moves"] for line in table["restarted"])]


def _solves_puzzle(step: Step) -> bool:
    """A puzzle is solved however many tries it takes."""
    moves, attempt = step.after["moves"].split(), step.attempt
    is_ace = DRAW not in moves and len(moves) == len(rules_of(attempt).slots)
    return is_ace and attempt["source"] == "ace"
