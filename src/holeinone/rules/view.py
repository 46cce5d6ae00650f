"""What a player can see and remember. The rules of play live here, since they need no more."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from holeinone.rules.cards import DECK, RANK_OF, RANKS, UNSEEN, Card
from holeinone.rules.drawing import Table, as_svg, as_text
from holeinone.rules.errors import IllegalMove, MalformedInput
from holeinone.rules.games import Game
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.strokes import strokes_for

Status = Literal["playing", "won", "lost"]

_REFUSALS = {
    "over": "the game is over",
    "not-on-tableau": "{move} is not face up on the tableau",
    "covered": "{move} is covered",
    "not-adjacent": "{move} is not one rank above or below {top}",
    "no-wrap": "{move} cannot go on {top}: king and ace are not adjacent in {game}",
    "dead-end": "{move} cannot go on {top}: nothing goes on a king in {game}",
    "open-first": "the first move plays a free card; drawing comes after that",
    "stock-empty": "the stock is empty",
    "must-play": "the strict rule forbids drawing while a card can be played",
}


@dataclass(frozen=True)
class View:
    """A position without its secrets: no stock order, no face-down card, no deal number."""

    game: Game
    tableau: tuple[Card | None, ...]  # by slot: `??` when face down, None once played
    waste: tuple[Card, ...]  # the top card last
    draws: int = 0
    run: int = 0  # cards played since the last draw

    @cached_property
    def occupied(self) -> int:
        """The slots that still hold a card, as bits."""
        return sum(1 << slot for slot, card in enumerate(self.tableau) if card)

    @property
    def left(self) -> int:
        return self.occupied.bit_count()

    @property
    def stock_left(self) -> int:
        return self.game.stock_size - self.draws

    @property
    def strokes(self) -> int:
        """One and the draws so far; once the game is over, also the cards left."""
        return strokes_for(self.draws, 0 if self.status == "playing" else self.left)

    @property
    def top(self) -> Card | None:
        return self.waste[-1] if self.waste else None

    @property
    def status(self) -> Status:
        if not self.occupied:
            return "won"
        return "playing" if self.stock_left or self.playable else "lost"

    @cached_property
    def free(self) -> tuple[Card, ...]:
        occupied = self.occupied
        slots = zip(self.tableau, self.game.covers, strict=True)
        return tuple(card for card, covers in slots if card and not covers & occupied)

    @cached_property
    def playable(self) -> tuple[Card, ...]:
        if self.top is None:
            return self.free
        wanted = self.game.follows[RANK_OF[self.top]]
        return tuple(card for card in self.free if card != UNSEEN and wanted >> RANK_OF[card] & 1)

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.playable if self.refusal(DRAW) else (*self.playable, DRAW)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the stock or face down, in the order of a new deck."""
        seen = {*self.tableau, *self.waste}
        return tuple(card for card in DECK if card not in seen)

    def refusal(self, move: Move) -> str | None:
        """The code of the rule that forbids the move, or None if it is legal."""
        if self.status != "playing":
            return "over"
        return self._draw_refusal() if move == DRAW else self._card_refusal(move)

    def _draw_refusal(self) -> str | None:
        if self.top is None:
            return "open-first"
        if not self.stock_left:
            return "stock-empty"
        return "must-play" if self.game.strict and self.playable else None

    def _card_refusal(self, card: Card) -> str | None:
        if card not in self.free:
            return "covered" if card in self.tableau else "not-on-tableau"
        if self.top is None or card in self.playable:
            return None
        if not self.game.follows[RANK_OF[self.top]]:
            return "dead-end"
        distance = abs(RANK_OF[card] - RANK_OF[self.top])
        return "no-wrap" if distance == len(RANKS) - 1 else "not-adjacent"

    def require(self, move: Move) -> None:
        if code := self.refusal(move):
            message = _REFUSALS[code].format(move=move, top=self.top, game=self.game.name)
            raise IllegalMove(message, code)

    def turned_by(self, card: Card) -> tuple[int, ...]:
        """The face-down slots that playing this card would free."""
        if UNSEEN not in self.tableau:
            return ()
        rest = self.occupied & ~(1 << self.tableau.index(card))
        slots = enumerate(zip(self.tableau, self.game.covers, strict=True))
        return tuple(slot for slot, (held, covers) in slots if held == UNSEEN and not covers & rest)

    def places_turned_by(self, move: Move) -> tuple[int, ...]:
        """Where in the deal the cards lie that a legal move brings to light."""
        return (len(DECK) - self.stock_left,) if move == DRAW else self.turned_by(move)

    @property
    def covered_by(self) -> tuple[tuple[int, ...], ...]:
        """For each slot, the slots whose cards still lie directly on it."""
        held = self.tableau
        return tuple(tuple(at for at in slot.covered_by if held[at]) for slot in self.game.slots)

    def turns_up(self, move: Move) -> int:
        """How many cards a legal move brings to light."""
        self.require(move)
        return len(self.places_turned_by(move))

    def play(self, move: Move, *turned_up: Card) -> "View":
        """The view after a move, if these unseen cards turn up, in slot order."""
        count = self.turns_up(move)
        if len(turned_up) != count or len({*turned_up} & {*self.unseen}) != count:
            raise MalformedInput(f"{move} turns up {count} of the unseen cards: name just so many")
        return self.after(move, *turned_up)

    @property
    def _table(self) -> Table:
        return Table(self.game.slots, self.tableau, self.top, self.stock_left)

    def __str__(self) -> str:
        return as_text(self._table)

    def _repr_svg_(self) -> str:
        return as_svg(self._table)

    def after(self, move: Move, *turned_up: Card) -> "View":
        """As `play`, for a caller who knows that all is right."""
        if move == DRAW:
            (drawn,) = turned_up
            return View(self.game, self.tableau, (*self.waste, drawn), self.draws + 1)
        tableau = list(self.tableau)
        for slot, card in zip(self.turned_by(move), turned_up, strict=True):
            tableau[slot] = card
        tableau[tableau.index(move)] = None
        return View(self.game, tuple(tableau), (*self.waste, move), self.draws, self.run + 1)


def without(view: View, moves: Iterable[Move]) -> View:
    """The view after a run's cards are played, but before any card is drawn or turns up."""
    cards = [move for move in moves if move != DRAW]
    tableau = tuple(None if card in cards else card for card in view.tableau)
    return replace(view, tableau=tableau, waste=(*view.waste, *cards))
