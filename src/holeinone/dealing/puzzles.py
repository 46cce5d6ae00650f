"""The puzzles, from the file that the page reads too.

A row is an id, a game, the cards by place, the moves, the answers, a theme, a rating and whether it
is exact. A letter stands for a card of a new deck or, in moves, for a place.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import TypeAlias

from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.games import game_named
from holeinone.rules.moves import DRAW
from holeinone.rules.position import Deal, Position
from holeinone.rules.runs import Run, effect_of, ends_run
from holeinone.rules.view import View

FILE = Path(__file__).parents[1] / "web/static/puzzles.json"
_LETTERS, _UNSEEN, _DRAW = ascii_uppercase + ascii_lowercase, "-", "."

Row: TypeAlias = tuple[int, str, str, str, str, str, int, int]


@dataclass(frozen=True)
class Puzzle:
    """`deal` has only the cards that `moves` have shown. `answers` has one order of each run."""

    id: int
    deal: Deal
    moves: Run
    answers: tuple[Run, ...]
    theme: str
    rating: int
    exact: bool

    @property
    def position(self) -> Position:
        return self.deal.start().replay(self.moves)

    @property
    def board(self) -> Deal:
        """As it was before the first move."""
        return as_seen(self.deal.start())

    @property
    def named_moves(self) -> list[str]:
        """Each with what it turns up, as in `draw=7S`."""
        before = (position.view() for position in self.position.history())
        return [
            "=".join((move, *self.deal.turned_up(view, move)))
            for view, move in zip(before, self.moves, strict=False)
        ]

    @property
    def accepted(self) -> list[Run]:
        """The answers, in every order that has the same effect."""
        view = self.position.view()
        return [order for answer in self.answers for order in _orders(view, answer)]

    @property
    def row(self) -> Row:
        def steps(moves: Run) -> str:
            return "".join(
                _DRAW if m == DRAW else _LETTERS[self.deal.cards.index(m)] for m in moves
            )

        cards = "".join(
            _UNSEEN if c == UNSEEN else _LETTERS[DECK.index(c)] for c in self.deal.cards
        )
        lines = steps(self.moves), " ".join(map(steps, self.answers))
        return self.id, self.deal.game.name, cards, *lines, self.theme, self.rating, int(self.exact)


def as_seen(position: Position) -> Deal:
    unseen = position.view().unseen
    return replace(
        position.deal, cards=tuple(UNSEEN if c in unseen else c for c in position.deal.cards)
    )


def _orders(view: View, run: Run) -> Iterator[Run]:
    def go_on(now: View, made: Run) -> Iterator[Run]:
        for move in (move for move in now.legal if move in run):
            if not ends_run(now, move):
                yield from go_on(now.after(move), (*made, move))
            elif effect_of(view, (*made, move)) == effect_of(view, run):
                yield *made, move

    return go_on(view, ())


def puzzle_in(row: Row) -> Puzzle:
    id, game, letters, moves, answers, theme, rating, exact = row
    cards = tuple(UNSEEN if each == _UNSEEN else DECK[_LETTERS.index(each)] for each in letters)

    def line(steps: str) -> Run:
        return tuple(DRAW if step == _DRAW else cards[_LETTERS.index(step)] for step in steps)

    runs = tuple(map(line, answers.split()))
    return Puzzle(id, Deal(game_named(game), cards), line(moves), runs, theme, rating, bool(exact))


def puzzles() -> list[Puzzle]:
    return list(map(puzzle_in, json.loads(FILE.read_bytes())["puzzles"]))
