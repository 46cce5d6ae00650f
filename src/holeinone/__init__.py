"""Hole in One, Golf and TriPeaks solitaire. The names in `__all__` are the public API.

Each is imported on first use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from holeinone.rules.games import GAMES as _GAMES

_HOMES = {
    "Advice": "coach.advice",
    "Comparison": "study.comparison",
    "Deal": "rules.position",
    "HoleInOneError": "rules.errors",
    "IllegalMove": "rules.errors",
    "MalformedInput": "rules.errors",
    "Perfect": "coach.perfect",
    "Plan": "planning.plans",
    "Position": "rules.position",
    "Review": "reviewing.account",
    "Solution": "solver.solving",
    "View": "rules.view",
    "advise": "coach.advice",
    "compare": "study.comparison",
    "deal": "rules.deals",
    "par": "dealing.picking",
    "perfect": "coach.perfect",
    "perfect_values": "study.labels",
    "plan": "planning.plans",
    "rank": "rules.cards",
    "read_board": "rules.boards.reading",
    "read_boards": "rules.boards.files",
    "read_view": "rules.boards.reading",
    "review": "reviewing.account",
    "simulate": "study.simulation",
    "solve": "solver.solving",
    "solve_all": "solver.solving",
}

if TYPE_CHECKING:
    from holeinone.coach.advice import Advice, advise
    from holeinone.coach.perfect import Perfect, perfect
    from holeinone.dealing.picking import par
    from holeinone.planning.plans import Plan, plan
    from holeinone.reviewing.account import Review, review
    from holeinone.rules.boards.files import read_boards
    from holeinone.rules.boards.reading import read_board, read_view
    from holeinone.rules.cards import rank
    from holeinone.rules.deals import deal
    from holeinone.rules.errors import HoleInOneError, IllegalMove, MalformedInput
    from holeinone.rules.position import Deal, Position
    from holeinone.rules.view import View
    from holeinone.solver.solving import Solution, solve, solve_all
    from holeinone.study.comparison import Comparison, compare
    from holeinone.study.labels import perfect_values
    from holeinone.study.simulation import simulate
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'holeinone' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"holeinone.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_HOMES})


GAMES = tuple(_GAMES)

__all__ = [
    "GAMES",
    "Advice",
    "Comparison",
    "Deal",
    "HoleInOneError",
    "IllegalMove",
    "MalformedInput",
    "Perfect",
    "Plan",
    "Position",
    "Review",
    "Solution",
    "View",
    "advise",
    "compare",
    "deal",
    "par",
    "perfect",
    "perfect_values",
    "plan",
    "rank",
    "read_board",
    "read_boards",
    "read_view",
    "review",
    "simulate",
    "solve",
    "solve_all",
]
