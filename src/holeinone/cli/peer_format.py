"""A result as black-hole-solver prints one, for programs that were written against it."""

from collections.abc import Iterator
from dataclasses import dataclass

from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position
from holeinone.solver.solving import Solution, count_tableaus


@dataclass(frozen=True)
class PeerFormat:
    is_quiet: bool
    shows_boards: bool
    shows_most_played: bool

    def text(self, start: Position, best: Solution) -> str:
        """Where it counts the states of its search, this counts the tableaus that are swept."""
        moves = self._moves(start, best.moves) if best.winnable and not self.is_quiet else ()
        tableaus = count_tableaus(start)
        return "".join(
            [
                "Solved!\n" if best.winnable else "Unsolved!\n",
                *moves,
                f"\n\n{'-' * 20}\nTotal number of states checked is {tableaus}.\n",
                f"This scan generated {tableaus} states.",
                f"\nAt most {len(best.moves)} cards could be played."
                if self.shows_most_played
                else "",
            ]
        )

    def _moves(self, position: Position, line: tuple[Move, ...]) -> Iterator[str]:
        stack_of = {card: at for at, column in enumerate(_columns(position)) for card in column}
        yield self._board(position)
        for move in line:
            position = position.play(move)
            yield (
                "Deal talon"
                if move == DRAW
                else f"Move a card from stack {stack_of[move]} to the foundations"
            )
            yield f"\n\nInfo: Card moved is {position.view().top}\n\n\n{'=' * 20}\n\n"
            yield self._board(position)

    def _board(self, position: Position) -> str:
        if not self.shows_boards:
            return ""
        view, cards = position.view(), position.deal.cards
        stock = cards[len(cards) - view.stock_left :]
        lines = [["Foundations:", view.top or "-"], ["Talon:", *stock]]
        lines += [[":", *column] for column in _columns(position)]
        board = "\n".join(map(" ".join, lines))
        return f"\n[START BOARD]\n{board}\n[END BOARD]\n\n\n"


def _columns(position: Position) -> list[list[str]]:
    """A hole card is a stack of its own, after the others."""
    game, held = position.deal.game, position.view().tableau
    lines = game.lines if game.hole is None else (*game.lines, (game.hole,))
    return [[position.deal.cards[slot] for slot in line if held[slot]] for line in lines]
