"""The exact worth of each move, to a player who sees no hidden card and then plays perfectly."""

from collections.abc import Callable
from dataclasses import dataclass

from holeinone.coach.exact.size import MOST_HIDDEN, pairs
from holeinone.coach.limits import require_room_to_sweep
from holeinone.rules.cards import UNSEEN
from holeinone.rules.errors import HoleInOneError, IllegalMove, MalformedInput, quoted, require_type
from holeinone.rules.moves import Move
from holeinone.rules.view import View

GOALS = ("wins", "strokes")
LIMIT = 8 * 10**9  # pairs: a little over the largest Golf opening


@dataclass(frozen=True)
class Perfect:
    """Chances of winning or, for the goal `strokes`, expected strokes from the game's start."""

    goal: str
    value: float
    moves: dict[Move, float]  # best first


def perfect(
    view: View,
    goal: str = "wins",
    *,
    limit: float = LIMIT,
    progress: Callable[[int, int], None] | None = None,
) -> Perfect:
    """Every legal move's worth, to within 0.002. `progress` is given the work done, and in all.

    A position of more than `limit` pairs of a table and a multiset of unseen ranks is refused.
    """
    require_type(view, View, "perfect takes a view, so that it cannot peek: pass position.view()")
    if goal not in GOALS:
        raise MalformedInput(f"there is no goal {quoted(str(goal))}: choose wins or strokes")
    if view.status != "playing":
        raise IllegalMove("the game is over, so there is no move to value", "over")
    require_in_reach(view, limit)

    from holeinone.coach.exact.goals import STROKES, WINS
    from holeinone.coach.exact.sweeping import Sweep

    for_wins = goal == "wins"
    try:
        (worth,) = Sweep(view).moves_at([view], WINS if for_wins else STROKES, progress)
    except MemoryError:
        raise _too_large(view, "more than this machine's memory holds") from None
    so_far = 0 if for_wins else view.strokes
    ranked = sorted(worth, key=worth.__getitem__, reverse=for_wins)
    moves = {move: round(so_far + worth[move], 5) for move in ranked}
    return Perfect(goal, moves[ranked[0]], moves)


def require_in_reach(view: View, limit: float = LIMIT) -> None:
    require_room_to_sweep(view.game)
    if view.tableau.count(UNSEEN) > MOST_HIDDEN:
        raise _too_large(view, f"and more than {MOST_HIDDEN} cards face down: play on first")
    if not pairs(view) <= limit:
        remedy = "play on first, or raise it (--limit)"
        raise _too_large(view, f"over the limit of {_short(limit)}: {remedy}")


def _too_large(view: View, cause: str) -> HoleInOneError:
    size = f"{_short(pairs(view))} pairs of a table and a multiset of unseen ranks"
    return HoleInOneError(f"this position is too large: it has {size}, {cause}", "too-large")


def _short(number: float) -> str:
    return f"{number:.3g}".replace("e+0", "e").replace("e+", "e")
