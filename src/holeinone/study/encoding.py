"""A view as arrays, for learning."""

from collections import Counter
from typing import Any, TypeAlias

import numpy as np

from holeinone.rules.cards import RANKS, UNSEEN, rank
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View

Observation: TypeAlias = dict[str, Any]

NO_CARD, FACE_DOWN = 0, len(RANKS) + 1  # ranks lie between these


def actions_of(view: View) -> tuple[Move | None, ...]:
    """An action is a slot of the tableau, and the last one is a draw."""
    return (*view.tableau, DRAW)


def observed(view: View) -> Observation:
    unseen, legal = Counter(card[0] for card in view.unseen), view.legal
    return {
        "tableau": np.array([_coded(card) for card in view.tableau], np.int64),
        "top": np.int64(_coded(view.top)),
        "unseen": np.array([unseen[each] for each in RANKS], np.int64),
        "stock": np.int64(view.stock_left),
        "action_mask": np.array([move in legal for move in actions_of(view)], np.int8),
    }


def _coded(card: str | None) -> int:
    return NO_CARD if card is None else FACE_DOWN if card == UNSEEN else rank(card)
