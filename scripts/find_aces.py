"""Makes `dealing/aces.json`: the first deals that allow a hole in one, in three grades."""

import json
from functools import cache

from holeinone.dealing.picking import ACES, GRADES
from holeinone.rules.cards import RANK_OF
from holeinone.rules.deals import deal
from holeinone.study.aces import aces_among

_SEARCHED, _A_GRADE = 1_000_000, 80


def chance_by_luck(number: int) -> float:
    """The exact chance that playing any card that fits makes the hole in one."""
    dealt = deal(number)
    game, ranks = dealt.game, [RANK_OF[card] for card in dealt.tableau]

    @cache
    def chance(occupied: int, wanted: int) -> float:
        onward = [
            chance(occupied ^ 1 << slot, game.follows[rank])
            for slot, rank in enumerate(ranks)
            if occupied >> slot & wanted >> rank & 1 and not game.covers[slot] & occupied
        ]
        return sum(onward) / len(onward) if onward else float(not occupied)

    return chance(game.full, -1)


if __name__ == "__main__":
    first = aces_among(range(1, _SEARCHED + 1))[: _A_GRADE * len(GRADES)]
    ranked = sorted(first, key=chance_by_luck, reverse=True)
    graded = {grade: ranked[at * _A_GRADE :][:_A_GRADE] for at, grade in enumerate(GRADES)}
    ACES.write_text(json.dumps(graded) + "\n")
