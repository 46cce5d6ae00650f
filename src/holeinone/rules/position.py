"""A deal, and a position reached in it by play. These know every card that the board named."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from holeinone.rules.cards import DECK, UNSEEN, Card
from holeinone.rules.errors import HoleInOneError, MalformedInput, require_type
from holeinone.rules.games import Game
from holeinone.rules.moves import Line, Move, read_move, split_line
from holeinone.rules.real_deck import move_by_rank, with_named_cards
from holeinone.rules.view import Status, View

_FEW = 4  # missing cards, which may have been left out by a slip
_RANK_NAMES = {"A": "an ace", "T": "a ten", "J": "a jack", "Q": "a queen", "K": "a king"}


@dataclass(frozen=True)
class Deal:
    """A game and its cards: the tableau by slot, any first waste card, then the stock.

    A card that nobody has seen is `??`. In a game under way, `pile` has the cards that are played
    or drawn, with the top one last. Those fill their places in `cards` in no order that matters.
    """

    game: Game
    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)
    pile: tuple[Card, ...] = ()
    is_suitless: bool = field(default=False, compare=False)  # its board gave ranks alone
    assumed: tuple[str, ...] = field(default=(), compare=False)  # where its board showed no order
    unlisted: tuple[Card, ...] = field(default=(), compare=False)  # of the pile

    @property
    def tableau(self) -> tuple[Card, ...]:
        return self.cards[: len(self.game.slots)]

    @property
    def waste(self) -> tuple[Card, ...]:
        return self.pile or self.cards[len(self.game.slots) : len(DECK) - self.game.stock_size]

    @property
    def stock(self) -> tuple[Card, ...]:
        """In drawing order."""
        dealt = self.cards[len(DECK) - self.game.stock_size :]
        return tuple(card for card in dealt if card not in self.pile) if self.pile else dealt

    @property
    def notes(self) -> tuple[str, ...]:
        """What its reader made of the board, where that is not plain to see."""
        notes = ["the board has no suits, so they were given out"] * self.is_suitless
        if self.pile:
            view = self.start().view()
            counts = f"draws: {view.draws}, cards played: {len(view.tableau) - view.left}"
            notes.append(f"read as a game under way ({counts}), with {view.top} on the waste")
        if 0 < len(self.unlisted) <= _FEW:
            names = " ".join(card[0] if self.is_suitless else card for card in self.unlisted)
            names += (
                f" ({_RANK_NAMES[names[0]]})" if names[0] in _RANK_NAMES and len(names) < 3 else ""
            )
            notes.append(f"missing, and taken to lie under the waste's top card: {names}")
        return (*notes, *self.assumed)

    def start(self) -> "Position":
        game = self.game
        if not self.pile:
            dealt = zip(game.slots, self.cards, strict=False)
            shown = tuple(UNSEEN if slot.face_down else card for slot, card in dealt)
            return Position(self, (), View(game, shown, self.waste))
        left = [None if card in self.pile else card for card in self.tableau]
        occupied = View(game, tuple(left), self.pile).occupied
        seen = (UNSEEN if game.is_hidden(at, occupied) else card for at, card in enumerate(left))
        draws = game.stock_size - len(self.stock)
        return Position(self, (), View(game, tuple(seen), self.pile, draws))

    def turned_up(self, view: View, move: Move) -> tuple[Card, ...]:
        """The cards that a legal move brings to light."""
        return tuple([self.cards[place] for place in view.places_turned_by(move)])

    def completed(self) -> "Deal":
        """With its last unseen card filled in, since only one card can be that."""
        if self.cards.count(UNSEEN) != 1:
            return self
        (last,) = set(DECK) - set(self.cards)
        return replace(self, cards=tuple(last if card == UNSEEN else card for card in self.cards))

    def require_every_card(self, who: str) -> None:
        if UNSEEN in self.cards:
            count = self.cards.count(UNSEEN)
            raise MalformedInput(
                f"{who} needs every card, and {count} are marked as unseen:"
                " only plan, hint, perfect, replay and review take ??"
            )

    def __str__(self) -> str:
        """The board, as `read_board` reads it."""
        cards = ["-" if card in self.pile else card for card in self.cards]
        lines = [["Talon:", *self.stock]]
        if self.game.hole is not None:
            lines.append(["Hole:", cards[self.game.hole]])
        if self.waste:
            lines.append(["Foundations:", *self.waste[0 if UNSEEN in cards else -1 :]])
        for slots in self.game.lines:
            line = [cards[slot] for slot in slots]
            is_column = self.game.line_name == "column"
            lines.append([card for card in line if card != "-"] or ["-"] if is_column else line)
        return "\n".join(" ".join(line) for line in lines)


@dataclass(frozen=True, repr=False)
class Position:
    """A deal and the moves made in it. Immutable: `play` returns the next position."""

    deal: Deal
    moves: tuple[Move, ...]
    _view: View = field(compare=False, repr=False)

    def view(self) -> View:
        return self._view

    def play(self, move: str) -> "Position":
        """Where the board has `??`, the move names what turns up: `draw=7S`, `5C=JD=2H`."""
        require_type(move, str, 'a move is a card\'s name, such as "TH", or "draw"')
        deal, view = self.deal, self._view
        word, *names = move.split("=")
        move = move_by_rank(view, word) if deal.is_suitless else read_move(word)
        view.require(move)
        turned_up = deal.turned_up(view, move)
        if names or UNSEEN in turned_up:
            cards = with_named_cards(deal.cards, view, move, names, deal.is_suitless)
            deal = replace(deal, cards=cards).completed()
            turned_up = deal.turned_up(view, move)
        return Position(deal, (*self.moves, move), view.after(move, *turned_up))

    def replay(self, line: Line) -> "Position":
        """Play a whole line. An error says which move was wrong."""
        position = self
        for number, word in enumerate(split_line(line), 1):
            try:
                position = position.play(word)
            except HoleInOneError as error:
                error.args = (f"move {number}: {error}",)
                raise
        return position

    def undo(self) -> "Position":
        """The position one move earlier; at the start, the start."""
        return self.deal.start().replay(self.moves[:-1])

    def history(self) -> Iterator["Position"]:
        """Every position from the start to this one."""
        position = self.deal.start()
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position

    @property
    def status(self) -> Status:
        return self._view.status

    @property
    def legal(self) -> tuple[Move, ...]:
        return self._view.legal

    @property
    def draws(self) -> int:
        return self._view.draws

    @property
    def left(self) -> int:
        return self._view.left

    @property
    def strokes(self) -> int:
        return self._view.strokes

    def __repr__(self) -> str:
        deal = f", deal {self.deal.number}" if self.deal.number else ""
        moves = " ".join(self.moves) or "no move"
        return f"<Position in {self.deal.game.label}{deal}, after {moves}>"

    def __str__(self) -> str:
        return str(self._view)

    def _repr_svg_(self) -> str:
        return self._view._repr_svg_()
