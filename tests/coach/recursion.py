"""Perfect fair play by the plain rules, with no kernel."""

from itertools import permutations
from statistics import fmean


def by_recursion(view, prize, cost):
    """Each move's chance of winning and strokes, playing for prize * wins - cost * strokes."""
    known = {}

    def best(view):
        if view.status != "playing":
            return float(view.status == "won"), view.strokes
        key = view.tableau, view.top[0], view.unseen
        if key not in known:
            worth = (after(view, move) for move in view.legal)
            known[key] = max(worth, key=lambda each: prize * each[0] - cost * each[1])
        return known[key]

    def after(view, move):
        turned = permutations(view.unseen, 1 if move == "draw" else len(view.turned_by(move)))
        outcomes = [best(view.after(move, *cards)) for cards in turned]
        return tuple(map(fmean, zip(*outcomes, strict=True)))

    return {move: after(view, move) for move in view.legal}
