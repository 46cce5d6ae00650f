"""The table that a run leaves, with any card that it frees still face down."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from holeinone.rules.cards import RANK_OF, UNSEEN, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import without

if TYPE_CHECKING:
    from holeinone.coach.thinking import Survey


class Aftermath:
    """Of the moves that follow `shared`, which is where this run parts from another."""

    def __init__(self, survey: "Survey", shared: Sequence[Move], moves: Sequence[Move]) -> None:
        self.survey, self.shared, self.moves = survey, tuple(shared), tuple(moves)
        self.cards = [move for move in moves if move != DRAW]
        self.table = without(survey.view, (*shared, *moves))
        self.draws = DRAW in moves
        self.turns = self.table.free.count(UNSEEN)
        self.unseen = Counter(RANK_OF[card] for card in survey.view.unseen)
        self._by_rank: dict[int, list[Card]] = {}
        for card in self.table.tableau:
            if card in RANK_OF:
                self._by_rank.setdefault(RANK_OF[card], []).append(card)

    @property
    def ranks(self) -> list[int]:
        return sorted(self._by_rank)

    def of_rank(self, rank: int) -> tuple[Card, ...]:
        return tuple(self._by_rank.get(rank, ()))

    def partners(self, rank: int) -> int:
        """The cards that one of this rank could still go on: face up, unseen, or on top."""
        follows, top = self.table.game.follows, self.table.top
        tops = [other for other, wanted in enumerate(follows) if wanted >> rank & 1]
        on_top = not self.draws and top is not None and RANK_OF[top] in tops
        return on_top + sum(len(self.of_rank(other)) + self.unseen[other] for other in tops)

    def cards_under(self, card: Card) -> int:
        view = self.survey.view
        slot = view.tableau.index(card)
        return sum(above >> slot & 1 for above in view.game.above)

    @cached_property
    def over_hidden(self) -> list[int]:
        """For each face-down card, how many cards are left over it."""
        table = self.table
        hidden = (slot for slot, card in enumerate(table.tableau) if card == UNSEEN)
        return [(table.game.above[slot] & table.occupied).bit_count() for slot in hidden]

    @cached_property
    def length_in_sight(self) -> int | None:
        """Its cards, and the face-up ones that can follow if it stops at a card turning up."""
        if not self.turns:
            return len(self.cards)
        onward = self.survey.longest(self.table.occupied, RANK_OF[self.cards[-1]])
        return None if onward is None else len(self.cards) + onward

    def run_after(self, rank: int) -> int | None:
        """The most face-up cards that can be played if a card of this rank is drawn."""
        return self.survey.longest(self.table.occupied, rank)
