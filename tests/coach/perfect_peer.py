"""Asking a plain C++ sweep, which is built outside the project, for the worth of moves.

It reads whole numbers: a win's prize, a stroke's cost and the strict rule; what follows each rank,
as bits; the unseen counts; the columns; and the positions asked about. It prints the worth of
drawing, then of each column, a position a line.
"""

import math
import subprocess
from collections import Counter
from pathlib import Path

from holeinone import View
from holeinone.rules.cards import RANK_OF, RANKS
from holeinone.rules.moves import DRAW, Move


def peers_worth(peer: Path, view: View, prize: int, cost: int) -> dict[Move, float]:
    """`prize` times the chance of winning, less `cost` times the strokes to come."""
    lines = ([card for slot in line if (card := view.tableau[slot])] for line in view.game.lines)
    columns = sorted(filter(None, lines), key=len)
    held = Counter(RANK_OF[card] for card in view.unseen)
    unseen = [held[rank] for rank in range(len(RANKS))]
    numbers = [prize, cost, int(view.game.strict), *view.game.follows, *unseen, len(columns)]
    for column in columns:
        numbers += [len(column), *(RANK_OF[card] for card in column)]
    numbers += [1, *map(len, columns), *unseen, RANK_OF.get(view.top or "", len(RANKS))]
    printed = subprocess.run(
        [peer], input=" ".join(map(str, numbers)), capture_output=True, text=True, check=True
    )
    moves = (DRAW, *(column[-1] for column in columns))
    worth = zip(moves, map(float, printed.stdout.split()), strict=True)
    return {move: value for move, value in worth if not math.isnan(value)}
