"""A player who follows `plan` from the face-up cards alone."""

import time

from holeinone import Deal, advise, plan
from holeinone.dealing.puzzles import as_seen

_MOST_STEPS = 1000


def followed(real: Deal, is_timed: bool = False) -> tuple[bool, int, list[tuple[float, float]]]:
    """Whether it was won, the restarts, and the time of each step and of a hint there."""
    position, restarts, times = as_seen(real.start()).start(), 0, []
    for _ in range(_MOST_STEPS):
        began = time.process_time()
        step, took = plan(position), time.process_time() - began
        if is_timed and position.status == "playing":
            advise(position.view())
            times.append((took, time.process_time() - began - took))
        if step.winnable is False:
            return False, restarts, times
        if step.restart:
            position, restarts = position.deal.start(), restarts + 1
        turned: tuple[str, ...] = ()
        for move in step.moves:
            turned = real.turned_up(position.view(), move)
            position = position.play("=".join((move, *turned)))
        assert step.certain == (position.status == "won")
        assert step.certain or turned, "a step wins, or turns up a card"
        if step.certain:
            return True, restarts, times
    raise AssertionError(f"no end to the plan for deal {real.number}")
