"""What knowing that the deal can be won does to the coach's figures."""

import numpy as np

from holeinone.coach.limits import MOST_TURNED
from holeinone.native.arrays import Record
from holeinone.native.compiling import kernel
from holeinone.native.entries import entry

_NEARLY_SURE = 0.99  # the most that a sample may raise a chance to
_SURE = 0.998  # as near as an exact sweep can tell

# All zero, it changes nothing.
ALLOWANCE = np.dtype(
    [
        ("unwinnable", "f8"),  # the share of the unseen cards' orders that leave the deal no win
        ("shift", "f8"),  # in strokes
        ("error", "f8"),  # the standard error of a chance, as a share of that chance
        *((name, "i8") for name in ("stock", "is_sampled")),
    ]
)
FIGURES = np.dtype([("win", "f8"), ("strokes", "f8"), ("exact", "i8")])  # strokes still to come
ACCOUNT = np.dtype(
    [
        *((name, ALLOWANCE) for name in ("before", "best", "played", "after")),
        *((name, "f8") for name in ("win", "cost")),  # of the run played; `win` is allowed for
        *((name, "f8", MOST_TURNED) for name in ("lucks", "win_lucks")),
        ("count", "i8"),
    ]
)


@kernel
def allowed(allowance: Record, win: float, strokes: float) -> tuple[float, float]:
    """Every win is in a winnable deal, so its chance grows as the other deals are ruled out."""
    if not allowance.unwinnable:
        return win, strokes
    most = max(win, _NEARLY_SURE) if allowance.is_sampled else 1.0
    win = min(most, win / (1 - allowance.unwinnable))
    least = (1 - win) * (allowance.stock + 1)  # a loss takes every draw, and leaves a card
    return win, max(least, strokes + allowance.shift)


@entry(ALLOWANCE, FIGURES)
def allow(allowance: Record, figures: Record) -> None:
    """Exact figures stay so if no order of the cards is ruled out: a sure win proves that."""
    is_proved = not allowance.unwinnable and (not allowance.is_sampled or figures.win >= _SURE)
    figures.exact = figures.exact and is_proved
    figures.win, figures.strokes = allowed(allowance, figures.win, figures.strokes)


@entry(ACCOUNT)
def allow_for_account(account: Record) -> None:
    """Books the change of the allowance over one step: the choice's part, and the rest as luck.

    The parts sum to the whole change, so a game's account adds up as it does without them.
    """
    shift = account.before.shift
    if account.cost > 0:
        cost = max(0.0, account.cost + account.played.shift - account.best.shift)
        shift, account.cost = shift + cost - account.cost, cost
    share = 1 - account.before.unwinnable
    win, plain_win = account.win, account.win * share
    for turn in range(account.count):
        is_last = turn == account.count - 1
        plain_win = min(1.0, max(0.0, plain_win + account.win_lucks[turn]))
        then = allowed(account.after if is_last else account.before, plain_win, 0.0)[0]
        account.win_lucks[turn], win = then - win, then
        if is_last:
            account.lucks[turn] += account.after.shift - shift
