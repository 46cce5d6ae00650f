"""Exact values for many positions, from one sweep."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from holeinone.coach.perfect import LIMIT, later_worths
from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.view import View

if TYPE_CHECKING:
    from holeinone.study.encoding import Observation

_STRAYING = 0.15  # how often random play may draw while a card fits


def perfect_values(
    view: View,
    positions: int | Iterable[View] = 10_000,
    goal: str = "wins",
    *,
    seed: int = 0,
    limit: float = LIMIT,
) -> "Observation":
    """A row for each position: its observation, as in the Gymnasium environment, and `values`.

    The positions are views that can follow from this one or, given a count, come from random play.
    `values` has what `perfect` gives for each action, and NaN for one that is not legal.
    """
    import numpy as np

    from holeinone.study.encoding import actions_of, observed

    require_type(view, View, "perfect_values takes a view: pass position.view()")
    if not isinstance(positions, Iterable):
        positions = islice(_in_random_play(view, seed), max(0, positions))
    views = list(positions)
    if not views:
        raise MalformedInput("there is no position to value")
    worths = later_worths(view, views, goal, limit)
    rows = [
        observed(each) | {"values": [worth.get(move or "", np.nan) for move in actions_of(each)]}
        for each, worth in zip(views, worths, strict=True)
    ]
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def _in_random_play(start: View, seed: int) -> Iterator[View]:
    chance = Random(seed)
    while start.legal:
        view = start
        while view.legal:
            yield view
            move = chance.choice((chance.random() > _STRAYING and view.playable) or view.legal)
            view = view.after(move, *chance.sample(view.unseen, view.turns_up(move)))
