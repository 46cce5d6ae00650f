"""How large a position is to a sweep, without listing anything."""

import math
from collections import Counter
from functools import cache

from holeinone.rules.cards import UNSEEN
from holeinone.rules.view import View

MOST_HIDDEN = 15  # face-down cards: a table keeps their ranks in one word


def pairs(view: View) -> int:
    """The tables that may follow, times the multisets of unseen ranks."""
    copies = Counter(card[0] for card in view.unseen).values()
    return table_count(view) * math.prod(count + 1 for count in copies)


def table_count(view: View) -> int:
    ranks = len({card[0] for card in view.unseen})

    @cache
    def tables(slots: int) -> int:
        if not slots:
            return 1
        deepest = (slots & -slots).bit_length() - 1  # a cover is dealt after what it covers
        rest = slots ^ 1 << deepest
        # With its covers gone it may be gone too, and a face-down card may show any rank.
        more = ranks if view.tableau[deepest] == UNSEEN else 1
        return tables(rest) + more * tables(rest & ~view.game.above[deepest])

    return tables(view.occupied)
