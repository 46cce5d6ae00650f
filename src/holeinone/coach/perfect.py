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
    (worth,) = later_worths(view, [view], goal, limit, progress)
    ranked = sorted(worth, key=worth.__getitem__, reverse=goal == "wins")
    return Perfect(goal, worth[ranked[0]], {move: worth[move] for move in ranked})


def later_worths(
    view: View,
    later: list[View],
    goal: str,
    limit: float,
    progress: Callable[[int, int], None] | None = None,
) -> list[dict[Move, float]]:
    """Of each legal move in views that can follow from this one."""
    if goal not in GOALS:
        raise MalformedInput(f"there is no goal {quoted(str(goal))}: choose wins or strokes")
    if view.status != "playing":
        raise IllegalMove("the game is over, so there is no move to value", "over")
    if not all(isinstance(each, View) and _may_follow(view, each) for each in later):
        raise MalformedInput("each position must be a view that can follow from the first")
    require_in_reach(view, limit)

    from holeinone.coach.exact.goals import STROKES, WINS
    from holeinone.coach.exact.sweeping import Sweep

    try:
        worths = Sweep(view).moves_at(later, WINS if goal == "wins" else STROKES, progress)
    except MemoryError:
        raise _too_large(view, "more than this machine's memory holds") from None
    return [
        {move: round(each.strokes * (goal != "wins") + value, 5) for move, value in worth.items()}
        for each, worth in zip(later, worths, strict=True)
    ]


def _may_follow(view: View, later: View) -> bool:
    cards = zip(view.tableau, later.tableau, strict=False)
    is_same_table = all(then in (now, None) or now == UNSEEN for now, then in cards)
    return later.game == view.game and is_same_table and set(later.unseen) <= set(view.unseen)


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
